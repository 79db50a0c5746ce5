#pragma once

#include <string>
#include <vector>

#include "perft/hunt/path.hpp"

namespace vancura::perft {

/// What sort of legal move this is, which hints at why an engine misses it.
std::string kind_of(const Position& position, Move move);

/// The ways in which an engine could count `excess` moves too many at the path's end, or too few if that is
/// negative. Each follows "it", as in "misses the captures en passant (b4a3)".
std::vector<std::string> explain_move_count(const Path& path, int excess);

}  // namespace vancura::perft
