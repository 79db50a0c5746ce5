#pragma once

#include <ostream>

#include "training/game_archive.hpp"
#include "training/learner.hpp"

namespace vancura::training {

struct Consolidation {
    int epochs = 0;
    std::uint64_t seed = 0;
    int threads = 1;
};

/// Trains on all the games of the archive again, at a high rate that falls to nothing. The small steps that
/// keep a network fit to play while it learns can adjust its neurons, but cannot give them new jobs.
/// Games that are under half of its experience have their targets anchored to the network.
///
/// Gives nothing, and tells `log` why, if the games are too few or a signal ends the work.
Result<std::optional<nnue::Weights>> consolidate(const nnue::Weights& weights, const GameArchive& archive,
                                                 const Recipe& recipe, const Consolidation& plan,
                                                 std::ostream& log);

}  // namespace vancura::training
