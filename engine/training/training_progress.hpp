#pragma once

#include <cstdint>

#include "support/progress_line.hpp"

namespace vancura::training {

std::string loss_text(double loss);

/// A progress line for work that is counted in positions.
class TrainingProgress : public ProgressLine {
public:
    explicit TrainingProgress(std::ostream& log);

    /// Follows `status` with the rate of positions and, if `positions_left` is not 0, the time left.
    void show(const std::string& status, std::uint64_t positions_done, std::uint64_t positions_left);
};

}  // namespace vancura::training
