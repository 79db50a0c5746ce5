#pragma once

#include "search/searcher.hpp"
#include "support/random.hpp"
#include "training/game_record.hpp"

namespace vancura::training {

struct GameSettings {
    std::uint64_t soft_nodes = 0;
    int chess960_percent = 0;  ///< of games, which start from double Chess960
    int take_back_plies = 0;   ///< how long after a move it may be taken back as a blunder
};

/// A game of the engine against itself from a random opening. It depends on nothing but the network, the
/// settings and `random`.
GameRecord play_game(search::Searcher& searcher, const GameSettings& settings, Random random);

}  // namespace vancura::training
