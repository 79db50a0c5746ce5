#pragma once

#include <optional>

#include "perft/hunt/diagnosis.hpp"
#include "perft/hunt/finding.hpp"

namespace vancura::perft {

/// Compares an engine with the counter, and follows a difference down to the position that causes it.
class Hunter {
public:
    /// The counter must have no stop flag.
    Hunter(const Counter& counter, Suspect& suspect)
        : counter_(counter), suspect_(suspect), diagnostician_(counter, suspect) {}

    /// Tries each depth up to this one, so that the fault it finds is one of the shallowest.
    std::optional<Finding> hunt(const Path& path, int depth);

private:
    std::optional<Finding> examine(const Path& path, int depth);
    std::vector<Move> moves_to_follow(const Path& path, const Faults& faults) const;
    std::string find_clue(const Finding& finding);
    std::string blame_history(const Path& path);

    const Counter& counter_;
    Suspect& suspect_;
    Diagnostician diagnostician_;
};

}  // namespace vancura::perft
