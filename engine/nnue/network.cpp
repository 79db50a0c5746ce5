#include "nnue/network.hpp"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <span>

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

Weights::Weights(const Shape& its_shape)
    : shape(its_shape),
      hidden(shape.inputs() * shape.width),
      hidden_bias(shape.width),
      output(output_buckets * 2 * shape.width),
      output_bias(output_buckets),
      threat(threat_inputs * shape.threat_width()) {}

Network::Network(const Weights& weights)
    : shape_(weights.shape),
      inputs_(shape_.inputs()),
      blocks_(shape_.width / block_width),
      rows_((inputs_ + 1 + 2 * output_buckets) * blocks_ + weights.threat.size() / block_width),
      byte_rows_(shape_.has_byte_weights ? inputs_ * blocks_ : 0),
      output_bias_(weights.output_bias) {
    for (const Color side : all<Color>) {
        for (const Square king : all<Square>) viewpoints_[side][king] = Viewpoint(shape_, side, king);
    }
    Block* next = rows_.data();
    for (const auto* part : {&weights.hidden, &weights.hidden_bias, &weights.output, &weights.threat}) {
        if (part->empty()) continue;
        std::memcpy(static_cast<void*>(next), part->data(), part->size() * sizeof(std::int16_t));
        next += part->size() / block_width;
    }
    for (std::size_t i = 0; i < byte_rows_.size(); ++i) {
        std::ranges::transform(rows_[i], byte_rows_[i].begin(),
                               [](int weight) { return static_cast<std::int8_t>(weight); });
    }
}

Result<SharedNetwork> Network::from_weights(const Weights& weights) {
    if (const auto checked = check_shape(weights.shape); !checked) return checked.error();
    bool safe = within(weights.hidden, weights.shape.piece_weight_limit()) &&
                within(weights.hidden_bias, hidden_weight_limit) &&
                within(weights.threat, hidden_weight_limit) && within(weights.output, output_weight_limit) &&
                within(weights.output_bias, 1 << 24);
    const int per_bucket = 2 * weights.shape.width;
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        safe &= sum_fits(std::span(weights.output).subspan(bucket * per_bucket, per_bucket));
    }
    if (!safe) return Error{"its weights are large enough to overflow"};
    return SharedNetwork(new Network(weights));
}

}  // namespace vancura::nnue
