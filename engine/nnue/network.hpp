#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "nnue/features.hpp"
#include "nnue/threats.hpp"
#include "nnue/weights.hpp"
#include "support/large_memory.hpp"

namespace vancura::nnue {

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
    /// Copies the weights just once. The shape must be valid, and the bytes of its `packed_size`.
    static Result<std::shared_ptr<const Network>> from_packed(const Shape& shape, std::string_view bytes);

    const Shape& shape() const { return shape_; }
    int blocks() const { return blocks_; }
    Viewpoint viewpoint(Color side, Square king) const { return viewpoints_[side][king]; }
    /// Calls `use(table)` with the hidden weights, in whichever size the shape gives them.
    template <class Use>
    VANCURA_HOT auto with_rows(Use use) const {
        if (shape_.has_byte_weights)
            return use(RowTable<ByteBlock>{reinterpret_cast<const ByteBlock*>(weights_.data()), blocks_});
        return use(RowTable<Block>{weights_.data(), blocks_});
    }
    const Block* hidden_bias() const { return &weights_[hidden_blocks_]; }
    const Block* output(int bucket) const { return hidden_bias() + (1 + 2 * bucket) * blocks_; }
    const Block* threat_row(int input) const { return output(output_buckets) + input * threat_blocks; }
    std::int32_t output_bias(int bucket) const { return output_bias_[bucket]; }

private:
    Network(const Shape& shape, std::string_view bytes);

    bool can_overflow() const;

    Shape shape_;
    int blocks_;
    std::size_t hidden_blocks_;  ///< the room that the hidden weights take
    EnumTable<Color, EnumTable<Square, Viewpoint>> viewpoints_;
    std::vector<Block, LargePageAllocator<Block>> weights_;  ///< hidden, their biases, output, threat
    std::array<std::int32_t, output_buckets> output_bias_{};
};

using SharedNetwork = std::shared_ptr<const Network>;

}  // namespace vancura::nnue
