#pragma once

#include <span>
#include <vector>

#include "nnue/network.hpp"
#include "support/random.hpp"

namespace vancura::training {

struct alignas(64) Slice : std::array<float, nnue::block_width> {};
using Slices = std::vector<Slice, LargePageAllocator<Slice>>;

/// The network in floating point; its gradient and the optimiser's moments have the same shape.
/// The hidden layer is stored a slice of neurons at a time, so that the slice in use stays in cache.
class Model {
public:
    static constexpr float weight_limit = 1.97F;

    /// All zero.
    explicit Model(const nnue::Shape& shape);
    static Model at_random(const nnue::Shape& shape, Random random);

    /// Takes over a network whose shape can grow into this one. A king bucket that is split leaves its
    /// weights to each part, and further neurons and threat weights start silent, so every evaluation stays
    /// the same.
    void adopt(const nnue::Weights& weights);
    nnue::Weights quantise() const;
    /// Moves every weight a `share` of the way to that of a model of the same shape.
    void approach(const Model& other, float share);

    const nnue::Shape& shape() const { return shape_; }
    float piece_weight_limit() const {
        return std::min(weight_limit, static_cast<float>(shape_.piece_weight_limit()) / nnue::hidden_unit);
    }
    int slices() const { return slices_; }
    int threat_slices() const { return shape_.threat_width() / nnue::block_width; }
    /// How many slices, from the first on, a training run changes.
    int learning_slices(bool only_threats) const { return only_threats ? threat_slices() : slices_; }
    /// The hidden bias is the row of an input that is always on.
    int bias_input() const { return rows_ - 1; }

    /// One slice's row for each input.
    Slice* hidden(int slice) { return &data_[slice * rows_]; }
    const Slice* hidden(int slice) const { return &data_[slice * rows_]; }
    /// The side to move's slices, then the other side's.
    Slice* output(int bucket) { return hidden(slices_) + bucket * 2 * slices_; }
    const Slice* output(int bucket) const { return hidden(slices_) + bucket * 2 * slices_; }
    /// One of the first `threat_slices()` slices' row for each threat input.
    Slice* threat(int slice) { return output(nnue::output_buckets) + slice * nnue::threat_inputs; }
    const Slice* threat(int slice) const {
        return output(nnue::output_buckets) + slice * nnue::threat_inputs;
    }
    float& output_bias(int bucket) { return data_.back()[bucket]; }
    float output_bias(int bucket) const { return data_.back()[bucket]; }

    Slices& data() { return data_; }
    const Slices& data() const { return data_; }

private:
    nnue::Shape shape_;
    int slices_;
    int rows_;
    Slices data_;
};

}  // namespace vancura::training
