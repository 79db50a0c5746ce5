#include "chess/fen.hpp"
#include "nnue/evaluator.hpp"
#include "nnue/network_file.hpp"
#include "support/files.hpp"
#include "training/arguments.hpp"
#include "training/bullet_network.hpp"
#include "training/commands.hpp"

namespace vancura::training {
namespace {

/// A file of the right length may still be laid out otherwise, and would then evaluate at random.
Result<> check_knows_material(const nnue::Weights& weights) {
    const auto network = nnue::Network::from_weights(weights);
    if (!network) return network.error();
    for (const std::string board :
         {"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "6k1/5ppp/8/8/8/8/5PPP/3Q2K1",
          "1k1r4/ppp2pp1/2n5/8/8/2N5/PPP2PP1/1K1RQ3", "8/3k4/8/8/8/8/2Q5/2K5"}) {
        const auto value = [&](const char* rest) {
            return nnue::evaluate(*network, *parse_fen(board + rest));
        };
        if (value(" w - -") <= 0 || value(" b - -") >= 0)
            return Error{"it does not value a queen, so it is untrained or was saved with other settings"};
    }
    return {};
}

void declare_import(cxxopts::Options& options) {
    options.custom_help("--output NETWORK [OPTION...] quantised.bin");
    auto add = options.add_options();
    add("o,output", "The network to write", cxxopts::value<std::string>(), "NETWORK");
    add("king-buckets", "The 32 numbers given to ChessBucketsMirrored, or a number as for 'train'",
        with_default("1"), "LAYOUT");
    add("output-buckets", "The number given to MaterialCount, or 1 without it", with_default("8"), "N");
}

Result<> run_import(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& /*log*/) {
    Arguments arguments(parsed);
    const auto path = arguments.one_file("the file that bullet saved");
    const auto output = arguments.path("output");
    if (output.empty()) arguments.fail("name the network to write with --output");
    const auto king_buckets =
        arguments.take(nnue::parse_king_buckets(parsed["king-buckets"].as<std::string>()));
    const int output_buckets = arguments.number("output-buckets", 1, nnue::output_buckets);
    if (!arguments.status()) return arguments.status();

    const auto file = read_file(path, nnue::largest_network_file());
    if (!file) return file.error();
    const auto weights = decode_bullet_network(*file, *king_buckets, output_buckets);
    if (const auto checked = weights ? check_knows_material(*weights) : weights.error(); !checked)
        return Error{"cannot import " + quote(path.string()) + ": " + checked.error().message};
    if (auto saved = nnue::save_weights(output, *weights); !saved) return saved;
    out << "wrote " << printable(output.string()) << ", of width " << weights->shape.width << '\n';
    return {};
}

}  // namespace

constinit const Command import_command{"import", "Converts a network that the GPU trainer bullet saved",
                                       declare_import, run_import};

}  // namespace vancura::training
