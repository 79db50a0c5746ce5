#pragma once

#include "chess/material.hpp"
#include "chess/movegen.hpp"
#include "search/searcher.hpp"

namespace vancura::test {

/// The points of the side to move in a game between two searchers, which is called once both see a win.
inline double play_duel(search::Searcher& first, search::Searcher& second, const Position& start,
                        std::uint64_t nodes) {
    constexpr int longest = 240;
    first.clear();
    second.clear();
    search::Root root(start);
    std::array<int, 2> scores{};
    for (int ply = 0; ply < longest; ++ply) {
        const Position& position = root.position();
        if (root.occurrences() >= 2 || position.halfmove_clock() >= 40 || insufficient_material(position))
            break;
        const auto report =
            (ply % 2 == 0 ? first : second).search({root, {.soft_nodes = nodes}}, search::Control());
        scores[ply % 2] = ply % 2 == 0 ? report.best().score : -report.best().score;
        if (std::min(scores[0], scores[1]) > 900) return 1;
        if (std::max(scores[0], scores[1]) < -900) return 0;
        if (!report.best_move()) return position.in_check() ? ply % 2 : 0.5;
        root.play(report.best_move());
    }
    return 0.5;
}

}  // namespace vancura::test
