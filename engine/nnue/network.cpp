#include "nnue/network.hpp"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <span>

#include "support/bytes.hpp"

namespace vancura::nnue {
namespace {

/// Without an early exit or a wider type, so that millions are checked a vector at a time.
template <class Number>
bool within(std::span<const Number> values, int limit) {
    Number least = 0;
    Number most = 0;
    for (const Number value : values) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    return -limit <= least && most <= limit;
}

template <class AnyBlock>
auto numbers_of(const AnyBlock* first, int blocks) {
    return std::span(reinterpret_cast<const typename AnyBlock::value_type*>(first), blocks * block_width);
}

/// Whether the sum stays in 32 bits even if just the neurons that pull one way are fully active.
bool sum_fits(std::span<const std::int16_t> output_weights) {
    std::int64_t up = 0;
    std::int64_t down = 0;
    for (const int weight : output_weights) (weight > 0 ? up : down) += std::abs(weight);
    return std::max(up, down) * hidden_unit * hidden_unit <= std::numeric_limits<std::int32_t>::max();
}

Error overflow() { return {"its weights are large enough to overflow"}; }

}  // namespace

Network::Network(const Shape& shape, std::string_view bytes)
    : shape_(shape),
      blocks_(shape.width / block_width),
      hidden_blocks_(packed_hidden_size(shape) / sizeof(Block)),
      weights_((bytes.size() - sizeof output_bias_) / sizeof(Block)) {
    for (const Color side : all<Color>) {
        for (const Square king : all<Square>) viewpoints_[side][king] = Viewpoint(shape_, side, king);
    }
    const std::size_t before_threats = threat_row(0) - weights_.data();
    std::memcpy(static_cast<void*>(weights_.data()), bytes.data(), before_threats * sizeof(Block));
    bytes.remove_prefix(before_threats * sizeof(Block));
    output_bias_ = take_bytes<decltype(output_bias_)>(bytes);
    std::memcpy(static_cast<void*>(weights_.data() + before_threats), bytes.data(), bytes.size());
}

bool Network::can_overflow() const {
    bool safe = with_rows([&](auto table) {
        return within(numbers_of(table[0], shape_.inputs() * blocks_), shape_.piece_weight_limit());
    });
    safe &= within(numbers_of(hidden_bias(), blocks_), hidden_weight_limit);
    safe &= within(numbers_of(threat_row(0), threat_inputs * shape_.threat_width() / block_width),
                   hidden_weight_limit);
    safe &= within<std::int32_t>(output_bias_, 1 << 24);
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        const auto weights = numbers_of(output(bucket), 2 * blocks_);
        safe &= within(weights, output_weight_limit) && sum_fits(weights);
    }
    return !safe;
}

Result<SharedNetwork> Network::from_packed(const Shape& shape, std::string_view bytes) {
    assert(bytes.size() == packed_size(shape));
    SharedNetwork network(new Network(shape, bytes));
    if (network->can_overflow()) return overflow();
    return network;
}

Result<SharedNetwork> Network::from_weights(const Weights& weights) {
    if (const auto checked = check_shape(weights.shape); !checked) return checked.error();
    // Packing would wrap a weight that is too large for its byte.
    if (weights.shape.has_byte_weights && !within<std::int16_t>(weights.hidden, INT8_MAX)) return overflow();
    return from_packed(weights.shape, pack(weights));
}

}  // namespace vancura::nnue
