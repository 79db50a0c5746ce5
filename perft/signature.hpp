#pragma once

#include <array>
#include <cstdint>

#include "chess/position.hpp"
#include "perft/count.hpp"
#include "perft/leaves/board.hpp"

namespace vancura::perft {

/// The NH hash of up to five pairs of words: a sum of full products of salted words.
template <std::size_t Size>
VANCURA_HOT std::uint64_t signature_of(const std::array<Bitboard, Size>& words) {
    constexpr auto salts = [] {
        Random random(1);
        std::array<std::uint64_t, Size> values{};
        for (auto& value : values) value = random.next();
        return values;
    }();
    Count sum = 0;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < Size; i += 2) {
        sum += Count{words[i].bits() + salts[i]} * (words[i + 1].bits() + salts[i + 1]);
    }
    return static_cast<std::uint64_t>(sum) + scramble(static_cast<std::uint64_t>(sum >> 64));
}

/// A second 64-bit hash of a position, independent of its Zobrist key. The key alone would be too short
/// for deep counts; docs/perft.md has the arithmetic.
VANCURA_HOT std::uint64_t signature(const Position& position) {
    const Bitboard turn(2 * to_int(position.en_passant()) + to_int(position.side_to_move()));
    return signature_of<10>({position.pieces(White), position.pieces(Black), position.pieces(Pawn),
                             position.pieces(Knight), position.pieces(Bishop), position.pieces(Rook),
                             position.pieces(Queen), position.castling_rooks(), turn, Bitboard()});
}

VANCURA_HOT std::uint64_t signature(const Board& board) {
    return signature_of<8>({board.ours, board.theirs, board.pawns, board.knights, board.diagonal_sliders,
                            board.straight_sliders, board.castling_rooks, board.en_passant_victim});
}

/// Stands in for the Zobrist key, which a board does not keep.
VANCURA_HOT Key key_of(const Board& board) {
    const auto folded = [](std::uint64_t bits, std::uint64_t factor) {
        const Count product = Count{bits} * factor;
        return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    };
    const std::uint64_t kinds = board.pawns.bits() + 3 * board.knights.bits() +
                                5 * board.diagonal_sliders.bits() + 9 * board.straight_sliders.bits();
    return Key{scramble(folded(board.ours.bits(), 0xa3b195354a39b70d) +
                        folded(board.theirs.bits(), 0x1b03738712fad5c9) + kinds)};
}

}  // namespace vancura::perft
