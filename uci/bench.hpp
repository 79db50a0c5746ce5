#pragma once

#include <optional>

#include "nnue/network.hpp"
#include "search/control.hpp"
#include "uci/output.hpp"

namespace vancura::uci {

/// Searches fixed positions on one thread, and ends with `<N> nodes <M> nps`. N depends on the search and
/// the network alone, so it is a signature of both. If it is stopped, it gives no N.
void run_bench(const nnue::SharedNetwork& network, std::optional<int> depth, Output& output,
               const search::Control& control = search::Control());

}  // namespace vancura::uci
