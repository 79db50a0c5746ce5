#pragma once

#include "nnue/architecture.hpp"
#include "support/cpu.hpp"

namespace vancura::nnue {

template <std::size_t Count>
using Rows = std::array<const Block*, Count>;

/// The arithmetic of the network in plain loops, which define what the vector kernels must compute.
template <class Cpu>
struct Kernels {
    /// `out = in + added - removed`, where `out` may be `in`.
    template <std::size_t Added, std::size_t Removed>
    VANCURA_HOT static void update(Block* out, const Block* in, Rows<Added> added, Rows<Removed> removed,
                                   int blocks) {
        for (int block = 0; block < blocks; ++block) {
            Block sum = in[block];
            for (int i = 0; i < block_width; ++i) {
                for (const Block* row : added) sum[i] += row[block][i];
                for (const Block* row : removed) sum[i] -= row[block][i];
            }
            out[block] = sum;
        }
    }

    /// The weighted sum of both sides' SCReLU activations. Activation times weight fits 16 bits, so that
    /// product comes first and one widening multiply-add finishes the square.
    VANCURA_HOT static std::int32_t output(Rows<2> sides, const Block* weights, int blocks) {
        std::int32_t sum = 0;
        for (const Block* side : sides) {
            for (int block = 0; block < blocks; ++block, ++weights) {
                for (int i = 0; i < block_width; ++i) {
                    const auto active = std::clamp<std::int16_t>(side[block][i], 0, hidden_unit);
                    sum += static_cast<std::int16_t>(active * (*weights)[i]) * active;
                }
            }
        }
        return sum;
    }
};

}  // namespace vancura::nnue
