#pragma once

#include <vector>

#include "search/searcher.hpp"
#include "support/random.hpp"

namespace vancura::training {

/// Where games start. Those that neither share takes start near one of `starts`, or, if there are none,
/// after a few plausible moves from the standard array.
struct OpeningMix {
    int random_percent = 0;    ///< after eight or nine random plies
    int chess960_percent = 0;  ///< from double Chess960
    std::vector<Position> starts{};
};

Position choose_opening(search::Searcher& searcher, const OpeningMix& mix, Random& random);

/// A position a plausible move or two after `start`, so that no two games from there are the same.
Position vary(search::Searcher& searcher, const Position& start, Random& random);

}  // namespace vancura::training
