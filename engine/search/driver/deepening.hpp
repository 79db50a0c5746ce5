#pragma once

#include "search/tree/worker.hpp"

namespace vancura::search {

/// Iterative deepening: searches the root ever deeper until the worker's supervisor calls a halt. The result
/// is in the worker's root moves.
void deepen(Worker& worker, CpuLevel cpu);

}  // namespace vancura::search
