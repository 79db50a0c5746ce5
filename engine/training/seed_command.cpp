#include "nnue/network_file.hpp"
#include "training/arguments.hpp"
#include "training/commands.hpp"
#include "training/seed_network.hpp"

namespace vancura::training {
namespace {

void declare_seed(cxxopts::Options& options) { options.custom_help("NETWORK"); }

Result<> run_seed(const cxxopts::ParseResult& parsed, std::ostream& /*out*/, std::ostream& /*log*/) {
    Arguments arguments(parsed);
    const auto path = arguments.one_file("the network file to write");
    if (!arguments.status()) return arguments.status();
    return nnue::save_weights(path, seed_network());
}

}  // namespace

constinit const Command seed_command{"seed", "Writes a network that knows only material and placement",
                                     declare_seed, run_seed};

}  // namespace vancura::training
