#pragma once

#include "nnue/network.hpp"
#include "search/control.hpp"
#include "uci/command.hpp"
#include "uci/output.hpp"

namespace vancura::uci {

/// Writes `info string genfens <fen>` for each of some playable random openings, as OpenBench asks for them.
/// They start from the standard position, or from the positions or games of a book.
Result<> generate_fens(const nnue::SharedNetwork& network, const GenerateFens& request, Variant variant,
                       Output& output, const search::Control& control = search::Control());

}  // namespace vancura::uci
