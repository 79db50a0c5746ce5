#pragma once

#include <algorithm>

#include "chess/move.hpp"
#include "support/cpu.hpp"

namespace vancura::search {

/// Moves with scores, handed out best first. Most nodes want only a few, so nothing is sorted: each is found
/// by a scan that compiles to a few vector instructions.
class RankedMoves {
public:
    RankedMoves() {}  // NOLINT(modernize-use-equals-default): `= default` would zero the storage on `{}`

    /// Replaces the moves by those that `generate(add)` gives to `add(move, score)`. Scores are within a
    /// million.
    template <class Generate>
    VANCURA_HOT void fill(Generate generate) {
        std::uint32_t size = 0;
        generate([&](Move move, int score) {
            keys_[size] = static_cast<std::uint32_t>(score + (1 << 20)) * index_range + size;
            moves_[size++] = move;
        });
        std::fill_n(&keys_[size], lanes, 0);
        size_ = left_ = size;
        best_ = best_up_to(UINT32_MAX);
    }

    bool empty() const { return left_ == 0; }

    /// Once none is left, the last that was taken.
    Move best() const { return moves_[best_ % index_range]; }

    VANCURA_HOT Move take_best() {
        const Move move = best();
        if (--left_ != 0) best_ = best_up_to(best_ - 1);
        return move;
    }

private:
    VANCURA_HOT std::uint32_t best_up_to(std::uint32_t ceiling) const {
        // Keys above the ceiling wrap round to the largest gaps.
        std::uint32_t gap = UINT32_MAX;
        const std::size_t padded = (size_ + lanes - 1) / lanes * lanes;
        for (std::size_t i = 0; i < padded; ++i) gap = std::min(gap, ceiling - keys_[i]);
        return ceiling - gap;
    }

    static constexpr std::uint32_t lanes = 16;
    static constexpr std::uint32_t index_range = 1024;
    static_assert(max_moves <= index_range);

    std::uint32_t size_ = 0;
    std::uint32_t left_ = 0;
    std::uint32_t best_ = 0;
    std::array<std::uint32_t, max_moves + lanes> keys_;
    std::array<Move, max_moves> moves_;
};

}  // namespace vancura::search
