#pragma once

#include "chess/movegen.hpp"

// The last two plies see every position from the side of the mover, "us": we play up the board as White
// does, and "they" reply as Black.

namespace vancura::perft {

/// All of a position that counting needs. The kings are the pieces of no other kind.
template <class Squares>
struct BoardOf {
    Squares ours, theirs;
    Squares pawns, knights, diagonal_sliders, straight_sliders;
    Squares castling_rooks;
    Squares en_passant_victim;  ///< their pawn that has just stepped past one of ours, if any

    VANCURA_HOT Squares occupied() const { return ours | theirs; }
    VANCURA_HOT Squares kings() const {
        return occupied() - (pawns | knights | diagonal_sliders | straight_sliders);
    }
};

using Board = BoardOf<Bitboard>;

/// Calls `visit` with each set of one board and the same set of the other.
template <class First, class Second, class Visit>
VANCURA_HOT void for_each_set(First& first, Second& second, Visit visit) {
    visit(first.ours, second.ours);
    visit(first.theirs, second.theirs);
    visit(first.pawns, second.pawns);
    visit(first.knights, second.knights);
    visit(first.diagonal_sliders, second.diagonal_sliders);
    visit(first.straight_sliders, second.straight_sliders);
    visit(first.castling_rooks, second.castling_rooks);
    visit(first.en_passant_victim, second.en_passant_victim);
}

VANCURA_HOT Board board_seen_by(Color us, const Position& position) {
    const auto turned = [&](Bitboard squares) {
        return us == White ? squares : Bitboard(__builtin_bswap64(squares.bits()));
    };
    const bool can_take = us == position.side_to_move() && position.en_passant() != Square::None;
    return {turned(position.pieces(us)),
            turned(position.pieces(!us)),
            turned(position.pieces(Pawn)),
            turned(position.pieces(Knight)),
            turned(position.diagonal_sliders()),
            turned(position.straight_sliders()),
            turned(position.castling_rooks()),
            can_take ? turned(position.en_passant() - forward(us)) : Bitboard()};
}

/// The board after a legal move of theirs, whose squares are those of the position that `us` saw.
VANCURA_HOT Board after_their_move(const Board& board, Move move, Color us) {
    const auto seen = [&](Square square) { return Bitboard(relative(us, square)); };
    const Bitboard from = seen(move.from());
    const Bitboard to = seen(move.to());
    const int distance = to_int(relative(us, move.to())) - to_int(relative(us, move.from()));
    const auto carried = [&](Bitboard squares) {
        return (squares - (from | to)) | (squares & from).stepped(distance);
    };

    const Bitboard our_pawns = board.ours & board.pawns;
    const Bitboard passing_squares = pawn_set_attacks(White, our_pawns).stepped(-8);
    const Bitboard lost_rights = board.kings() & from ? rank_squares(7) : from;
    Board next{board.ours - to,
               board.theirs ^ from ^ to,
               carried(board.pawns),
               carried(board.knights),
               carried(board.diagonal_sliders),
               carried(board.straight_sliders),
               board.castling_rooks - (lost_rights | to),
               Bitboard((board.pawns & from).bits() >> 16) & to & passing_squares};
    if (move.kind() == Move::Kind::Normal) [[likely]]
        return next;

    if (move.is_en_passant()) {
        next.ours -= seen(move.en_passant_victim());
        next.pawns -= seen(move.en_passant_victim());
    } else if (move.is_castling()) {
        next.theirs = (board.theirs - (from | to)) | seen(move.castled_king()) | seen(move.castled_rook());
        next.straight_sliders |= seen(move.castled_rook());
    } else {
        next.pawns -= to;
        if (move.promotion() == Knight) next.knights |= to;
        if (move.promotion() == Bishop || move.promotion() == Queen) next.diagonal_sliders |= to;
        if (move.promotion() == Rook || move.promotion() == Queen) next.straight_sliders |= to;
    }
    return next;
}

/// The squares that matter to one castling.
struct Castling {
    Bitboard rook;
    Bitboard clear;  ///< must be empty
    Bitboard safe;   ///< must not be attacked
    Bitboard king_change, rook_change;
};

using Castlings = FixedVector<Castling, 2>;

/// `side` is `board.ours` or `board.theirs`.
VANCURA_HOT void find_castlings(const Board& board, Bitboard side, Castlings& castlings) {
    const Square king = (board.kings() & side).first();
    castlings.clear();
    for (const Square rook : board.castling_rooks& side) {
        const Move move(king, rook, Move::Kind::Castling);
        const Bitboard king_path = castling_king_path(move);
        const Bitboard rook_path = between(rook, move.castled_rook()) | move.castled_rook();
        castlings.push_back({rook, (king_path | rook_path) - king - rook, king_path | king,
                             Bitboard(king) ^ move.castled_king(), Bitboard(rook) ^ move.castled_rook()});
    }
}

}  // namespace vancura::perft
