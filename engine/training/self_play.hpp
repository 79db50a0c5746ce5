#pragma once

#include "training/game_record.hpp"
#include "training/openings.hpp"

namespace vancura::training {

struct GameSettings {
    std::uint64_t soft_nodes = 0;
    int take_back_plies = 0;  ///< how long after a move it may be taken back as a blunder
    int cut_percent = 0;      ///< of games, which stop where the ending begins or one side is winning
    int revisit_percent = 0;  ///< of games, which start where the game before proved a score most wrong
    OpeningMix openings{};
    int ending_percent = 0;  ///< of games, which start from a random ending in place of an opening
    std::shared_ptr<const knowledge::Tablebases> tablebases{};
};

/// Gives a searcher a transposition table for a few moves' nodes, which for tiny searches stays in cache.
void fit_tt(search::Searcher& searcher, const GameSettings& settings);

/// A game of the engine against itself, and any games that revisit it. They depend on
/// nothing but the network, the table's size, the settings and `random`.
std::vector<GameRecord> play_games(search::Searcher& searcher, const GameSettings& settings, Random random);

}  // namespace vancura::training
