#pragma once

#include "training/model.hpp"

namespace vancura::training {

/// A model in training, with AdamW's running averages of its gradient and of the gradient's square.
struct TrainingState {
    explicit TrainingState(Model start);

    Model model;
    Model mean;
    Model square;
    /// The same averages for the table that all king buckets share, by slice and feature; empty with one
    /// bucket. The table's steps are folded into every bucket as they are taken, so it needs no weights.
    Slices shared_mean;
    Slices shared_square;
    std::uint64_t steps = 0;
};

struct Step {
    std::uint64_t number;  ///< from 1
    std::size_t samples;
    double rate;
    double weight_decay;
    bool only_threats = false;  ///< all but the threat neurons stay as they are
};

/// Applies the sum of the gradients to one of as many shares of the weights, and clears that share of them.
void apply_adamw(TrainingState& state, std::span<Model> gradients, const Step& step, int share);

/// Draws each input's weights a `share` of the way toward those of the same piece on the squares around it,
/// and in the other king buckets. Rare inputs then borrow from common ones, instead of recalling the few
/// games that they occur in.
void smooth(Model& model, int slice, float share);

/// Smoothing is done once in this many steps, and that much more strongly.
inline constexpr int smoothing_interval = 8;
inline float smoothing_share(double rate, double smoothing) {
    return static_cast<float>(std::min(rate * smoothing * smoothing_interval, 1.0));
}

/// A short warm-up, then half a cosine down to almost nothing; `progress` is from 0 to 1.
double scheduled_rate(double peak, double progress);

}  // namespace vancura::training
