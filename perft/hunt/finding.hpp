#pragma once

#include <string>
#include <vector>

#include "perft/hunt/comparison.hpp"

namespace vancura::perft {

/// Where an engine goes wrong, and how.
struct Finding {
    Path path;
    int depth;  ///< of the count that shows it
    Faults faults;
    std::string clue{};                   ///< where in the engine to look, if the evidence says
    std::vector<std::string> commands{};  ///< that show it again
    bool lies_in_position = true;         ///< if not, a smaller position would tell no more
};

/// The report for a person: the board, how to get there, and the faults.
std::string describe(const Finding& finding);

}  // namespace vancura::perft
