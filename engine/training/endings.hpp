#pragma once

#include "search/searcher.hpp"
#include "support/random.hpp"

namespace vancura::training {

/// Three to seven pieces, placed at random, where neither side is plainly won.
Position choose_ending(search::Searcher& searcher, Random& random);

}  // namespace vancura::training
