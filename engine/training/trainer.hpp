#pragma once

#include <functional>

#include "training/optimiser.hpp"
#include "training/samples.hpp"

namespace vancura::training {

struct Schedule {
    int epochs = 1;
    std::size_t batch_size = 1;
    double rate = 0;  ///< at its peak
    double weight_decay = 0;
    double smoothing = 0;
    std::uint64_t seed = 0;
    int threads = 1;
    float loss_power = 2;
    bool only_threats = false;  ///< all but the threat neurons stay as they are

    std::uint64_t steps_per_epoch(std::size_t samples) const {
        return (samples + batch_size - 1) / batch_size;
    }
};

/// Hears how many samples of the epoch are done, and their mean loss, and says whether to go on.
using EpochProgress = std::function<bool(std::size_t samples, double loss)>;

/// Trains on every sample once, in a new random order, and returns the mean loss. The same schedule gives
/// the same weights.
Result<double> train_epoch(TrainingState& state, std::span<const Sample> samples, const Schedule& schedule,
                           const EpochProgress& progress = {});

double mean_loss(const Model& model, std::span<const Sample> samples, float power = 2);

}  // namespace vancura::training
