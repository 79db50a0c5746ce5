#pragma once

#include "search/request.hpp"

namespace vancura::search {

using Duration = std::chrono::duration<double, std::milli>;

/// How the last iteration went, which says how hard the decision is.
struct Difficulty {
    int stable_iterations = 0;   ///< in a row with the same best move
    double best_move_share = 0;  ///< of the nodes
    Score score_drop = 0;        ///< from the running average
    bool forced = false;         ///< there is one move to choose from
};

/// How long one move may take.
struct TimeBudget {
    /// Never spent, so that the machine can stall for 100 ms without a loss on time.
    static constexpr Duration reserve{110};

    std::optional<Duration> usual;  ///< for a decision of usual difficulty
    std::optional<Duration> hard;   ///< the search is cut off here

    static TimeBudget plan(const Request& request);

    /// No iteration starts after this.
    std::optional<Duration> soft(const Difficulty& difficulty) const;
};

}  // namespace vancura::search
