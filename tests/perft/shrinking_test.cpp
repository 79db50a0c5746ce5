#include "tests/perft/stand_in.hpp"

namespace vancura::test {
namespace {

/// Checks that the report ends in a suite line of at most five pieces, which the engine alone fails.
void check_shrunk(const std::string& engine, const PerftRun& run) {
    INFO(engine << '\n' << run.out);
    constexpr std::string_view heading = "For a suite:\n";
    REQUIRE(contains(run.out, heading));
    const std::string line = run.out.substr(run.out.find(heading) + heading.size());
    CHECK(position_of(line.substr(0, line.find(';'))).occupied().count() <= 5);

    const ScratchFolder folder;
    const std::string summary = hunt(engine, {"--suite", saved(folder / "suite.epd", line)}).out;
    CHECK(summary.ends_with("0 mismatches, 0 unreadable lines, 1 engine fault\n"));
}

TEST_CASE("a bug in castling or en passant shrinks to five pieces or fewer", "[.slow]") {
    for (const std::string bug : {"no-en-passant", "reckless-en-passant", "forgets-double-step",
                                  "castles-through-check", "doubles-castling", "crashes"}) {
        for (const std::string& engine : {bug, bug + " perft"}) {
            check_shrunk(engine, hunt(engine, {"--random", "200", "2"}));
        }
    }
}

TEST_CASE("moves that a fault needs stay, and the others go") {
    const PerftRun run =
        hunt("stale-castling", {"1", std::string(kiwipete), "a2a3 b6c8 h1g1 a6b7 d2e3 c8b6 g1h1 b7a6"});
    INFO(run.out);
    const std::string smallest = run.out.substr(run.out.find("The smallest case has 3 pieces"));
    CHECK(contains(smallest, "made up e1g1"));
    CHECK(contains(smallest, "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D5 133987"));
}

TEST_CASE("a king steps aside so that its shield can go") {
    const PerftRun run = hunt("doubles-castling", {"1", "7k/7p/8/8/8/8/8/4K2R w K -"});
    CHECK(contains(run.out, "The smallest case has 3 pieces"));
}

TEST_CASE("a case that cannot shrink is said to be the smallest") {
    const PerftRun run = hunt("no-en-passant", {"1", "4k3/8/8/8/Pp6/8/8/4K3 b - a3"});
    CHECK(
        run.out.ends_with("The smallest case is this one, with 4 pieces.\n\n"
                          "For a suite:\n  4k3/8/8/8/Pp6/8/8/4K3 b - a3 0 1 ;D1 7\n"));
}

}  // namespace
}  // namespace vancura::test
