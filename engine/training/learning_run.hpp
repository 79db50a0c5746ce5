#pragma once

#include <chrono>
#include <functional>

#include "training/game_archive.hpp"
#include "training/learner.hpp"
#include "training/self_play.hpp"

namespace vancura::training {

struct LearningPlan {
    std::filesystem::path network;  ///< written at the start, every few minutes and at the end
    GameSettings games{};
    std::vector<std::filesystem::path> game_files{};  ///< learnt from before any game is played
    std::uint64_t positions = 0;                      ///< new ones after which to stop; 0 for no limit
    std::uint64_t seed = 0;
    int threads = 1;
};

/// Hears how many positions are learnt, on one thread at a time, and says whether to go on.
using LearningProgress = std::function<bool(std::uint64_t positions)>;

/// Plays and trains on every thread, and hands the players the learner's weights as they improve. Returns
/// the number of positions learnt.
Result<std::uint64_t> run_learning(Learner& learner, GameArchive& archive, const LearningPlan& plan,
                                   const LearningProgress& progress);

}  // namespace vancura::training
