#include "uci/command.hpp"

#include "tests/helpers/catch.hpp"

namespace vancura::test {
namespace {

using namespace uci;
using namespace std::chrono_literals;

template <class Kind>
Kind parsed(const std::string& text) {
    const Command command = parse_command({text});
    REQUIRE(std::holds_alternative<Kind>(command));
    return std::get<Kind>(command);
}

}  // namespace

TEST_CASE("The parts of go come in any order") {
    const Go go = parsed<Go>(
        "go searchmoves e2e4 0000 btime -5 depth 7 winc 2 ponder wtime 1000.5 movestogo 3 nodes 9 mate 4 "
        "movetime 8");
    CHECK(go.search_moves == std::vector<std::string>{"e2e4", "0000"});
    CHECK((go.ponder && go.limits.depth == 7 && go.limits.nodes == 9U && go.limits.mate == 4 &&
           go.limits.move_time == 8ms));
    const auto white = *go.clock_of(White);
    CHECK((white.remaining == 1000ms && white.increment == 2ms && white.moves_to_go == 3));
    CHECK(go.clock_of(Black)->remaining == -5ms);
    CHECK_FALSE(go.fault);
}

TEST_CASE("No odd limit is read as no limit") {
    for (const auto* text : {"go depth 0", "go depth -1", "go nodes 0", "go movetime -1", "go btime 0",
                             "go winc 5", "go nodes 999999999999999999999"}) {
        CHECK_FALSE(parsed<Go>(text).is_endless());
    }
    CHECK(parsed<Go>("go").is_endless());
    CHECK(contains(parsed<Go>("go depth ten").fault->message, "depth needs a number, not 'ten'"));
    CHECK(parsed<Go>("go depth").fault);
    CHECK(parsed<Go>("go perft 99").fault);
    CHECK(parsed<Go>("go dept 5").ignored == "dept");
}

TEST_CASE("perft needs no go") {
    CHECK(parsed<Go>("perft 4").perft == 4);
    CHECK(contains(parsed<Go>("perft").fault->message, "perft needs a number"));
    CHECK(parsed<Go>("perft 99").fault);
}

TEST_CASE("An option's value keeps its spaces") {
    const auto option =
        parsed<SetOption>("setoption  name Debug   Log File value C:\\My  value (x86)\\log.txt ");
    CHECK(option.name == "Debug Log File");
    CHECK(option.value == "C:\\My  value (x86)\\log.txt");
    CHECK_FALSE(parsed<SetOption>("setoption name Clear Hash").value);
}

TEST_CASE("Unknown words before a command are skipped, and a line of them is reported") {
    CHECK(parsed<Debug>("joho debug on").on);
    CHECK(parsed<Order>("xboard") == Order::Nothing);
    CHECK(contains(parsed<Error>("frobnicate").message, "unknown command 'frobnicate'"));
    CHECK_FALSE(parsed<SetPosition>("position startpos e2e4").fen);
}

TEST_CASE("genfens takes OpenBench's form") {
    const auto request = parsed<GenerateFens>("genfens 8 seed 18446744073709551615 book None");
    CHECK((request.count == 8 && request.seed == UINT64_MAX && request.book.empty()));
    CHECK(contains(parsed<Error>("genfens many").message, "genfens COUNT"));
}

}  // namespace vancura::test
