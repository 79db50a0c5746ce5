#pragma once

#include "chess/attacks.hpp"
#include "support/cpu.hpp"

namespace vancura {

/// The squares that one side attacks.
struct Coverage {
    EnumTable<PieceType, Bitboard> by{};
    Bitboard once;   ///< or more often
    Bitboard twice;  ///< or more often

    template <class Board>
    VANCURA_HOT Coverage(const Board& board, Color side) {
        cover(board, side, [](Bitboard /*attacks*/) {});
    }

protected:
    Coverage() = default;

    /// Also calls `visit(attacks)` for each piece other than a pawn or the king.
    template <class Board, class Visit>
    VANCURA_HOT void cover(const Board& board, Color side, Visit visit) {
        const Bitboard occupied = board.occupied();
        const auto add_piece = [&](PieceType type, Bitboard attacks) VANCURA_HOT_LAMBDA {
            add(type, attacks);
            visit(attacks);
        };
        add(Pawn, west_attacks(side, board.pieces(side, Pawn)));
        add(Pawn, east_attacks(side, board.pieces(side, Pawn)));
        for (const Square from : board.pieces(side, Knight)) add_piece(Knight, knight_attacks(from));
        for (const Square from : board.pieces(side, Bishop))
            add_piece(Bishop, bishop_attacks(from, occupied));
        for (const Square from : board.pieces(side, Rook)) add_piece(Rook, rook_attacks(from, occupied));
        for (const Square from : board.pieces(side, Queen))
            add_piece(Queen, bishop_attacks(from, occupied) | rook_attacks(from, occupied));
        add(King, king_attacks(board.king(side)));
    }

private:
    void add(PieceType type, Bitboard attacks) {
        by[type] |= attacks;
        twice |= once & attacks;
        once |= attacks;
    }
};

}  // namespace vancura
