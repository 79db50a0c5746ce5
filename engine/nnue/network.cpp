#include "nnue/network.hpp"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <span>
#include <string>

namespace vancura::nnue {
namespace {

template <class Values>
bool within(const Values& values, std::int64_t limit) {
    return std::ranges::all_of(values, [&](std::int64_t value) { return std::abs(value) <= limit; });
}

/// Whether the sum stays in 32 bits even if just the neurons that pull one way are fully active.
bool sum_fits(std::span<const std::int16_t> output_weights) {
    std::int64_t up = 0;
    std::int64_t down = 0;
    for (const int weight : output_weights) (weight > 0 ? up : down) += std::abs(weight);
    return std::max(up, down) * hidden_unit * hidden_unit <= std::numeric_limits<std::int32_t>::max();
}

}  // namespace

Weights::Weights(int hidden_width)
    : width(hidden_width),
      hidden(inputs * width),
      hidden_bias(width),
      output(output_buckets * 2 * width),
      output_bias(output_buckets) {}

Result<> check_width(std::int64_t width) {
    if (width >= block_width && width <= max_width && width % block_width == 0) return {};
    return Error{"the width is " + std::to_string(width) + ", but must be a multiple of " +
                 std::to_string(block_width) + " up to " + std::to_string(max_width)};
}

Network::Network(const Weights& weights)
    : blocks_(weights.width / block_width),
      rows_((inputs + 1 + 2 * output_buckets) * blocks_),
      output_bias_(weights.output_bias) {
    Block* next = rows_.data();
    for (const auto* part : {&weights.hidden, &weights.hidden_bias, &weights.output}) {
        std::memcpy(static_cast<void*>(next), part->data(), part->size() * sizeof(std::int16_t));
        next += part->size() / block_width;
    }
}

Result<SharedNetwork> Network::from_weights(const Weights& weights) {
    if (const auto checked = check_width(weights.width); !checked) return checked.error();
    bool safe = within(weights.hidden, hidden_weight_limit) &&
                within(weights.hidden_bias, hidden_weight_limit) &&
                within(weights.output, output_weight_limit) && within(weights.output_bias, 1 << 24);
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        safe &= sum_fits(std::span(weights.output).subspan(bucket * 2 * weights.width, 2 * weights.width));
    }
    if (!safe) return Error{"its weights are large enough to overflow"};
    return SharedNetwork(new Network(weights));
}

}  // namespace vancura::nnue
