#include "perft/hunt/engine_output.hpp"
#include "perft/hunt/tricky_positions.hpp"
#include "tests/perft/stand_in.hpp"

namespace vancura::test {
namespace {

TEST_CASE("a planted bug is traced to its position and named") {
    for (const auto& [bug, fen, moves, fault, from_total] : planted_bugs()) {
        const PerftRun run = hunt(bug, {"3", fen});
        INFO(run.out);
        CHECK(run.status == 1);
        CHECK(contains(run.out, "Moves:  " + moves + '\n'));
        CHECK(contains(run.out,
                       "FEN:    " + std::string(split_words(to_fen(position_of(fen, moves))).front())));
        CHECK(contains(run.out, "a b c d e f g h"));
        CHECK(contains(run.out, "The engine " + fault));
        CHECK(!contains(run.out, "wrong state"));
    }
}

TEST_CASE("a fault that needs history is blamed on the move that causes it") {
    const PerftRun stale = hunt("stale-castling", {"3", "k7/8/8/8/8/8/P7/4K2R w K -", "a2a3 a8b8 h1h2 b8a8"});
    CHECK(contains(stale.out, "made up e1g1: White has no right to castle kingside"));
    CHECK(contains(stale.out, "right from this FEN alone, so playing h1h2 (move 3 above)"));

    const PerftRun forgetful = hunt("forgets-double-step", {"3", "4k3/8/8/8/1p6/8/P7/4K3 w - -"});
    CHECK(contains(forgetful.out, "missed b4a3"));
    CHECK(contains(forgetful.out, "playing a2a4"));
}

TEST_CASE("faults that only a running count has are told apart") {
    const PerftRun unmake = hunt("bad-unmake", {"3", "4k3/8/8/8/8/8/8/4K2R w K -"});
    CHECK(contains(unmake.out, "counted 4 after e1g1, not 3"));
    CHECK(contains(unmake.out, "unmaking moves"));
    CHECK(contains(hunt("bad-sum", {"3"}).out, "gave a total of 401, not 400"));
}

TEST_CASE("random positions expose each planted bug, and clear a sound engine", "[.slow]") {
    std::vector<std::string> bugs{"stale-castling", "forgets-double-step", "bad-unmake"};
    for (const PlantedBug& bug : planted_bugs()) bugs.push_back(bug.name);
    for (const std::string& bug : bugs) {
        INFO(bug);
        CHECK(hunt(bug, {"--random", "200", "2"}).status == 1);
    }
    CHECK(hunt("none", {"--random", "50", "2"}).out == "The engine agrees to depth 2 on 50 positions.\n");
    CHECK(hunt("none", {"--random", "50", "2", "--chess960"}).status == 0);
    CHECK(hunt("never-flushes-perft", {"2"}).status == 0);
    CHECK(hunt("none", {"3"}).out == "The engine agrees to depth 3.\n");

    const auto with_seed = [](const char* seed) {
        return hunt("frozen-pins", {"--random", "99", "--seed", seed}).out;
    };
    CHECK(with_seed("5") == with_seed("5"));
    CHECK(with_seed("5") != with_seed("6"));
}

TEST_CASE("a suite goes on after the engine fails") {
    const ScratchFolder folder;
    const std::string suite = saved(folder / "suite.epd",
                                    "4k3/8/8/8/Pp6/8/8/4K3 b - a3 ;D1 7\n"
                                    "4k3/8/8/8/8/8/8/1K4R1 w G - ;D1 18\n");
    const PerftRun crashed = hunt("crashes", {"--suite", suite});
    CHECK((crashed.status == 1 && crashed.out.starts_with("line 1: ")));
    CHECK(crashed.out.ends_with("2 positions, 2 counts: 0 mismatches, 0 unreadable lines, 1 engine fault\n"));
    CHECK(contains(hunt("no-chess960", {"--suite", suite}).out, "1 Chess960 position not put to the engine"));
}

TEST_CASE("an engine that hangs or cannot be used is reported as such") {
    const PerftRun hung = hunt("hangs", {"1", "4k3/8/8/8/Pp6/8/8/4K3 b - a3", "--timeout", "1"});
    CHECK((hung.status != 0 && contains(hung.out + hung.err, "hung")));

    const auto refused = [](const PerftRun& run, std::string_view cause) {
        return run.status == 2 && contains(run.err, cause);
    };
    CHECK(refused(hunt("searches", {"1"}), "does not know 'go perft'"));
    CHECK(refused(hunt("ignores-perft", {"1", "--timeout", "1"}), "does not know 'go perft'"));
    CHECK(refused(hunt("no-chess960", {"1", "--chess960"}), "UCI_Chess960"));
    CHECK(refused(run_perft({"1", "--against", "./no-such-engine"}), "did not start"));
}

TEST_CASE("the usual spellings of a division are understood") {
    for (const auto* line :
         {"a7a8q: 1200", "a7a8Q 1200\r", " a7a8q - 1200", "info string a7a8q : 1,200 nodes", "1) a7a8q: 1200",
          "move: a7a8q  nodes: 1200", "move 12 : a7a8q : 1200", "3. a7-a8=Q 1200", "engine> a7a8q 1200",
          "Engine: a7a8q 1200"}) {
        const auto move = perft::parse_move_line(line).value();
        CHECK((move.text == "a7a8q" && move.count == 1200));
    }
    for (const auto* line : {"Nodes searched: 1200", "1200", "Total nodes: 1,200", "1200 nodes in 3 ms",
                             "info depth 2 nodes 1200 time 3", "perft(2) = 1200", "Depth 2: 1200", "> 1200",
                             "Raw nodes for depth 2: 1200", "depth= 2 nodes= 1221 leafnodes= 1200",
                             "Done: 1200 nodes visited in 3 ms", " 2  1200  0.00  98376.78nps"}) {
        CHECK(perft::to_string(perft::parse_total_line(line).value()) == "1200");
    }
    for (const auto* line :
         {"", "Nodes/second: 5", "Total time: 5", "info string using 2 threads", "perft 2", "Depth: 2",
          "Moves: 20", "6 |   |   |", "5 nodes per second", "position startpos moves e2e4 1"}) {
        CHECK((!perft::parse_total_line(line) && !perft::parse_move_line(line)));
    }
}

}  // namespace
}  // namespace vancura::test
