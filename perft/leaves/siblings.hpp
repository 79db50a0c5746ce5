#pragma once

#include "perft/leaves/board.hpp"
#include "perft/leaves/set_attacks.hpp"

namespace vancura::perft {

/// What holds for all the boards that one move of theirs can make from a parent: our pieces stay where they
/// are, unless they are taken, and nobody gains a right to castle.
struct Siblings {
    Board parent;
    Square our_king;
    Castlings our_castlings, their_castlings;
    Bitboard their_castling_paths;
    bool promotes;  ///< we have a pawn on the seventh rank
    /// What we may have after our move, and where it may attack.
    bool has_diagonal_sliders, has_straight_sliders;
    Bitboard knight_range, king_range;

    VANCURA_HOT void describe_children_of(const Board& board) {
        using One = Lanes<cpu::Portable>;
        parent = board;
        our_king = (board.kings() & board.ours).first();
        find_castlings(board, board.ours, our_castlings);
        find_castlings(board, board.theirs, their_castlings);
        their_castling_paths = {};
        for (const Castling& castling : their_castlings) their_castling_paths |= castling.safe;
        promotes = static_cast<bool>(board.ours & board.pawns & rank_squares(6));
        has_diagonal_sliders = promotes || (board.ours & board.diagonal_sliders);
        has_straight_sliders = promotes || (board.ours & board.straight_sliders);

        One knights = One::all(board.ours & board.knights);
        knights |= knight_set_attacks(knights) | (promotes ? rank_squares(7) : Bitboard());
        knight_range = Bitboard(knight_set_attacks(knights).bits);
        Bitboard kings = king_attacks(our_king);
        for (const Castling& castling : our_castlings) kings |= castling.king_change;
        king_range = Bitboard(king_set_attacks(One::all(kings)).bits);
    }
};

}  // namespace vancura::perft
