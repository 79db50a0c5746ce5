#pragma once

#include "chess/attacks.hpp"
#include "perft/leaves/set_attacks.hpp"

// The attacks of a piece that stands on the same square in every lane, among blockers that differ.

namespace vancura::perft {

/// The lines through a square, less the square itself.
struct alignas(64) SquareLines {
    Bitboard square, flipped_square;
    Bitboard above;  ///< every square that comes after it
    Bitboard east, west, file, diagonal, antidiagonal;

    template <int Axis>
    constexpr Bitboard along() const {
        static_assert(Axis != rank_axis);
        return Axis == file_axis ? file : Axis == diagonal_axis ? diagonal : antidiagonal;
    }
};

inline constexpr auto square_lines = tabulate<Square>([](Square from) {
    return SquareLines{from,
                       relative(Black, from),
                       Bitboard(~std::uint64_t{1} << to_int(from)),
                       ray(from, {1, 0}, {}),
                       ray(from, {-1, 0}, {}),
                       vancura::slide(from, Direction{0, 1}, {}),
                       vancura::slide(from, Direction{1, 1}, {}),
                       vancura::slide(from, Direction{1, -1}, {})};
});

/// Both ways along an axis, up to and including the first blocker.
template <int Axis, class Boards>
VANCURA_HOT Boards sight(const SquareLines& from, const Boards& occupied) {
    const Boards square = Boards::all(from.square);
    if constexpr (Axis == rank_axis) {
        const Boards east = occupied & from.east;
        Boards hidden = occupied & from.west;
        hidden |= hidden >> 1;
        hidden |= hidden >> 2;
        hidden |= hidden >> 4;
        return ((east ^ east.minus(square)) & from.east) | (~(hidden >> 1) & from.west);
    } else {
        // Hyperbola quintessence: a borrow runs up the line, and down it on the flipped board.
        const Boards blockers = occupied & from.along<Axis>();
        const Boards down = blockers.flipped().minus(Boards::all(from.flipped_square)).flipped();
        return (blockers.minus(square) ^ down) & from.along<Axis>();
    }
}

template <PieceType Type, class Boards>
VANCURA_HOT Boards square_attacks(Square from, const Boards& occupied) {
    const SquareLines& lines = square_lines[from];
    if constexpr (Type == Knight) {
        return Boards::all(knight_attacks(from));
    } else if constexpr (Boards::width == 1) {
        return Boards::all(attacks_of(make_piece(White, Type), from, Bitboard(occupied.bits)));
    } else if constexpr (Type == Bishop) {
        return sight<diagonal_axis>(lines, occupied) | sight<antidiagonal_axis>(lines, occupied);
    } else if constexpr (Type == Rook) {
        return sight<rank_axis>(lines, occupied) | sight<file_axis>(lines, occupied);
    } else {
        return square_attacks<Bishop>(from, occupied) | square_attacks<Rook>(from, occupied);
    }
}

}  // namespace vancura::perft
