#include "uci/console/judge.hpp"

#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

/// The verdicts, and then `ok` or `fault`.
std::string judged(const std::string& text) {
    std::istringstream input(text);
    std::ostringstream output;
    const bool in_order = unwrap(judge(input, output));
    return output.str() + (in_order ? "ok" : "fault");
}

std::string from(std::string_view fen) { return "[FEN \"" + std::string(fen) + "\"] "; }

}  // namespace

TEST_CASE("judge gives each position a line that starts with its verdict") {
    CHECK(judged("# a list\n\n"
                 "7k/8/8/8/8/8/8/KR6 w - - 100 80\n"
                 "R6k/8/6K1/8/8/8/8/8 b - -\n"
                 "7k/5Q2/6K1/8/8/8/8/8 b - -\n"
                 "7k/6Q1/8/8/8/8/8/K7 b - -\n"
                 "7k/8/8/8/8/8/8/KR6 w - - 150 80\n") ==
          "ongoing line 3: White to move; Black cannot mate; a draw can be claimed by the fifty-move rule\n"
          "checkmate line 4: White wins by checkmate\n"
          "stalemate line 5: drawn by stalemate\n"
          "dead line 6: drawn because neither side can ever mate\n"
          "seventy-five line 7: drawn by the seventy-five-move rule\nok");
}

TEST_CASE("judge goes on after what is invalid") {
    CHECK(judged("My positions\n8/8/8/8/8/8/8/K7 w - -\n1. e4 e5 2. Bc5\n" + std::string(start_fen) +
                 "\n1. e4 Sf6 *\nd4 *") ==
          "invalid line 2: Black has no king\n"
          "invalid game 1, line 3: 2. Bc5 is illegal: a bishop moves only along diagonals\n"
          "ongoing line 4: White to move\n"
          "invalid game 2, line 5: 1... Sf6 is unreadable: it is not a move such as Nf3, exd5, O-O or e2e4; "
          "piece letters must be the English capitals K, Q, R, B and N, and files small letters\n"
          "ongoing game 3, line 6: Black to move after 1. d4\nfault");
}

TEST_CASE("judge names repetitions") {
    CHECK(contains(judged(std::string(knight_dance) + "Nf3 Nf6 Ng1"),
                   "a draw can be claimed by threefold repetition with Ng8\nok"));
    CHECK(judged(repeated(knight_dance, 4) + "1/2-1/2") ==
          "fivefold game 1, line 1: drawn by fivefold repetition after 8... Ng8\nok");
}

TEST_CASE("judge names play after the end") {
    CHECK(
        contains(judged(repeated(knight_dance, 4) + "e4"), "; play went on after the end with 9. e4\nfault"));
    CHECK(judged(from(one_move_from_a_lock) + "1. h4 Ke7 2. Ke2 1/2-1/2") ==
          "dead game 1, line 1: drawn because neither side can ever mate after 1. h4; "
          "play went on after the end with 1... Ke7\nfault");
    CHECK(judged(from("7k/8/8/8/8/8/8/K5Q1 w - -") + "1. Qg7+ Kxg7 1/2-1/2") ==
          "dead game 1, line 1: drawn because neither side can ever mate after 1. Qg7+; "
          "forced moves were played out from 1... Kxg7\nok");
}

TEST_CASE("judge names a result that the rules contradict") {
    CHECK(
        contains(judged("f3 e5 g4 Qh4# 1-0"), "the recorded result 1-0 is contradicted by the board\nfault"));
    CHECK(contains(judged("[Result \"1-0\"] e4 0-1"),
                   "the Result tag 1-0 is contradicted by 0-1 after the moves; recorded as 0-1\nfault"));
    CHECK(judged("[Result \"0-1\"] f3 e5 g4 Qh4#").ends_with("\nok"));

    const std::string rook_up = from("7k/8/8/8/8/8/8/KR6 w - -");
    const std::string flagged = "[Termination \"Time forfeit\"] ";
    const std::string_view no_win = "a side that cannot mate does not win on time\nfault";
    CHECK(contains(judged(rook_up + flagged + "0-1"), no_win));
    CHECK(contains(judged(rook_up + "Rb2 Kg8 {White loses\non time} 0-1"), no_win));
    CHECK(judged(rook_up + flagged + "1/2-1/2").ends_with("\nok"));
    CHECK(judged(rook_up + flagged + "Rb2 1-0").ends_with("\nok"));
    CHECK(contains(judged(rook_up + "0-1"), "recorded as 0-1; only a resignation can give that result\nok"));
    CHECK(contains(judged(from("6nk/8/8/8/8/8/8/KR6 w - -") + flagged + "1/2-1/2"),
                   "lost on time against one that can mate\nfault"));
}

TEST_CASE("only the Termination tag or a host's closing comment tells of a loss on time") {
    const auto flagged = [](const std::string& tags, const std::string& comment) {
        return contains(judged(tags + " 1. e4 e5 {" + comment + "} 1/2-1/2"), "lost on time");
    };
    for (const char* remark :
         {"Draw agreed; both were short on time", "White nearly lost on time", "Nobody lost on time",
          "Agreed before White ran out of time", "Had he gone on, White loses on time",
          "Both players ran out of time", "White loses on time} {says the report, wrongly"})
        CHECK_FALSE(flagged("", remark));
    for (const char* hosts : {"White loses on time", "+0.31/12 0.5s, Black loses on time (12ms overrun)",
                              "[%clk 0:00:00] White wins on time.", "Ann forfeits on time",
                              "Ann ran out of time and Bob has no material to mate"})
        CHECK(flagged("[White \"Ann\"]", hosts));
    CHECK(flagged("[Termination \"Game drawn by timeout vs insufficient material\"]", "a"));
    CHECK_FALSE(flagged("[Termination \"Simon Timeman offered a draw\"]", "a"));
}

TEST_CASE("judge takes a double forfeit for a result") {
    CHECK(judged("[Result \"0-0\"] 1. e4 0-0") ==
          "ongoing game 1, line 1: Black to move after 1. e4; recorded as 0-0\nok");
}

TEST_CASE("judge fails on input that it cannot read and output that it cannot write") {
    std::istringstream wide(
        "\xff\xfe"
        "1");
    std::ostringstream output;
    CHECK(error_of(judge(wide, output)) ==
          "cannot read the input: it is marked as UTF-16, but line 1 is not UTF-16");
    std::istringstream input("e4 *");
    output.setstate(std::ios::badbit);
    CHECK(error_of(judge(input, output)) == "cannot write the verdicts");
}

}  // namespace vancura::test
