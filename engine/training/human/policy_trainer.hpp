#pragma once

#include "human/policy.hpp"
#include "training/human/examples.hpp"

namespace vancura::training {

struct PolicySchedule {
    int epochs;
    double rate;
    double weight_decay;
    std::uint64_t seed;
    int threads;
};

/// Hears how many examples have been trained on, and their recent log loss.
using PolicyProgress = std::function<void(std::uint64_t done, double loss)>;

/// Trains from random weights, by AdamW on the log loss of the moves that were played.
Result<> train_policy(human::Policy& policy, std::span<const Example> examples,
                      const PolicySchedule& schedule, const PolicyProgress& progress);

}  // namespace vancura::training
