#pragma once

#include <chrono>
#include <ostream>
#include <string>

namespace vancura {

/// Says how a long job is going: in place on a terminal, and as an occasional line in a log.
class ProgressLine {
public:
    ProgressLine(std::ostream& stream, bool in_place) : stream_(stream), in_place_(in_place) {}

    /// Since the line was made.
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

    /// Whether the last text has stood long enough.
    bool is_due() const;
    void show(std::string text);
    /// Each leaves the terminal ready for other output.
    void keep();
    void erase();

private:
    using Clock = std::chrono::steady_clock;

    std::ostream& stream_;
    bool in_place_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_shown_ = start_;
    std::size_t shown_length_ = 0;
};

}  // namespace vancura
