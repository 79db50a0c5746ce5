#include <iomanip>
#include <iostream>

#include "nnue/network_file.hpp"
#include "support/files.hpp"
#include "training/arguments.hpp"
#include "training/commands.hpp"
#include "training/human/habits.hpp"
#include "training/human/policy_trainer.hpp"
#include "training/training_progress.hpp"

namespace vancura::training {
namespace {

Result<Examples> read_people(const std::filesystem::path& path, const Selection& selection,
                             std::ostream& log) {
    const auto network = nnue::load_network({});
    if (!network) return network.error();
    const bool is_piped = path == "-";
    auto file = is_piped ? std::ifstream() : open_for_reading(path);
    if (!file) return file.error();
    const std::string source = is_piped ? "the input" : quote(path.string());

    Examples examples;
    TrainingProgress progress(log);
    const auto show = [&] {
        progress.show(std::to_string(examples.games) + " games read, " +
                          std::to_string(examples.training.size()) + " moves to learn from",
                      examples.training.size(), 0);
    };
    const auto read = read_examples(is_piped ? std::cin : *file, *network, selection, examples, [&] {
        if (progress.is_due()) show();
    });
    show();
    progress.keep();
    if (!read) return Error{"cannot read " + source + ": " + read.error().message};
    if (examples.unsuitable_games != 0)
        log << "left out " << examples.unsuitable_games
            << " games of bullet, of bots, or without both ratings\n";
    if (examples.surplus_games != 0)
        log << "left out " << examples.surplus_games
            << " of ratings that already had a fifth of --positions\n";
    if (examples.faulty_games != 0)
        log << "left out " << examples.faulty_games << " with faults, the first at " << examples.first_fault
            << '\n';
    if (examples.training.empty()) return Error{source + " holds no rated game to learn from"};
    return examples;
}

void print_likeness(std::span<const Likeness> rows, std::ostream& out) {
    if (!rows.empty()) out << "Rating   Moves  Match  Log loss\n" << std::fixed;
    for (const Likeness& row : rows) {
        const auto moves = static_cast<double>(row.moves);
        out << std::setw(6) << row.rating << std::setw(8) << row.moves << std::setw(6) << std::setprecision(1)
            << 100 * static_cast<double>(row.matches) / moves << '%' << std::setw(10) << std::setprecision(3)
            << row.log_loss / moves << '\n';
    }
}

Result<> learn_people(const Examples& examples, const PolicySchedule& schedule,
                      const std::filesystem::path& output, std::ostream& out, std::ostream& log) {
    const auto model = std::make_unique<human::Model>();
    TrainingProgress progress(log);
    const std::uint64_t total = examples.training.size() * static_cast<std::uint64_t>(schedule.epochs);
    auto trained =
        train_policy(model->policy, examples.training, schedule, [&](std::uint64_t done, double loss) {
            if (progress.is_due() || done == total)
                progress.show("log loss " + loss_text(loss), done, total - done);
        });
    progress.keep();
    if (!trained) return trained;
    model->repertoire = count_repertoire(examples.training);
    if (const auto pace = fit_pace(*model, examples.training)) {
        model->pace = *pace;
    } else {
        log << "too few moves have [%clk] comments, so the embedded model's pace is kept\n";
        model->pace = human::embedded_model()->pace;
    }

    // The figures are for the weights as the file rounds them.
    const std::string file = human::encode(*model);
    const auto rounded = human::decode_model(file);
    if (!rounded) return Error{"training ran away, so lower --rate: " + rounded.error().message};
    if (auto written = write_file_atomically(output, file); !written) return written;
    out << "wrote " << printable(output.string()) << ", of " << file.size() << " bytes\n";
    print_likeness(measure_likeness(**rounded, examples.held_out), out);
    return {};
}

void declare_human(cxxopts::Options& options) {
    options.custom_help(
        "--output MODEL [OPTION...] FILE\n\nFILE is PGN with WhiteElo and BlackElo, as Lichess writes it; - "
        "is standard input.");
    auto add = options.add_options();
    add("o,output", "The model to write", cxxopts::value<std::string>(), "MODEL");
    add("positions", "Stop reading at this many moves, which take 600 bytes each", with_default("10000000"),
        "N");
    add("hold-out", "Keep every Nth game for measuring; 0 keeps none", with_default("25"), "N");
    add("epochs", "Passes over the moves", with_default("3"), "N");
    add("rate", "The peak learning rate", with_default("0.004"), "X");
    add("decay", "AdamW's weight decay", with_default("0.05"), "X");
    add("seed", "For the starting weights and the shuffling", with_default("1"), "N");
    add("threads", "Threads", all_cores(), "N");
}

Result<> run_human(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& log) {
    Arguments arguments(parsed);
    const auto games = arguments.one_file("the games to learn from, or - for standard input");
    const auto output = arguments.path("output");
    if (output.empty()) arguments.fail("name the model to write with --output");
    arguments.take(human::check_replaceable(output));
    const int threads = arguments.number("threads", 1, max_threads);
    const Selection selection{
        static_cast<std::size_t>(arguments.number("positions", 1, std::numeric_limits<int>::max())),
        arguments.number("hold-out", 0, 1'000'000), threads};
    const PolicySchedule schedule{
        arguments.number("epochs", 1, 1000), arguments.number("rate", 0.0, 1.0),
        arguments.number("decay", 0.0, 1.0),
        static_cast<std::uint64_t>(arguments.number("seed", 0, std::numeric_limits<int>::max())), threads};
    if (!arguments.status()) return arguments.status();
    if (auto writable = check_writable(output); !writable) return writable;
    const auto examples = read_people(games, selection, log);
    return examples ? learn_people(*examples, schedule, output, out, log) : examples.error();
}

}  // namespace

constinit const Command human_command{"human", "Learns how people of each rating play, from their games",
                                      declare_human, run_human};

}  // namespace vancura::training
