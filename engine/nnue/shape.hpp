#pragma once

#include <string_view>

#include "nnue/architecture.hpp"
#include "support/result.hpp"

namespace vancura::nnue {

/// The bucket for each square of a side's own king on files a to d: a1, b1, c1, d1, a2 and so on.
using KingBuckets = std::array<std::uint8_t, 32>;

/// The output for each number of pieces from 1 to 32.
using OutputBuckets = std::array<std::uint8_t, 32>;

inline constexpr OutputBuckets usual_outputs = [] {
    OutputBuckets outputs{};
    for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i] = static_cast<std::uint8_t>(i / 4);
    return outputs;
}();

/// All that differs from one network to the next, apart from the weights.
struct Shape {
    int width = block_width;  ///< neurons a side
    KingBuckets king_buckets{};
    OutputBuckets outputs = usual_outputs;
    bool has_threats = false;       ///< whether it has the threat inputs
    bool has_byte_weights = false;  ///< whether the hidden weights of its pieces fit in 8 bits

    int king_bucket_count() const { return *std::ranges::max_element(king_buckets) + 1; }
    int threat_width() const { return has_threats ? threat_neurons : 0; }
    int piece_weight_limit() const { return has_byte_weights ? INT8_MAX : hidden_weight_limit; }
    int inputs() const { return king_bucket_count() * features; }
    int output_bucket(int pieces) const { return outputs[std::min(pieces, 32) - 1]; }
    /// Whether the width alone describes it, as in version 1 of the file formats.
    bool is_plain() const { return *this == Shape{width}; }

    bool operator==(const Shape&) const = default;
};

Result<> check_width(std::int64_t width);
Result<> check_shape(const Shape& shape);

/// A number of buckets that has a usual layout, or the 32 buckets of a layout between commas.
Result<KingBuckets> parse_king_buckets(std::string_view text);

/// Fails unless a network of the `smaller` shape can take the `larger` one and keep its every evaluation.
Result<> check_growth(const Shape& smaller, const Shape& larger);

}  // namespace vancura::nnue
