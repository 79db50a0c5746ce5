#pragma once

#include "chess/bitboard.hpp"
#include "nnue/shape.hpp"
#include "support/cpu.hpp"

// Which inputs a board turns on. The engine and the trainer both ask here.

namespace vancura::nnue {

/// The board as one side sees it: from its own end, mirrored to put its king on files a to d, and through
/// the inputs of that king's bucket.
class Viewpoint {
public:
    Viewpoint() = default;
    constexpr Viewpoint(const Shape& shape, Color side, Square king)
        : flip_(to_int(side) * (64 + 56) + (file_of(king) >= 4 ? 7 : 0)) {
        const auto seen = static_cast<Square>((to_int(king) ^ flip_) % 64);
        first_input_ = shape.king_buckets[4 * rank_of(seen) + file_of(seen)] * features;
    }

    constexpr int input(Piece piece, Square square) const {
        return first_input_ + ((to_int(piece) * 64 + to_int(square)) ^ flip_);
    }

    /// Calls `visit(input)` for the piece that `board` has on each of the squares.
    template <class Board, class Visit>
    VANCURA_HOT void for_each_input(const Board& board, Bitboard squares, Visit visit) const {
        for (const Square square : squares) visit(input(board.piece_on(square), square));
    }

    static int count(const Shape& shape) { return 4 * shape.king_bucket_count(); }
    /// Tells the viewpoints of a shape apart, and is below their `count`.
    constexpr int index() const { return first_input_ / features * 4 + flip_ / 64 * 2 + flip_ % 2; }

    constexpr bool operator==(const Viewpoint&) const = default;

private:
    std::uint16_t flip_ = 0;  ///< the bits of a feature that change: its colour's, its rank's and its file's
    std::uint16_t first_input_ = 0;
};

}  // namespace vancura::nnue
