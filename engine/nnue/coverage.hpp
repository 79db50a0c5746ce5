#pragma once

#include "chess/attacks.hpp"
#include "support/cpu.hpp"

namespace vancura::nnue {

/// The squares that one side attacks.
struct Coverage {
    EnumTable<PieceType, Bitboard> by{};
    Bitboard once;   ///< or more often
    Bitboard twice;  ///< or more often

    template <class Board>
    VANCURA_HOT Coverage(const Board& board, Color side) {
        const Bitboard occupied = board.occupied();
        add(Pawn, west_attacks(side, board.pieces(side, Pawn)));
        add(Pawn, east_attacks(side, board.pieces(side, Pawn)));
        for (const Square from : board.pieces(side, Knight)) add(Knight, knight_attacks(from));
        for (const Square from : board.pieces(side, Bishop)) add(Bishop, bishop_attacks(from, occupied));
        for (const Square from : board.pieces(side, Rook)) add(Rook, rook_attacks(from, occupied));
        for (const Square from : board.pieces(side, Queen))
            add(Queen, bishop_attacks(from, occupied) | rook_attacks(from, occupied));
        add(King, king_attacks(board.king(side)));
    }

private:
    void add(PieceType type, Bitboard attacks) {
        by[type] |= attacks;
        twice |= once & attacks;
        once |= attacks;
    }
};

}  // namespace vancura::nnue
