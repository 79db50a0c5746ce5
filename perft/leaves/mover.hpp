#pragma once

#include "perft/leaves/board.hpp"
#include "perft/leaves/square_attacks.hpp"

// The legal moves of a side whose pieces stand on the same squares in every lane, unless they have been
// taken.

namespace vancura::perft {

/// What the other side's pieces do to a king.
template <class Boards>
struct Threats {
    Boards danger;  ///< the king does not shield the squares behind it
    Boards checkers;
    Boards
        lines;  ///< seen by both the king and a slider: the gap of a check, or a piece that shields the king

    /// `up` and `down` are the sliders' attacks along the axis, through the king.
    template <int Axis>
    VANCURA_HOT void add_sliders(const SquareLines& king, const Boards& sliders, const Boards& up,
                                 const Boards& down, const Boards& occupied) {
        const Boards seen = sight<Axis>(king, occupied);
        danger |= up | down;
        checkers |= seen & sliders;
        lines |= seen & (up ^ ((up ^ down) & king.above));
    }

    /// Where a piece other than the king must land.
    VANCURA_HOT Boards answers(const Boards& occupied) const {
        const Boards barred = ~(checkers | (lines - occupied));
        return (~barred.where(checkers)).unless(checkers.without_first());
    }
};

template <class Boards>
struct PawnMoves {
    Boards steps, double_steps, diagonal_captures, antidiagonal_captures;
};

/// A side to move, and all that limits it.
template <Color Side, class Boards>
struct Mover {
    Square king;
    Boards own, enemies, occupied;
    Boards lines;
    Boards answers;

    template <PieceType Type>
    VANCURA_HOT Boards piece_moves(Square from) const {
        const Bitboard square = square_lines[from].square;
        const Boards moves = square_attacks<Type>(from, occupied) & (answers - own);
        if constexpr (Type == Knight) {
            return moves.where((own - lines) & square);
        } else {
            const Boards off_pin = moves - line_through(king, from);
            return (moves ^ off_pin.where(lines & square)).where(own & square);
        }
    }

    /// All but en passant.
    VANCURA_HOT PawnMoves<Boards> pawn_moves(const Boards& pawns) const {
        const Boards steps = advance<Side, file_axis>(free_along<file_axis>(pawns)) - occupied;
        const Boards double_steps =
            advance<Side, file_axis>(steps & opaque(masks).third_rank[Side]) - occupied;
        const Boards victims = enemies & answers;
        return {steps & answers, double_steps & answers,
                advance<Side, diagonal_axis>(free_along<diagonal_axis>(pawns)) & victims,
                advance<Side, antidiagonal_axis>(free_along<antidiagonal_axis>(pawns)) & victims};
    }

    template <int Axis>
    VANCURA_HOT Boards free_along(const Boards& pieces) const {
        return pieces - (lines - square_lines[king].along<Axis>());
    }
};

/// Calls `visit.operator()<Type>(square)` for each knight, bishop, rook and queen among `pieces`.
template <class Visit>
VANCURA_HOT void for_each_piece(const Board& board, Bitboard pieces, Visit visit) {
    const Bitboard diagonal = board.diagonal_sliders & pieces;
    const Bitboard straight = board.straight_sliders & pieces;
    for (const Square from : board.knights& pieces) visit.template operator()<Knight>(from);
    for (const Square from : diagonal - straight) visit.template operator()<Bishop>(from);
    for (const Square from : straight - diagonal) visit.template operator()<Rook>(from);
    for (const Square from : diagonal& straight) visit.template operator()<Queen>(from);
}

}  // namespace vancura::perft
