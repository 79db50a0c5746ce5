#pragma once

#include "nnue/network_file.hpp"
#include "support/random.hpp"
#include "tests/helpers/catch.hpp"

namespace vancura::test {

inline nnue::SharedNetwork embedded_network() { return unwrap(nnue::load_network({})); }

/// Weights that leave some neurons off, some saturated and some between.
inline nnue::Weights random_weights(const nnue::Shape& shape, std::uint64_t seed) {
    Random random(seed);
    const auto fill = [&](auto& values, int limit) {
        for (auto& value : values) value = static_cast<std::int16_t>(random.below(2 * limit + 1) - limit);
    };
    nnue::Weights weights(shape);
    fill(weights.hidden, 60);
    fill(weights.hidden_bias, 200);
    fill(weights.output, nnue::output_weight_limit);
    fill(weights.output_bias, 5000);
    fill(weights.threat, 90);
    return weights;
}

inline nnue::Weights random_weights(int width, std::uint64_t seed, std::string_view king_buckets = "1") {
    return random_weights({width, unwrap(nnue::parse_king_buckets(king_buckets))}, seed);
}

/// A shape with threat inputs and byte weights.
inline nnue::Shape full_shape(int width, std::string_view king_buckets = "1") {
    return {width, unwrap(nnue::parse_king_buckets(king_buckets)), nnue::usual_outputs, true, true};
}

}  // namespace vancura::test
