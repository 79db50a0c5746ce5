#include "training/growth.hpp"

#include <cmath>

#include "training/seed_network.hpp"

namespace vancura::training {
namespace {

/// Scales a neuron's inputs down, and its outputs up to match, so that fewer of its weights have to be
/// clipped. Going further would cost more in rounding, and in where the neuron saturates.
void shrink(Model& model, int slice, int lane) {
    constexpr float least_scale = 0.8F;
    const std::span inputs(model.hidden(slice), model.bias_input() + 1);
    const std::span threats(model.threat(std::min(slice, model.threat_slices())),
                            slice < model.threat_slices() ? nnue::threat_inputs : 0);
    const auto output = [&](int half) -> float& {
        return model.output(0)[half * model.slices() + slice][lane];
    };
    float largest = model.piece_weight_limit();
    for (const Slice& row : inputs.first(model.bias_input()))
        largest = std::max(largest, std::abs(row[lane]));
    float scale = std::max(least_scale, model.piece_weight_limit() / largest);
    for (int half = 0; half < 2 * nnue::output_buckets; ++half)
        scale = std::max(scale, std::sqrt(std::abs(output(half)) / Model::weight_limit));

    for (const auto rows : {inputs, threats}) {
        for (Slice& row : rows) row[lane] *= scale;
    }
    for (int half = 0; half < 2 * nnue::output_buckets; ++half) output(half) /= scale * scale;
}

}  // namespace

Result<Model> grow(const nnue::Weights& weights, const Growth& growth, std::uint64_t seed) {
    const nnue::Shape shape = growth.applied_to(weights.shape);
    if (const auto checked = nnue::check_growth(weights.shape, shape); !checked)
        return Error{"cannot reshape the network: " + checked.error().message};
    Model model = Model::at_random(shape, Random(seed));
    model.adopt(weights);
    if (growth.narrows(weights.shape)) {
        for (int neuron = 0; neuron < shape.width; ++neuron)
            shrink(model, neuron / nnue::block_width, neuron % nnue::block_width);
    }
    return model;
}

std::uint64_t experience_of(const nnue::Weights& weights) {
    constexpr std::uint64_t positions_a_weight = 100;
    if (weights.experience) return *weights.experience;
    return weights == seed_network() ? 0 : positions_a_weight * weights.hidden.size();
}

Result<nnue::SharedNetwork> usable_network(const nnue::Weights& weights) {
    auto network = nnue::Network::from_weights(weights);
    if (network) return network;
    return Error{"the network has become unusable: " + network.error().message +
                 "; try a lower --rate or a higher --decay"};
}

}  // namespace vancura::training
