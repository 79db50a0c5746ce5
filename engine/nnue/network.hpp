#pragma once

#include <memory>
#include <vector>

#include "nnue/architecture.hpp"
#include "support/large_memory.hpp"

namespace vancura::nnue {

/// Quantised weights as plain numbers, not yet checked.
struct Weights {
    /// All zero.
    explicit Weights(int hidden_width);

    int width;
    std::vector<std::int16_t> hidden;       ///< [input][width]
    std::vector<std::int16_t> hidden_bias;  ///< [width]
    std::vector<std::int16_t> output;       ///< [bucket][side to move, other side][width]
    std::vector<std::int32_t> output_bias;  ///< [bucket], in hidden units times output units

    bool operator==(const Weights&) const = default;
};

Result<> check_width(std::int64_t width);

/// Weights that no position can overflow, laid out for the kernels.
class Network {
public:
    static Result<std::shared_ptr<const Network>> from_weights(const Weights& weights);

    int blocks() const { return blocks_; }
    const Block* row(int input) const { return &rows_[input * blocks_]; }
    const Block* hidden_bias() const { return row(inputs); }
    const Block* output(int bucket) const { return row(inputs + 1 + 2 * bucket); }
    std::int32_t output_bias(int bucket) const { return output_bias_[bucket]; }

private:
    explicit Network(const Weights& weights);

    int blocks_;
    std::vector<Block, LargePageAllocator<Block>> rows_;  ///< hidden weights, their biases, output weights
    std::vector<std::int32_t> output_bias_;
};

using SharedNetwork = std::shared_ptr<const Network>;

}  // namespace vancura::nnue
