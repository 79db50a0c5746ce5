#include "game/position_file.hpp"

#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

const std::string rook_mates = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";

/// A letter for each entry: Position, Game, Unreadable or Remark.
std::string entry_kinds(const std::string& text) {
    std::istringstream input(text);
    std::string kinds;
    unwrap(read_entries(input, [&](const FileEntry& entry) {
        kinds += "PGUR"[entry.index()];
        return true;
    }));
    return kinds;
}

}  // namespace

TEST_CASE("a line of a list may be a FEN or EPD, labelled, quoted or in a table") {
    const auto counters = [](const std::string& before, const std::string& after) {
        return to_fen(unwrap(parse_position_line(before + rook_mates + after))).substr(rook_mates.size());
    };
    for (const char* after :
         {"", " bm Ra8#", " 0 1 bm Ra8#", " bm #1;", " c0 \"a; hmvc 150; b\";", " id \"hmvc 150\"",
          R"( id "C:\"; c0 "a; hmvc 150; b";)", R"( c0 "a \"; hmvc 150; \" b";)", ",17,115", " | 31 | 0.5",
          " [1.0]", " 1-0", " 0 1 Back rank", " # hmvc 150"})
        CHECK(counters("", after) == " 0 1");
    for (const char* after : {" 3 9 ;D1 15", " bm Ra8#; hmvc 3; fmvn 9; id \"x\";", " bm Ra8# hmvc 3 fmvn 9"})
        CHECK(counters("", after) == " 3 9");
    for (const char* before : {"W- ", "FEN:", "position fen ", "12.", "[3] ", "Ann's mate, 1/2/2024;"}) {
        CHECK(holds_position(before + rook_mates));
        CHECK(counters(before, " 3 9") == " 3 9");
    }
    CHECK(unwrap(parse_epd('"' + rook_mates + " bm Ra8#; id \"a; b\";\"")).operations ==
          std::vector<EpdOperation>{{"bm", "Ra8#"}, {"id", "a; b"}});
}

TEST_CASE("a line whose position is in doubt is refused with the cause") {
    const auto refusal = [](const std::string& after) { return error_of(parse_epd(rook_mates + after)); };
    CHECK(refusal(" -3 9;") == "the FEN's halfmove clock is '-3', not a whole number");
    CHECK(refusal(" x 9") == "the FEN's halfmove clock is 'x', not a whole number");
    CHECK(refusal(" 0 1 2") == "a FEN has 4 to 6 fields, not 7");
    CHECK(refusal(" c0 \"a; hmvc 150;") == "the string '\"a; hmvc 150;' is never closed");
    CHECK(refusal(" 0 1 " + rook_mates) == "the line holds more than one position");
    for (const char* moves : {" moves a1a8", " 0 1 1. Ra8#", " 0 1 Ra8#"})
        CHECK(refusal(moves).starts_with("moves follow the FEN"));
}

TEST_CASE("a FEN within a game's tags or comments is not an entry of its own") {
    CHECK(entry_kinds("[FEN \"" + rook_mates + "\"]\n1. Kd1 {" + rook_mates + "\n" + rook_mates + "}\n$1 ; " +
                      rook_mates + "\n1/2-1/2\n1. e4 ; " + rook_mates) == "GG");
}

TEST_CASE("free text is a title only above the file's first entry or a game") {
    CHECK(entry_kinds("https://a.org/b/c/d\n" + rook_mates + "\ntext\n" + rook_mates) == "RPUP");
    CHECK(entry_kinds("1997.05.11 New York\n1. e4 *\n2nd game\n1. d4 *\ntext") == "RGRGU");
    CHECK(entry_kinds("text") == "U");
    for (const char* damaged : {"8/8/8 w - -\n", "rnbqkbnr w KQkq -\n", "startpos\n"})
        CHECK(entry_kinds(damaged + rook_mates) == "UP");
    CHECK(entry_kinds(repeated("text\n", 60) + rook_mates) == std::string(60, 'U') + 'P');
}

TEST_CASE("positions come from games too, for as long as they are wanted") {
    std::vector<Position> seen;
    const auto read = [&](const std::string& text, std::size_t plies) {
        std::istringstream input(text);
        const auto keep = [&](const Position& position) { return seen.push_back(position), seen.size() < 2; };
        return read_positions(input, "it", keep, plies);
    };
    CHECK(error_of(read("# none", 1)) == "it holds no position");
    CHECK(error_of(read("\n1. e4 e4", all_plies)).starts_with("it, line 2: 1... e4 is illegal"));
    unwrap(read("e4 e5 Nf3 * d4 * Ke2 *", 2));
    CHECK(seen == std::vector{game_of(start_fen, "e4 e5").position(), game_of(start_fen, "d4").position()});
}

}  // namespace vancura::test
