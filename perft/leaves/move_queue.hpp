#pragma once

#include "perft/leaves/board.hpp"
#include "perft/leaves/lanes.hpp"

namespace vancura::perft {

/// Moves of ours, as the squares that each toggles in each of our sets. Taking them out leaves it all empty,
/// so that a lane past the last move is a pass.
struct alignas(64) MoveQueue {
    static constexpr std::size_t widest_vector = 8;
    using Column = std::array<Bitboard, max_moves + widest_vector>;

    Column pawns, knights, diagonal_sliders, straight_sliders, king;
    Column taken_en_passant;

    /// A queen has two columns, and every other piece has the same one twice.
    template <PieceType Type>
    VANCURA_HOT std::array<Column*, 2> columns_of() {
        if constexpr (Type == Queen) return {&diagonal_sliders, &straight_sliders};
        Column* column = &king;
        if constexpr (Type == Pawn) column = &pawns;
        if constexpr (Type == Knight) column = &knights;
        if constexpr (Type == Bishop) column = &diagonal_sliders;
        if constexpr (Type == Rook) column = &straight_sliders;
        return {column, column};
    }

    template <class Boards>
    VANCURA_HOT static Boards take(Column& column, int first) {
        const Boards changes = Boards::load(&column[first]);
        Boards().store(&column[first]);
        return changes;
    }
};

}  // namespace vancura::perft
