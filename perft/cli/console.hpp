#pragma once

#include <optional>
#include <ostream>
#include <string_view>

#include "perft/count.hpp"
#include "support/progress_line.hpp"

namespace vancura::perft {

/// The two output streams: results go to one, and remarks, timing and a progress bar to the other.
class Console {
public:
    Console(std::ostream& results, std::ostream& remarks, bool shows_progress)
        : results_(results), remarks_(remarks), shows_progress_(shows_progress), bar_(remarks, true) {}

    void print(std::string_view text);
    void remark(std::string_view line);
    /// Remarks on the time since the start, and on the speed that so many leaves make of it.
    void report_time(std::optional<Count> leaves = std::nullopt);
    /// Draws the bar for a share from 0 to 1, unless it was drawn a moment ago.
    void show_progress(double share);

    /// Whether all the results could be written.
    bool delivered() const { return results_.good(); }

private:
    std::ostream& results_;
    std::ostream& remarks_;
    bool shows_progress_;
    ProgressLine bar_;
};

}  // namespace vancura::perft
