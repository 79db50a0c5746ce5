#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// What all networks have in common, in the engine and the trainer: (features -> accumulator) for each side,
// SCReLU (the square of the accumulator clipped to [0, 1]), and one of 8 outputs. The rest is their `Shape`.

namespace vancura::nnue {

/// A piece on a square. Each king bucket has an input for each.
inline constexpr int features = 768;
inline constexpr int output_buckets = 8;
inline constexpr int max_width = 2048;

/// What a weight of 1.0 becomes in each layer, and an output of 1.0 in the search.
inline constexpr int hidden_unit = 255;
inline constexpr int output_unit = 64;
inline constexpr int score_unit = 400;

/// A bias and 64 pieces fit in 16 bits, and so does an activation times an output weight.
inline constexpr int hidden_weight_limit = 504;
inline constexpr int output_weight_limit = 127;

/// The hidden layer is made of these, each as wide as the widest vector register.
inline constexpr int block_width = 32;
struct alignas(64) Block : std::array<std::int16_t, block_width> {};
/// Hidden weights that fit a byte take half the cache, and updates mostly wait for memory.
struct alignas(32) ByteBlock : std::array<std::int8_t, block_width> {};

/// In a network with threat inputs, they reach this many neurons, from the first on: few enough to be summed
/// in registers.
inline constexpr int threat_blocks = 2;
inline constexpr int threat_neurons = threat_blocks * block_width;

}  // namespace vancura::nnue
