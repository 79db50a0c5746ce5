#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nnue/shape.hpp"

namespace vancura::nnue {

/// Quantised weights as plain numbers, not yet checked.
struct Weights {
    /// All zero.
    explicit Weights(const Shape& its_shape);

    Shape shape;
    /// How many positions the network has learnt from, where that is known.
    std::optional<std::uint64_t> experience;
    std::vector<std::int16_t> hidden;       ///< [input][width]
    std::vector<std::int16_t> hidden_bias;  ///< [width]
    std::vector<std::int16_t> output;       ///< [bucket][side to move, other side][width]
    std::vector<std::int32_t> output_bias;  ///< [bucket], in hidden units times output units
    std::vector<std::int16_t> threat;       ///< [threat input][threat width]

    bool operator==(const Weights&) const = default;
};

/// The weights end to end in the order above, as a file holds them. Byte weights must fit their bytes.
std::string pack(const Weights& weights);
/// The bytes must be of the shape's `packed_size`.
Weights unpack(const Shape& shape, std::string_view bytes);

std::size_t packed_size(const Shape& shape);
std::size_t packed_hidden_size(const Shape& shape);

}  // namespace vancura::nnue
