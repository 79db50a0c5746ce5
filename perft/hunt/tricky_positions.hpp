#pragma once

#include "perft/hunt/path.hpp"
#include "support/random.hpp"

namespace vancura::perft {

/// A random position that is rich in pins, en passant, castling and promotions, sometimes with a few moves
/// leading to it. It uses only the pieces of a chess set and gives check only by a move, so any engine takes
/// it.
Path tricky_position(Random& random, Variant variant);

}  // namespace vancura::perft
