#include "chess/diagram.hpp"
#include "chess/names.hpp"
#include "tests/helpers/positions.hpp"

// Rules 1 to 16 of docs/rules.md. The rest are in tests/game.

namespace vancura::test {
namespace {

/// Where the piece on a square can go, as "a1 b2".
std::string destinations(std::string_view fen, Square from) {
    Bitboard squares;
    for (const Move move : legal_moves(position_of(fen))) {
        if (move.from() == from) squares |= move.to();
    }
    std::string text;
    for (const Square square : squares) text += (text.empty() ? "" : " ") + name(square);
    return text;
}

/// The reason given for refusing a move.
std::string refusal(const Position& position, std::string_view move) {
    const std::string message = error_of(parse_uci_move(position, move));
    const std::string prefix = "illegal move " + std::string(move) + ": ";
    REQUIRE(message.starts_with(prefix));
    return message.substr(prefix.size());
}

std::string refusal(std::string_view fen, std::string_view move) { return refusal(position_of(fen), move); }

std::string board_after(std::string_view fen, std::string_view moves) {
    const std::string text = to_fen(position_of(fen, moves));
    return text.substr(0, text.find(' '));
}

constexpr std::string_view free_to_castle = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

}  // namespace

TEST_CASE("rule 1: sixteen pieces a side, on a board with a light h1") {
    const Position start = Position::start();
    constexpr EnumTable<PieceType, int> counts{{8, 2, 2, 2, 1, 1}};
    for (const Color color : all<Color>) {
        for (const PieceType type : all<PieceType>) CHECK(start.pieces(color, type).count() == counts[type]);
    }
    CHECK(is_light(Square::H1));
    CHECK(light_squares.contains(Square::H1));
    CHECK(contains(diagram(position_of("4k3/8/8/8/8/8/8/4K3 w - -")), "1  : . : . K . : .\n"));
}

TEST_CASE("rule 2: the starting array") {
    CHECK(to_fen(Position::start()) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    CHECK(to_fen(unwrap(Position::from_setup(starting_setup(0, 959))), Variant::Chess960) ==
          "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFca - 0 1");
}

TEST_CASE("rule 3: White moves first, then turns alternate") {
    CHECK(refusal(start_fen, "e7e5") == "it is White's turn, and the pawn on e7 is Black's");
    CHECK(refusal(position_of(start_fen, "e2e4"), "d2d4") ==
          "it is Black's turn, and the pawn on d2 is White's");
    CHECK(position_of(start_fen, "e2e4 e7e5").side_to_move() == White);
}

TEST_CASE("rule 4: nobody may pass") {
    CHECK(refusal(start_fen, "0000") == "nobody may pass");
    CHECK(refusal(start_fen, "e1e1") == "nobody may pass");
    CHECK(refusal(start_fen, "e4e5") == "there is no piece on e4");
}

TEST_CASE("rule 5: only knights jump, and a captor takes its victim's square") {
    CHECK(destinations(start_fen, Square::B1) == "a3 c3");
    CHECK(refusal(start_fen, "a1a3") == "only knights jump, and the pawn on a2 is in the way");
    CHECK(refusal(start_fen, "b1d2") == "the pawn on d2 is White's own and cannot be captured");
    CHECK(board_after("n3k3/8/8/8/8/8/8/R3K3 w - -", "a1a8") == "R3k3/8/8/8/8/8/8/4K3");
}

TEST_CASE("rule 6: kings are checked, never captured") {
    CHECK(position_of("R3k3/8/8/8/8/8/8/4K3 b - -").in_check());
    CHECK(error_of(parse_fen("R3k3/8/8/8/8/8/8/4K3 w - -")) ==
          "Black is in check with White to move, and a king is never captured");
}

TEST_CASE("rule 7: the king steps one square in any direction") {
    CHECK(destinations("7k/8/8/8/3K4/8/8/8 w - -", Square::D4) == "c3 d3 e3 c4 e4 c5 d5 e5");
    CHECK(refusal("7k/8/8/8/3K4/8/8/8 w - -", "d4d6") == "the king steps only one square");
}

TEST_CASE("rule 8: rooks, bishops and queens slide") {
    constexpr std::string_view rook = "7k/8/8/8/8/p7/8/R2K4 w - -";
    constexpr std::string_view bishop = "7k/8/8/8/3p4/8/8/B2K4 w - -";
    constexpr std::string_view queen = "7k/8/8/8/3p4/p7/8/Q2K4 w - -";
    CHECK(destinations(rook, Square::A1) == "b1 c1 a2 a3");
    CHECK(destinations(bishop, Square::A1) == "b2 c3 d4");
    CHECK(destinations(queen, Square::A1) == "b1 c1 a2 b2 a3 c3 d4");
    CHECK(refusal(rook, "a1b2") == "a rook moves only along ranks and files");
    CHECK(refusal(bishop, "a1a2") == "a bishop moves only along diagonals");
    CHECK(refusal(queen, "a1b3") == "a queen moves only along ranks, files and diagonals");
}

TEST_CASE("rule 9: knights move two squares one way and one across") {
    CHECK(destinations("7k/8/8/8/3N4/8/8/7K w - -", Square::D4) == "c2 e2 b3 f3 b5 f5 c6 e6");
    CHECK(refusal(start_fen, "g1g3") == "a knight moves two squares one way and one square across");
}

TEST_CASE("rule 10: pawns step forward onto empty squares, two at first") {
    constexpr std::string_view fen = "7k/8/8/8/1n6/n3P3/PP6/7K w - -";
    CHECK(destinations(start_fen, Square::E2) == "e3 e4");
    CHECK(refusal(fen, "e3e5") == "a pawn may advance two squares only on its first move");
    CHECK(refusal(fen, "e3e2") == "a pawn moves only forward");
    CHECK(refusal(fen, "a2a4") ==
          "a pawn advances only over empty squares, and the knight on a3 is in the way");
    CHECK(refusal(fen, "b2b4") ==
          "a pawn advances only over empty squares, and the knight on b4 is in the way");
}

TEST_CASE("rule 11: pawns capture diagonally, and move there only to capture") {
    CHECK(destinations("7k/8/8/2ppp3/3P4/8/8/7K w - -", Square::D4) == "c5 e5");
    CHECK(refusal(start_fen, "e2d3") == "a pawn moves diagonally only to capture, and d3 is empty");
}

TEST_CASE("rule 12: en passant, on the very next move only") {
    constexpr std::string_view fen = "7k/3p4/8/4P3/8/8/8/7K b - -";
    CHECK(board_after(fen, "d7d5 e5d6") == "7k/8/3P4/8/8/8/8/7K");
    CHECK(refusal(position_of(fen, "d7d5 h1h2 h8h7"), "e5d6") ==
          "en passant is allowed only on the move right after a pawn's double step");
    CHECK(refusal(position_of("7k/3p4/8/K3P2r/8/8/8/8 b - -", "d7d5"), "e5d6") ==
          "taking en passant would leave the king in check");
}

TEST_CASE("rule 13: a pawn on the last rank becomes a queen, rook, bishop or knight") {
    constexpr std::string_view fen = "8/P7/8/7k/8/8/8/QRBN3K w - -";
    for (const char piece : {'Q', 'R', 'B', 'N'})
        CHECK(board_after(fen, std::string("a7a8") + to_lower(piece)).front() == piece);
    for (const std::string_view move : {"a7a8", "a7a8k", "a7a8p"})
        CHECK(refusal(fen, move) ==
              "a pawn that reaches the last rank must become a queen, rook, bishop or knight");
    CHECK(refusal(start_fen, "e2e4q") == "only a pawn that reaches the last rank promotes");
}

TEST_CASE("rule 14: castling needs an unmoved king and rook, and empty squares") {
    CHECK(board_after(free_to_castle, "e1g1 e8c8") == "2kr3r/8/8/8/8/8/8/R4RK1");
    CHECK(board_after("4k3/8/8/8/8/8/8/5KR1 w G -", "f1g1") == "4k3/8/8/8/8/8/8/5RK1");
    CHECK(refusal(position_of(free_to_castle, "h1h2 a8a7 h2h1 a7a8"), "e1g1") ==
          "White has no right to castle kingside: neither the king nor that rook may have moved");
    CHECK(refusal(position_of(free_to_castle, "e1e2 a8a7 e2e1 a7a8"), "e1c1") ==
          "White has no right to castle queenside: neither the king nor that rook may have moved");
    CHECK(refusal("4k3/8/8/8/8/8/8/RN2K3 w Q -", "e1c1") ==
          "castling needs empty squares, and the knight on b1 is in the way");
}

TEST_CASE("rule 15: the king may not castle out of, through or into check, but the rook may be attacked") {
    CHECK(refusal("k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1") == "the king may not castle out of check");
    CHECK(refusal("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1") == "the king would cross f1, which is attacked");
    CHECK(refusal("k5r1/8/8/8/8/8/8/4K2R w K -", "e1g1") == "the king would castle into check on g1");
    CHECK(board_after("rr5k/8/8/8/8/8/8/R3K3 w Q -", "e1c1") == "rr5k/8/8/8/8/8/8/2KR4");
}

TEST_CASE("rule 16: a check must be answered, and no move may leave one's king attacked") {
    constexpr std::string_view checked = "R3r2k/8/8/8/8/8/P7/3NK3 w - -";
    CHECK(destinations(checked, Square::E1) == "f1 d2 f2");
    CHECK(destinations(checked, Square::A8) == "e8");
    CHECK(destinations(checked, Square::D1) == "e3");
    CHECK(refusal(checked, "a2a3") == "the check from the rook on e8 must be answered");
    CHECK(refusal(checked, "e1e2") == "the king would be in check on e2 from the rook on e8");
    CHECK(refusal("4r2k/8/8/8/8/8/4N3/4K3 w - -", "e2c3") ==
          "the knight on e2 is pinned to its king by the rook on e8");
}

}  // namespace vancura::test
