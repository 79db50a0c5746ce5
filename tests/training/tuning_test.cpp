#include <cmath>

#include "nnue/network_file.hpp"
#include "support/files.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/tuning/node_clock_game.hpp"
#include "training/tuning/tuning_file.hpp"

namespace vancura::test {

using namespace training;

namespace {

std::size_t parameter_index(std::string_view name) {
    using search::tuned::parameters;
    return std::ranges::find(parameters, name, &search::tuned::Parameter::name) - parameters.begin();
}

}  // namespace

TEST_CASE("SPSA finds the best values through noise, and moves only the chosen ones") {
    const std::size_t margin = parameter_index("probcut_margin");
    const std::size_t depth = parameter_index("iir_depth");
    const auto strength = [&](const search::tuned::Values& values) {
        return -std::pow((values[margin] - 400) / 100.0, 2) - std::pow((values[depth] - 20) / 10.0, 2);
    };
    SpsaSettings settings{.spread = 2, .rate = 0.01, .chosen = {}};
    settings.chosen.set(margin).set(depth);
    Tuning tuning;
    Random random(1);
    while (tuning.pairs < 3000) {
        const Perturbation players = perturb(tuning, settings, random);
        const double lead = strength(players.plus) - strength(players.minus) + 4 * random.fraction() - 2;
        update(tuning, players, lead > 0 ? 1 : -1, settings);
    }
    CHECK(std::abs(tuning.estimates[margin] - 400) < 20);
    CHECK(std::lround(tuning.estimates[depth]) == search::tuned::parameters[depth].most);
    tuning.estimates[margin] = Tuning().estimates[margin];
    tuning.estimates[depth] = Tuning().estimates[depth];
    CHECK(tuning.estimates == Tuning().estimates);
}

TEST_CASE("A tuning file of version 1 is read, and keeps parameters that the search does not have") {
    const ScratchFolder folder;
    const auto path = folder / "state";
    unwrap(write_file_atomically(
        path, "\xEF\xBB\xBFvancura-tuning 1\r\npairs 12\r\n\r\nprobcut_margin 201.25\r\nretired 7.5"));
    unwrap(save_tuning(path, unwrap(load_tuning(path))));
    const SavedTuning saved = unwrap(load_tuning(path));
    Tuning expected;
    expected.estimates[parameter_index("probcut_margin")] = 201.25;
    CHECK(saved.tuning.estimates == expected.estimates);
    CHECK(saved.tuning.pairs == 12);
    CHECK(saved.foreign_lines == "retired 7.5\n");
}

TEST_CASE("tune refuses a file that is not its own, and leaves it alone") {
    const auto [text, fault] = GENERATE(table<std::string, std::string>({
        {"", "is empty"},
        {"notes\n", "line 1: this is not a tuning file"},
        {"vancura-tuning 2\n", "version '2'"},
        {"vancura-tuning 1\niir_depth\n", "line 2: a name and a number"},
        {"vancura-tuning 1\niir_depth 99\n", "iir_depth must be a number from"},
        {"vancura-tuning 1\npairs -1\n", "pairs must be a whole number"},
    }));
    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "state", text));
    const Run run = vancura_train({"tune", (folder / "state").string(), "--pairs", "1"});
    CHECK(run.status == 2);
    CHECK(run.log.find(fault) != std::string::npos);
    CHECK(unwrap(read_file(folder / "state", 100)) == text);
}

TEST_CASE("A clock of nodes limits a search, whatever the real time") {
    search::Searcher searcher(unwrap(nnue::load_network({})));
    const search::Root root(Position::start());
    const auto nodes_at = [&](int speed) {
        searcher.clear();
        const search::Limits limits{.move_time = search::Milliseconds(1000)};
        return searcher
            .search({.root = root, .limits = limits, .nodes_per_millisecond = speed}, search::Control())
            .nodes;
    };
    CHECK(nodes_at(5) / 2000 == 2);
    CHECK(nodes_at(20) / 2000 == 10);
}

TEST_CASE("A game on a clock of nodes gives the result for the side that moves first") {
    const auto [fen, result] = GENERATE(table<std::string, int>({
        {"4k3/8/8/8/8/8/8/QR2K3 w - - 0 1", 1},
        {"4k3/8/8/8/8/8/8/QR2K3 b - - 0 1", -1},
        {"k7/8/1K6/8/8/8/8/7R w - - 0 1", 1},
        {"k7/8/1K6/P7/P7/4B3/8/8 w - - 0 1", 0},
    }));
    const auto network = unwrap(nnue::load_network({}));
    search::Searcher one(network);
    search::Searcher other(network);
    const auto& values = search::tuned::usual_values;
    const NodeClock clock{{search::Milliseconds(1000), search::Milliseconds(20)}, 20};
    CHECK(play_on_node_clock({one, values}, {other, values}, unwrap(parse_fen(fen)), clock) == result);
}

}  // namespace vancura::test
