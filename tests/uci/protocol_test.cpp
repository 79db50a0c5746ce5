#include <sstream>

#include "support/files.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "uci/protocol_loop.hpp"

namespace vancura::test {
namespace {

std::string answer_to(const std::string& script) {
    std::istringstream input("setoption name Hash value 1\n" + script);
    std::ostringstream output;
    uci::run_protocol(input, output);
    return output.str();
}

std::vector<std::string> lines_starting(const std::string& prefix, const std::string& text) {
    std::vector<std::string> found;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(prefix)) found.push_back(line.substr(prefix.size()));
    }
    return found;
}

}  // namespace

TEST_CASE("Every go gets one bestmove, in order, however the commands crowd") {
    const std::string output = answer_to(
        "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo infinite\nisready\nsetoption name Threads value "
        "2\nstop\n"
        "position startpos moves e2e5\ngo depth 3\nposition startpos\ngo depth x\n"
        "position startpos moves f2f3 e7e5 g2g4\ngo ponder wtime 50 btime 50\nponderhit\nstop\n");
    CHECK(lines_starting("bestmove ", output) ==
          std::vector<std::string>{"a1a8", "(none)", "(none)", "d8h4"});
    CHECK(lines_starting("readyok", output).size() == 1);
}

TEST_CASE("A line over a megabyte is refused, and leaves no stale position") {
    const std::string padding(1 << 20, ' ');
    const std::string output = answer_to("position startpos" + padding +
                                         "\ngo depth 1\nposition startpos\ngo" + padding + "\ngo depth 1\n");
    CHECK(contains(output, "info string error: the line is longer"));
    const auto moves = lines_starting("bestmove ", output);
    REQUIRE(moves.size() == 3);
    CHECK((moves[0] == "(none)" && moves[1] == "(none)" && moves[2] != "(none)"));
}

TEST_CASE("quit ends a search, but lets a count finish") {
    const std::string output = answer_to("go depth 150\ngo perft 3\nquit\ngo depth 1\n");
    CHECK(lines_starting("bestmove ", output).size() == 1);
    CHECK(lines_starting("Nodes searched: ", output) == std::vector<std::string>{"8902"});
}

TEST_CASE("Nothing goes on once the host is gone") {
    std::istringstream input("go perft 20\ngo depth 150\n");
    std::ostringstream output;
    uci::run_protocol(input, output, [] { return true; });
    CHECK((contains(output.str(), "perft was stopped") && contains(output.str(), "bestmove")));
}

TEST_CASE("stop ends bench and genfens, and quit lets them finish") {
    const std::string stopped = answer_to("bench 100\ngenfens 1000000000\nstop\n");
    CHECK((contains(stopped, "bench was stopped") && !contains(stopped, " nps")));
    const std::string finished = answer_to("bench 1\ngenfens 2\nquit\n");
    CHECK((contains(finished, " nps") && lines_starting("info string genfens ", finished).size() == 2));
}

TEST_CASE("A long queue of signals and searches is answered in full") {
    std::string script = "go perft 4\n";
    for (int i = 0; i < 100; ++i)
        script += "isready\ngo ponder depth 1\nponderhit\nisready\ngo infinite depth 1\nstop\n";
    const std::string output = answer_to(script);
    CHECK(lines_starting("readyok", output).size() == 200);
    CHECK(lines_starting("bestmove", output).size() == 200);
}

TEST_CASE("Commands given as arguments stop once the host is gone") {
    std::ostringstream output;
    uci::run_commands({"bench 100", "go depth 150"}, output, [] { return true; });
    CHECK((contains(output.str(), "bench was stopped") && contains(output.str(), "bestmove")));
}

TEST_CASE("OwnBook without a book is reported once, at the first search") {
    const std::string option = "setoption name OwnBook value true\n";
    CHECK(answer_to(option + "isready\n") == "readyok\n");
    CHECK(
        lines_starting("info string error: OwnBook", answer_to(option + "go depth 1\ngo depth 1\n")).size() ==
        1);
}

TEST_CASE("The Chess960 option changes how castling is written") {
    const std::string script = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\ngo depth 1 searchmoves O-O\nd\n";
    CHECK(contains(answer_to(script), "bestmove e1g1"));
    const std::string output = answer_to("setoption name uci_chess960 value TRUE\n" + script);
    CHECK((contains(output, "bestmove e1h1") && contains(output, "4K2R w H - 0 1")));
}

TEST_CASE("A network that fails to load leaves the present one") {
    const ScratchFolder folder;
    const std::string file = nnue::encode(random_weights(32, 1));
    unwrap(write_file_atomically(folder / "good.nnue", file));
    unwrap(write_file_atomically(folder / "cut.nnue", file.substr(0, 999)));
    const auto load = [&](const std::string& name) {
        return "setoption name EvalFile value " + (folder / name).string() + "\neval\n";
    };
    const std::string output = answer_to("eval\n" + load("good.nnue") + load("cut.nnue") +
                                         "setoption name EvalFile value <empty>\neval\n");
    const auto values = lines_starting("Evaluation", output);
    REQUIRE(values.size() == 4);
    CHECK((values[0] != values[1] && values[1] == values[2] && values[3] == values[0]));
    CHECK(contains(output, "cut.nnue': it is truncated"));
}

TEST_CASE("A missing book or tablebase folder gets one line each, and play goes on") {
    const std::string output = answer_to(
        "setoption name OwnBook value true\nsetoption name BookFile value no such book\n"
        "setoption name SyzygyPath value no such folder\nsetoption name UCI_ShowWDL value true\ngo depth "
        "2\n");
    CHECK(lines_starting("info string error: ", output).size() == 2);
    CHECK(contains(output, " wdl "));
    CHECK_FALSE(contains(output, "(none)"));
}

TEST_CASE("UCI_Elo outranks Skill Level") {
    const auto nodes = [](const std::string& options) {
        const std::string last = lines_starting("info depth", answer_to("setoption name Seed value 5\n" +
                                                                        options + "go nodes 9000\n"))
                                     .back();
        return std::stoi(last.substr(last.find(" nodes ") + 7));
    };
    const std::string skill = "setoption name Skill Level value 0\n";
    const std::string limit = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ";
    CHECK(nodes("") == 9000);
    CHECK(nodes(skill) == nodes(limit + "600\n"));
    CHECK(nodes(limit + "2600\n" + skill) == nodes(limit + "2600\n"));
    CHECK(nodes(limit + "2600\n") > nodes(skill));
}

TEST_CASE("predict lists the moves of UCI_Elo, and a model that cannot be loaded changes nothing") {
    const std::string position = "position fen 7k/8/8/8/8/8/6q1/7K w - -\n";
    CHECK(answer_to(position + "predict\nisready\n") == "h1g2 1.000\nreadyok\n");
    const std::string usual = answer_to("predict\n");
    CHECK(usual.starts_with("e2e4 0."));
    CHECK(answer_to("setoption name UCI_Elo value 2400\npredict\n") != usual);
    const std::string refused = answer_to("setoption name HumanFile value no such model\npredict\n");
    CHECK(refused.starts_with("info string error: "));
    CHECK(refused.ends_with(usual));
}

TEST_CASE("The log holds the engine's answers") {
    const ScratchFolder folder;
    answer_to("setoption name Debug Log File value " + (folder / "log").string() + "\nisready\n");
    CHECK(contains(unwrap(read_file(folder / "log", 1000)), ">> readyok\n"));
}

TEST_CASE("genfens gives playable positions, by its seed and from its book") {
    const ScratchFolder folder;
    unwrap(write_file_atomically(
        folder / "book", "\xef\xbb\xbf# pawns\r\n4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - id \"x\";\r\n"));
    const auto fens = [](const std::string& arguments) {
        return lines_starting("info string genfens ", answer_to("genfens " + arguments));
    };
    CHECK(fens("3 seed 1 book None") == fens("3 seed 1"));
    CHECK(fens("3 seed 1") != fens("3 seed 2"));
    const auto from_book = fens("4 seed 1 book " + (folder / "book").string());
    REQUIRE(from_book.size() == 4);
    CHECK(fens("4 seed 1 book " + (folder / "book").string() + " plies 8 dfrc") == from_book);
    CHECK(fens("4 seed 1 book " + (folder / "book").string() + " plies 8 seed 2") == from_book);
    CHECK(fens("4 book " + (folder / "book").string() + " seed 1") == from_book);
    for (const std::string& fen : from_book) CHECK_FALSE(position_of(fen).pieces(Rook));
}

TEST_CASE("Commands given as arguments run to their end, and report a refusal") {
    std::ostringstream output;
    CHECK(uci::run_commands({"bench 2", "go infinite", "quit", "nonsense"}, output));
    CHECK((contains(output.str(), " nps\n") && contains(output.str(), "bestmove")));
    CHECK_FALSE(uci::run_commands({"position fen 8/8"}, output));
}

}  // namespace vancura::test
