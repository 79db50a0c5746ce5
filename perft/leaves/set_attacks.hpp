#pragma once

#include "perft/leaves/lanes.hpp"

// The attacks of whole sets of pieces, by shifts alone, so the pieces may stand anywhere in each lane.

namespace vancura::perft {

/// The four lines through a square, each named by its step toward h8.
inline constexpr int rank_axis = 1, file_axis = 8, diagonal_axis = 9, antidiagonal_axis = 7;

/// The masks that hot code loads, through `opaque`.
inline constexpr struct Masks {
    Bitboard h_file = file_squares(7);
    Bitboard not_a_file = ~file_squares(0);
    Bitboard not_h_file = ~file_squares(7);
    Bitboard not_ab_files = ~(file_squares(0) | file_squares(1));
    Bitboard not_gh_files = ~(file_squares(6) | file_squares(7));
    EnumTable<Color, Bitboard> third_rank{{rank_squares(2), rank_squares(5)}};
} masks;

template <int Step, class Boards>
VANCURA_HOT Boards shifted(const Boards& squares) {
    if constexpr (Step > 0) {
        return squares << Step;
    } else {
        return squares >> -Step;
    }
}

/// Those of the squares where such a step can end without having wrapped round the edge.
template <int Step, class Boards>
VANCURA_HOT Boards unwrapped(const Boards& squares) {
    if constexpr (Step % 8 == 0) {
        return squares;
    } else {
        return squares & ((Step & 7) == 1 ? opaque(masks).not_a_file : opaque(masks).not_h_file);
    }
}

template <int Step, class Boards>
VANCURA_HOT Boards step(const Boards& squares) {
    return unwrapped<Step>(shifted<Step>(squares));
}

/// What sliders attack in one direction, by a Kogge-Stone fill. Fills over the same empty squares share
/// almost half of their work.
template <int Step, class Boards>
VANCURA_HOT Boards slide(const Boards& sliders, const Boards& empty) {
    if constexpr (Step == rank_axis) {
        // Toward the h-file, the borrow of a subtraction does the sliding.
        const Boards stops = ~empty | sliders | opaque(masks).h_file;
        return stops ^ stops.minus(step<Step>(sliders));
    } else {
        const Boards open_1 = unwrapped<Step>(empty);
        const Boards open_2 = open_1 & shifted<Step>(open_1);
        const Boards open_4 = open_2 & shifted<2 * Step>(open_2);
        Boards reached = sliders | (open_1 & shifted<Step>(sliders));
        reached |= open_2 & shifted<2 * Step>(reached);
        return step<Step>(reached | (open_4 & shifted<4 * Step>(reached)));
    }
}

/// One step along an axis, the way that a side's pawns go.
template <Color Side, int Axis, class Boards>
VANCURA_HOT Boards advance(const Boards& pawns) {
    return step < Side == White ? Axis : -Axis > (pawns);
}

template <class Boards>
VANCURA_HOT Boards beside(const Boards& squares) {
    return step<rank_axis>(squares) | step<-rank_axis>(squares);
}

template <Color Side, class Boards>
VANCURA_HOT Boards pawn_set_attacks(const Boards& pawns) {
    return advance<Side, diagonal_axis>(pawns) | advance<Side, antidiagonal_axis>(pawns);
}

template <class Boards>
VANCURA_HOT Boards knight_set_attacks(const Boards& knights) {
    const Boards one_file = beside(knights);
    const Boards two_files =
        ((knights << 2) & opaque(masks).not_ab_files) | ((knights >> 2) & opaque(masks).not_gh_files);
    return one_file << 16 | one_file >> 16 | two_files << 8 | two_files >> 8;
}

/// Includes the kings' own squares.
template <class Boards>
VANCURA_HOT Boards king_set_attacks(const Boards& kings) {
    const Boards row = kings | beside(kings);
    return row | row << 8 | row >> 8;
}

}  // namespace vancura::perft
