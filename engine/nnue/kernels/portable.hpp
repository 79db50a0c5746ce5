#pragma once

#include "nnue/architecture.hpp"
#include "support/cpu.hpp"

namespace vancura::nnue {

template <std::size_t Count>
using Rows = std::array<const Block*, Count>;

/// The arithmetic of the network in plain loops, which define what the vector kernels must compute.
template <class Cpu>
struct Kernels {
    /// `out = in + added - removed`, where `out` may be `in`, and the rows are arrays of pointers to either
    /// kind of block. Given output weights, it also returns the weighted sum of the SCReLU activations, whose
    /// multiplications then fill the waits for the rows. Activation times weight fits 16 bits, so that
    /// product comes first and one widening multiply-add finishes the square.
    template <class Added, class Removed, std::size_t Weighed = 0>
    VANCURA_HOT static std::int32_t update(Block* out, const Block* in, Added added, Removed removed,
                                           int blocks, Rows<Weighed> weights = {}) {
        std::int32_t output = 0;
        for (int block = 0; block < blocks; ++block) {
            Block sum = in[block];
            for (int i = 0; i < block_width; ++i) {
                for (const auto* row : added) sum[i] += row[block][i];
                for (const auto* row : removed) sum[i] -= row[block][i];
                const auto active = std::clamp<std::int16_t>(sum[i], 0, hidden_unit);
                for (const Block* row : weights)
                    output += static_cast<std::int16_t>(active * row[block][i]) * active;
            }
            out[block] = sum;
        }
        return output;
    }
};

}  // namespace vancura::nnue
