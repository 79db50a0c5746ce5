#include "support/files.hpp"
#include "tests/console/invoke.hpp"
#include "tests/helpers/games.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace vancura::test {

TEST_CASE("judge's exit status tells order from faults and from unreadable files") {
    const ScratchFolder folder;
    const std::string file = (folder / "a, b.pgn").string();
    CHECK(contains(invoke({"judge", file.c_str()}), "cannot read"));
    unwrap(write_file_atomically(file, "1. e4 *"));
    CHECK(invoke({"judge", file.c_str()}).ends_with("after 1. e4\n0"));
    CHECK(invoke({"judge", "-"}, "1. e5 *").ends_with("\n1"));
    CHECK(invoke({"judge"}) == "judge takes one file, or - for standard input");
}

TEST_CASE("play refuses options that it cannot honour") {
    CHECK(invoke({"play", "--level", "21"}) == "--level must be a whole number from 0 to 20, not '21'");
    CHECK(invoke({"play", "--elo", "599"}) == "--elo must be a whole number from 600 to 3000, not '599'");
    CHECK(invoke({"play", "--elo", "900", "--level", "1"}) == "give --level or --elo, not both");
    CHECK(invoke({"play", "--time", "nan"}) == "--time must be a number from 0.001 to 3600, not 'nan'");
    CHECK(contains(invoke({"play", "--clock", "5+x"}), "--clock's increment must be"));
    CHECK(contains(invoke({"play", "--clock", "0"}), "--clock's minutes must be"));
    CHECK(invoke({"play", "--odds", "king"}) == "odds are a queen, rook, bishop, knight or pawn, not 'king'");
    CHECK(invoke({"play", "--odds", "queen,queen"}) == "Black has no queen left to give");
    CHECK(invoke({"play", "--chess960", "--pgn", "x"}) == "give --chess960 or --pgn, not both");
    CHECK(contains(invoke({"play", "--book", "no such book"}), "no such book"));
    CHECK(invoke({"play", "--side", "red"}) == "--side takes white, black, random or both, not 'red'");
    CHECK(invoke({"play", "--fen", "8/8/8/8/8/8/8/K7 w - -"}) == "Black has no king");
}

TEST_CASE("play starts from odds or Chess960, and so does each new game") {
    const std::string odds = invoke({"play", "--odds", "rook,Pawn"}, "fen\nnew both\nfen\n");
    CHECK(contains(odds, "1nbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"));
    CHECK(contains(odds, "rnbqkbnr/pppppppp/8/8/8/8/PPPPP1PP/1NBQKBNR w Kkq - 0 1"));
    CHECK(contains(invoke({"play", "--chess960"}, repeated("pgn\nnew\n", 4)), "[Variant \"Chess960\"]"));
}

TEST_CASE("play reviews its game", "[.slow]") {
    const std::string shown = invoke({"play", "--side", "both"}, "f3\ne5\ng4\nQh4\nreview\n");
    CHECK(contains(shown, " to #-1)\n    Blunder. It allows mate in 1."));
    CHECK(contains(shown, "\nBlack: accuracy "));
}

TEST_CASE("review reports a bad game and goes on, and never writes over games") {
    const ScratchFolder folder;
    const std::string page = (folder / "page.html").string();
    const std::string games = R"([White "A"] 1. e4 * 1. e5 * [Black "A"] 1. d4 d5 *)";
    const std::string shown = invoke({"review", "-", "--nodes", "100", "--html", page.c_str()}, games);
    CHECK(contains(shown, "not reviewed: game 2, line 1: "));
    CHECK(contains(shown, "1. d4 {[%eval "));
    CHECK(contains(shown, "A, in 2 games: accuracy "));
    CHECK(shown.ends_with("\n1"));
    CHECK(unwrap(read_file(page, 99'999)).ends_with("</html>\n"));
    CHECK(invoke({"review", "-", "--html", page.c_str()}) == "the input holds no game");
    CHECK(contains(unwrap(read_file(page, 99'999)), "1. d4"));
    CHECK(contains(invoke({"review", page.c_str(), "--html", page.c_str()}), "would replace"));
    CHECK(contains(invoke({"review", "-", "--html", "games.PGN"}), "is named as PGN"));
}

TEST_CASE("solve gives a line for each position, and the count") {
    const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
    CHECK(invoke({"solve", "-", "--depth", "3"}, fen + "dm 1; id \"one\";\n" + fen + "am Ra8#;\n" + fen) ==
          "solved line 1, one: Ra8# (#1, depth 3), dm 1\nfailed line 2: Ra8# (#1, depth 3), am Ra8#\n"
          "invalid line 3: it has no bm, am or dm\nsolved 1 of 2\n1");
    CHECK(invoke({"solve", "-"}) == "the input holds no position");
}

TEST_CASE("play takes up a saved game") {
    const ScratchFolder folder;
    const std::string file = (folder / "saved.pgn").string();
    unwrap(write_file_atomically(file, "[White \"W\"] 1. f3 e5 2. g4 * 1. d4 *"));
    const std::string shown = invoke({"play", "--pgn", file.c_str()}, "Qh4\n");
    CHECK(contains(shown, "Black wins by checkmate"));
    CHECK(contains(shown, "[White \"W\"]"));
}

TEST_CASE("play saves a game among the others of its file, with all that it came with") {
    const ScratchFolder folder;
    const std::string file = (folder / "two games.pgn").string();
    const std::string others = "Second round\n[Event  \"b\"]\n\n1.d4 {kept} ( as  it\n\nstands\n";
    unwrap(write_file_atomically(file,
                                 "Club games\n[White \"\x8aulskis, O\x92Kelly\"] [ECO \"C20\"]\n"
                                 "1. e4! {best} (1. d4 $14) e5 1-0\n\n" +
                                     others));
    CHECK(contains(
        invoke({"play", "--side", "both", "--pgn", file.c_str()}, "Nf3\nsave " + file + "\ny\nNc6\nsave\n"),
        "Replace its first game"));
    CHECK(unwrap(read_file(file, 1000)) ==
          "Club games\n[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
          "[White \"Šulskis, O’Kelly\"]\n[Black \"?\"]\n[Result \"*\"]\n[ECO \"C20\"]\n[PlyCount \"4\"]\n\n"
          "1. e4! {best} (1. d4 $14) 1... e5 2. Nf3 Nc6 *\n\n" +
              others);
}

TEST_CASE("positions prints plain FENs, and names the line of a fault") {
    CHECK(invoke({"positions", "-"},
                 "4k3/8/8/8/8/8/8/R3K3 w A -\n4k3/8/8/8/8/8/8/1R2K3 w Q -\n1. e4 *\nx/y w") ==
          "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\n4k3/8/8/8/8/8/8/1R2K3 w B - 0 1\n"
          "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n"
          "the input, line 4: a FEN has 4 to 6 fields, not 2");
}

TEST_CASE("the engine moves at the level that was chosen") {
    const std::string shown = invoke({"play", "--side", "black", "--level", "0"});
    CHECK(contains(shown, "White plays 1. "));
    CHECK(contains(shown, "[WhiteElo \"600\"]"));
}

}  // namespace vancura::test
