#pragma once

#include <functional>

#include "search/request.hpp"

namespace vancura::review {

/// How a game is to be reviewed.
struct Terms {
    static constexpr std::uint64_t usual_nodes = 30'000;

    search::Limits limits{};   ///< for each position; none means the usual nodes
    std::optional<int> elo{};  ///< of both players, whatever the tags say
    int threads = 1;
    /// Hears how many of the game's moves are done, on the calling thread, and says whether to go on.
    std::function<bool(std::size_t)> progress{};
};

}  // namespace vancura::review
