#include "tests/helpers/positions.hpp"

namespace vancura::test {
namespace {

std::string rewritten(std::string_view fen, Variant variant = Variant::Standard) {
    return to_fen(unwrap(parse_fen(fen, variant)), variant);
}

}  // namespace

TEST_CASE("a FEN may lack its counters, and be spaced loosely") {
    CHECK(rewritten("4k3/8/8/8/8/8/8/4K3 b - -") == "4k3/8/8/8/8/8/8/4K3 b - - 0 1");
    CHECK(rewritten("4k3/8/8/8/8/8/8/4K3 w - - 7") == "4k3/8/8/8/8/8/8/4K3 w - - 7 1");
    CHECK(rewritten(" 4k3/8/8/8/8/8/8/4K3\tW  - - 7 9\r\n") == "4k3/8/8/8/8/8/8/4K3 w - - 7 9");
}

TEST_CASE("a FEN's counters are kept in range") {
    CHECK(position_of("4k3/8/8/8/8/8/8/4K3 w - - 0 0").fullmove_number() == 1);
    const Position late = position_of("4k3/8/8/8/8/8/8/4K3 b - - 99999999999999999999 4000000000", "e8e7");
    CHECK(late.halfmove_clock() == Position::counter_limit);
    CHECK(late.fullmove_number() == Position::counter_limit);
}

TEST_CASE("castling rights are read as KQkq, as X-FEN and as rook files") {
    CHECK(rewritten("r3k2r/8/8/8/8/8/8/R3K2R w HAha -") == "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    CHECK(rewritten("4k3/8/8/8/8/8/8/RR1K1R2 w KQ -", Variant::Chess960) ==
          "4k3/8/8/8/8/8/8/RR1K1R2 w FA - 0 1");
    CHECK(rewritten("4k3/8/8/8/8/8/8/RR1K1R2 w B -", Variant::Chess960) ==
          "4k3/8/8/8/8/8/8/RR1K1R2 w B - 0 1");
    CHECK(has_standard_castling(position_of(kiwipete)));
    CHECK(!has_standard_castling(position_of("4k3/8/8/8/8/8/8/RR1K1R2 w B -")));
}

TEST_CASE("rights that cannot be used are dropped from a FEN") {
    CHECK(rewritten("4k3/8/8/8/8/8/8/3K3R w KQkq -") == "4k3/8/8/8/8/8/8/3K3R w - - 0 1");
    CHECK(rewritten("4k3/8/8/8/4P3/8/8/4K3 b - e3") == "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    CHECK(rewritten("8/8/8/8/k2pP2R/8/8/4K3 b - e3") == "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1");
    CHECK(rewritten("4k3/8/8/8/3pP3/8/8/4K3 b - e3") == "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1");
}

TEST_CASE("a faulty FEN is refused with its cause") {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"", "a FEN has 4 to 6 fields, not 0"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "a FEN has 4 to 6 fields, not 7"},
        {"4k3/8/8/8/8/8/4K3 w - -", "the FEN's board has 7 ranks, not 8"},
        {"4k4/8/8/8/8/8/8/4K3 w - -", "rank 8 of the FEN has more than 8 squares"},
        {"4k3/8/8/8/8/8/8/4K2 w - -", "rank 1 of the FEN has 7 squares, not 8"},
        {"4k3/8/8/8/3X4/8/8/4K3 w - -", "rank 4 of the FEN has an unknown piece in '3X4'"},
        {"4k3/8/8/8/8/8/8/4K3 x - -", "the FEN's side to move is 'x', not w or b"},
        {"4k3/8/8/8/8/8/8/4K3 w Z -", "the FEN's castling rights are 'Z', not KQkq, rook files or -"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "the FEN's en passant field is 'e9', not a square or -"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "the FEN's halfmove clock is '-1', not a whole number"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 x", "the FEN's move number is 'x', not a whole number"},
        {"8/8/8/8/8/8/8/4K3 w - -", "Black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w - -", "White has 2 kings"},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", "a pawn cannot stand on a8, on a back rank"},
        {"8/8/8/8/8/8/4k3/4K3 w - -", "Black is in check with White to move, and a king is never captured"},
    };
    for (const auto& [fen, message] : cases) CHECK(error_of(parse_fen(fen)) == message);
}

}  // namespace vancura::test
