#include "game/odds.hpp"

#include "chess/names.hpp"
#include "support/text.hpp"

namespace vancura {

Result<Position> with_odds(const Position& position, Color giver, std::string_view pieces) {
    std::string list(pieces);
    std::ranges::replace(list, ',', ' ');
    if (trim(list).empty()) return Error{"odds need a piece, such as knight"};
    Setup setup = position.to_setup();
    Bitboard left = position.pieces(giver) - position.pieces(King);
    for (const std::string_view word : split_words(list)) {
        const auto* const type = std::ranges::find_if(
            all<PieceType>, [&](PieceType one) { return equal_ignoring_case(word, name(one)); });
        if (type == all<PieceType>.end() || *type == King)
            return Error{"odds are a queen, rook, bishop, knight or pawn, not " + quote(word)};
        Bitboard choice = left & position.pieces(*type);
        if (!choice) return Error{name(giver) + " has no " + name(*type) + " left to give"};
        if (const Bitboard customary = choice & file_squares(5); *type == Pawn && customary)
            choice = customary;
        setup.board[choice.first()] = Piece::None;
        setup.castling_rooks -= choice.first();
        left -= choice.first();
    }
    return Position::from_setup(setup);
}

}  // namespace vancura
