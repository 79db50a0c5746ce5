#pragma once

#include <string>

#include "perft/hunt/finding.hpp"

namespace vancura::perft {

struct SmallestCase {
    Finding finding;
    bool is_smaller;         ///< than the finding that it came from
    bool ran_out_of_time;    ///< so a smaller one may exist
    std::string suite_line;  ///< empty if no count from a FEN alone is known to show the fault
};

/// Removes moves, pieces and rights for as long as the engine shows the same fault.
SmallestCase shrink(const Counter& counter, Suspect& suspect, const Finding& finding);

/// The end of the report that `describe(Finding)` begins.
std::string describe(const SmallestCase& smallest);

}  // namespace vancura::perft
