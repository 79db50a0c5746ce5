#pragma once

#include <cstdint>

#include "support/progress_line.hpp"
#include "training/dataset.hpp"
#include "training/trainer.hpp"

namespace vancura::training {

std::string loss_text(double loss);

/// A progress line for work that is counted in positions.
class TrainingProgress : public ProgressLine {
public:
    explicit TrainingProgress(std::ostream& log);

    /// Follows `status` with the rate of positions and, if `positions_left` is not 0, the time left.
    void show(const std::string& status, std::uint64_t positions_done, std::uint64_t positions_left);
};

/// Trains for the epochs that are left, or until a signal under an `InterruptionGuard`, with a line on `log`
/// for each.
Result<> train_in_view(TrainingState& state, const Dataset& data, const Schedule& schedule, std::ostream& log,
                       const std::function<Result<>()>& after_epoch);

}  // namespace vancura::training
