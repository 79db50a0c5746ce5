#pragma once

#include "search/searcher.hpp"

namespace vancura::training {

/// A clock that counts nodes, so that a game goes the same way however busy the machine is.
struct NodeClock {
    search::Clock start;
    int nodes_per_millisecond;
};

struct Contestant {
    search::Searcher& searcher;
    const search::tuned::Values& parameters;
};

/// Plays a game in which `first` is to move, and gives 1 if it wins, -1 if it loses and 0 for a draw. The
/// game is called once both agree on its result.
int play_on_node_clock(const Contestant& first, const Contestant& second, const Position& start,
                       const NodeClock& clock);

}  // namespace vancura::training
