#pragma once

#include "search/searcher.hpp"
#include "support/random.hpp"

namespace vancura {

/// A position a few random moves after `start` that is neither over nor lopsided, if such a try finds one.
std::optional<Position> try_random_opening(search::Searcher& searcher, const Position& start, Random& random);

}  // namespace vancura
