#pragma once

#include <chrono>
#include <ostream>
#include <string>

namespace vancura::training {

std::string loss_text(double loss);

/// Says how a long job is going: in place on a terminal, and as an occasional line in a log.
class ProgressLine {
public:
    explicit ProgressLine(std::ostream& log);

    bool is_due() const;
    /// Follows `status` with the rate of positions and, if `positions_left` is not 0, the time left.
    void show(const std::string& status, std::uint64_t positions_done, std::uint64_t positions_left);
    /// Leaves the last status on the screen.
    void keep();

private:
    using Clock = std::chrono::steady_clock;

    std::ostream& log_;
    bool in_place_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_ = start_;
    std::size_t shown_length_ = 0;
};

}  // namespace vancura::training
