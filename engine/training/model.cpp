#include "training/model.hpp"

#include <cmath>

namespace vancura::training {
namespace {

using namespace nnue;

static_assert(Model::weight_limit * hidden_unit <= hidden_weight_limit &&
              Model::weight_limit * output_unit <= output_weight_limit);

/// For each king bucket of `shape`, the one of `source` that holds its squares.
std::vector<int> source_buckets(const Shape& shape, const Shape& source) {
    std::vector<int> sources(shape.king_bucket_count());
    for (std::size_t square = 0; square < shape.king_buckets.size(); ++square)
        sources[shape.king_buckets[square]] = source.king_buckets[square];
    return sources;
}

/// Calls `visit(real, integer, unit)` for each weight of a model that has a counterpart in a network.
template <class AnyModel, class AnyWeights, class Visit>
void pair_weights(AnyModel& model, AnyWeights& weights, Visit visit) {
    const int width = weights.shape.width;
    const std::vector<int> sources = source_buckets(model.shape(), weights.shape);
    // Threat neurons come first, so new ones push the others along.
    const int first = model.threat_slices() - weights.shape.threat_width() / block_width;
    for (int block = 0; block < width / block_width; ++block) {
        const int slice = first + block;
        const auto pair_row = [&](auto& reals, auto& integers, int row, int unit) {
            for (int lane = 0; lane < block_width; ++lane)
                visit(reals[lane], integers[row * width + block * block_width + lane], unit);
        };
        for (int input = 0; input < model.bias_input(); ++input) {
            const int source = sources[input / features] * features + input % features;
            pair_row(model.hidden(slice)[input], weights.hidden, source, hidden_unit);
        }
        pair_row(model.hidden(slice)[model.bias_input()], weights.hidden_bias, 0, hidden_unit);
        for (int half = 0; half < 2 * output_buckets; ++half)
            pair_row(model.output(0)[half * model.slices() + slice], weights.output, half, output_unit);
    }
    const int threat_width = weights.shape.threat_width();
    for (int input = 0; input < threat_inputs; ++input) {
        for (int neuron = 0; neuron < threat_width; ++neuron) {
            visit(model.threat(neuron / block_width)[input][neuron % block_width],
                  weights.threat[input * threat_width + neuron], hidden_unit);
        }
    }
    for (int bucket = 0; bucket < output_buckets; ++bucket) {
        visit(model.output_bias(bucket), weights.output_bias[bucket], hidden_unit * output_unit);
    }
}

}  // namespace

Model::Model(const Shape& shape)
    : shape_(shape),
      slices_(shape.width / block_width),
      rows_(shape.inputs() + 1),
      data_(slices_ * (rows_ + 2 * output_buckets) + threat_slices() * threat_inputs + 1) {}

Model Model::at_random(const Shape& shape, Random random) {
    Model model(shape);
    const auto fill = [&](Slice& slice, double range) {
        for (float& weight : slice) weight = static_cast<float>((2 * random.fraction() - 1) * range);
    };
    for (int slice = 0; slice < model.slices(); ++slice) {
        Slice* const rows = model.hidden(slice);
        for (int input = 0; input < features; ++input) fill(rows[input], 0.04);
        for (int input = features; input < model.bias_input(); ++input) rows[input] = rows[input - features];
        rows[model.bias_input()].fill(0.1F);
    }
    // Buckets that start alike ask the same of each neuron, so they share what is learnt.
    for (int slice = 0; slice < 2 * model.slices(); ++slice) {
        fill(model.output(0)[slice], 0.1);
        for (int bucket = 1; bucket < output_buckets; ++bucket)
            model.output(bucket)[slice] = model.output(0)[slice];
    }
    return model;
}

void Model::adopt(const Weights& weights) {
    std::fill(output(0), output(output_buckets), Slice{});
    pair_weights(*this, weights, [](float& real, int integer, int unit) {
        real = static_cast<float>(integer) / static_cast<float>(unit);
    });
}

void Model::approach(const Model& other, float share) {
    for (std::size_t at = 0; at < data_.size(); ++at) {
        const Slice target = other.data_[at];
        for (std::size_t i = 0; i < target.size(); ++i) data_[at][i] += (target[i] - data_[at][i]) * share;
    }
}

Weights Model::quantise() const {
    Weights weights(shape_);
    pair_weights(*this, weights, []<class Integer>(float real, Integer& integer, int unit) {
        integer = static_cast<Integer>(std::lround(real * static_cast<float>(unit)));
    });
    if (shape_.has_byte_weights) {
        // Training keeps to this limit, but the network that was narrowed may not have.
        for (std::int16_t& weight : weights.hidden)
            weight = std::clamp<std::int16_t>(weight, -INT8_MAX, INT8_MAX);
    }
    return weights;
}

}  // namespace vancura::training
