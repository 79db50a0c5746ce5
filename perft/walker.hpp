#pragma once

#include <atomic>

#include "chess/position.hpp"
#include "perft/count.hpp"

namespace vancura::perft {

class TranspositionTable;

/// Counts the paths of a length on the calling thread. `table` and `stop` may be null. Once `stop` is set
/// the result means nothing, but the table stays right.
Count count_paths(const Position& position, int depth, TranspositionTable* table,
                  const std::atomic<bool>* stop, CpuLevel cpu);

}  // namespace vancura::perft
