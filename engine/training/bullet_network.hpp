#pragma once

#include <string_view>

#include "nnue/network.hpp"

namespace vancura::training {

/// Reads the `quantised.bin` of the GPU trainer bullet, saved with the settings in docs/network.md. That
/// file does not say its shape, so the buckets are given, and the width follows from its length.
Result<nnue::Weights> decode_bullet_network(std::string_view bytes, const nnue::KingBuckets& king_buckets,
                                            int output_buckets);

}  // namespace vancura::training
