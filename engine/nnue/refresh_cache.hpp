#pragma once

#include <optional>
#include <vector>

#include "chess/position.hpp"
#include "nnue/kernels/avx512.hpp"
#include "nnue/kernels/neon.hpp"
#include "nnue/kernels/portable.hpp"
#include "nnue/network.hpp"
#include "support/fixed_vector.hpp"

namespace vancura::nnue {

/// Keeps the last accumulator of each viewpoint, with its board. A king that changes the viewpoint changes
/// every input, but an accumulator refresh from here costs only the pieces that differ from that board.
class RefreshCache {
public:
    explicit RefreshCache(const Network& network)
        : boards_(Viewpoint::count(network.shape())), accumulators_(boards_.size() * network.blocks()) {
        for (std::size_t i = 0; i < boards_.size(); ++i)
            std::copy_n(network.hidden_bias(), network.blocks(), &accumulators_[i * network.blocks()]);
    }

    /// The accumulator of a position, until the next call. `table` is always of the network that the cache
    /// was made for.
    template <class Cpu, class AnyBlock>
    VANCURA_HOT const Block* refresh(RowTable<AnyBlock> table, Viewpoint viewpoint,
                                     const Position& position) {
        std::optional<Position>& before = boards_[viewpoint.index()];
        const Bitboard changed = before ? differences(*before, position) : all_squares;
        FixedVector<const AnyBlock*, 64> added;
        FixedVector<const AnyBlock*, 64> removed;
        const auto collect = [&](const Position& board, auto& rows) {
            viewpoint.for_each_input(board, board.occupied() & changed,
                                     [&](int input) { rows.push_back(table[input]); });
        };
        collect(position, added);
        if (before) collect(*before, removed);
        before = position;

        const int blocks = table.blocks;
        Block* const sum = &accumulators_[viewpoint.index() * blocks];
        std::size_t i = 0;
        for (; i + 2 <= std::min(added.size(), removed.size()); i += 2) {
            Kernels<Cpu>::update(sum, sum, std::array{added[i], added[i + 1]},
                                 std::array{removed[i], removed[i + 1]}, blocks);
        }
        if (i < std::min(added.size(), removed.size())) {
            Kernels<Cpu>::update(sum, sum, std::array{added[i]}, std::array{removed[i]}, blocks);
            ++i;
        }
        for (std::size_t j = i; j < removed.size(); ++j)
            Kernels<Cpu>::update(sum, sum, Rows<0>{}, std::array{removed[j]}, blocks);
        for (; i < added.size(); ++i) Kernels<Cpu>::update(sum, sum, std::array{added[i]}, Rows<0>{}, blocks);
        return sum;
    }

private:
    static Bitboard differences(const Position& a, const Position& b) {
        Bitboard squares = a.pieces(White) ^ b.pieces(White);
        for (const PieceType type : all<PieceType>) squares |= a.pieces(type) ^ b.pieces(type);
        return squares;
    }

    std::vector<std::optional<Position>> boards_;
    std::vector<Block> accumulators_;
};

}  // namespace vancura::nnue
