#pragma once

#include <algorithm>
#include <array>

#include "chess/bitboard.hpp"

// The shapes of moves, worked out step by step. Hot code uses the tables built from them in attacks.hpp.

namespace vancura {

struct Direction {
    int files;
    int ranks;

    constexpr Direction operator-() const { return {-files, -ranks}; }
};

/// The two lines that a slider moves along, one direction for each.
using SliderAxes = std::array<Direction, 2>;
inline constexpr SliderAxes rook_axes{{{1, 0}, {0, 1}}};
inline constexpr SliderAxes bishop_axes{{{1, 1}, {1, -1}}};

/// `Square::None` off the board.
constexpr Square neighbour(Square from, Direction direction) {
    const int file = file_of(from) + direction.files;
    const int rank = rank_of(from) + direction.ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? make_square(file, rank) : Square::None;
}

/// The squares from `from` outwards, up to and including the first occupied one.
constexpr Bitboard ray(Square from, Direction direction, Bitboard occupied) {
    Bitboard squares;
    for (Square to = neighbour(from, direction); to != Square::None; to = neighbour(to, direction)) {
        squares |= to;
        if (occupied.contains(to)) break;
    }
    return squares;
}

constexpr Bitboard slide(Square from, Direction axis, Bitboard occupied) {
    return ray(from, axis, occupied) | ray(from, -axis, occupied);
}

constexpr Bitboard slide(Square from, const SliderAxes& axes, Bitboard occupied) {
    return slide(from, axes[0], occupied) | slide(from, axes[1], occupied);
}

/// The squares where a piece can cut a slide short: the last square of a ray hides nothing.
constexpr Bitboard blocker_mask(Square from, Direction axis) {
    const Bitboard edge_files = axis.files != 0 ? file_squares(0) | file_squares(7) : Bitboard();
    const Bitboard edge_ranks = axis.ranks != 0 ? back_ranks : Bitboard();
    return slide(from, axis, Bitboard()) - edge_files - edge_ranks;
}

constexpr Bitboard blocker_mask(Square from, const SliderAxes& axes) {
    return blocker_mask(from, axes[0]) | blocker_mask(from, axes[1]);
}

template <class Visit>
constexpr void for_each_subset(Bitboard set, Visit visit) {
    Bitboard subset;
    do {
        visit(subset);
        subset = Bitboard(subset.bits() - set.bits()) & set;
    } while (subset);
}

constexpr int file_distance(Square a, Square b) {
    return std::max(file_of(a), file_of(b)) - std::min(file_of(a), file_of(b));
}

constexpr int rank_distance(Square a, Square b) {
    return std::max(rank_of(a), rank_of(b)) - std::min(rank_of(a), rank_of(b));
}

/// In king moves.
constexpr int distance(Square a, Square b) { return std::max(file_distance(a, b), rank_distance(a, b)); }

}  // namespace vancura
