#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "nnue/features.hpp"
#include "nnue/threats.hpp"
#include "support/large_memory.hpp"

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

/// The hidden weights, by input.
template <class AnyBlock>
struct RowTable {
    const AnyBlock* first;
    int blocks;

    const AnyBlock* operator[](int input) const { return first + input * blocks; }
};

/// Weights that no position can overflow, laid out for the kernels.
class Network {
public:
    static Result<std::shared_ptr<const Network>> from_weights(const Weights& weights);

    const Shape& shape() const { return shape_; }
    int blocks() const { return blocks_; }
    Viewpoint viewpoint(Color side, Square king) const { return viewpoints_[side][king]; }
    const Block* row(int input) const { return &rows_[input * blocks_]; }
    /// Calls `use(table)` with the same rows in their most compact form.
    template <class Use>
    VANCURA_HOT auto with_rows(Use use) const {
        if (shape_.has_byte_weights) return use(RowTable<ByteBlock>{byte_rows_.data(), blocks_});
        return use(RowTable<Block>{rows_.data(), blocks_});
    }
    const Block* hidden_bias() const { return row(inputs_); }
    const Block* output(int bucket) const { return row(inputs_ + 1 + 2 * bucket); }
    const Block* threat_row(int input) const { return output(output_buckets) + input * threat_blocks; }
    std::int32_t output_bias(int bucket) const { return output_bias_[bucket]; }

private:
    explicit Network(const Weights& weights);

    Shape shape_;
    int inputs_;
    int blocks_;
    EnumTable<Color, EnumTable<Square, Viewpoint>> viewpoints_;
    std::vector<Block, LargePageAllocator<Block>> rows_;  ///< hidden, their biases, output, threat
    std::vector<ByteBlock, LargePageAllocator<ByteBlock>> byte_rows_;
    std::vector<std::int32_t> output_bias_;
};

using SharedNetwork = std::shared_ptr<const Network>;

}  // namespace vancura::nnue
