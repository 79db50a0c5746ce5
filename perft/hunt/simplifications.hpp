#pragma once

#include <functional>

#include "perft/hunt/path.hpp"

namespace vancura::perft {

/// Offers paths that have fewer moves, pieces or rights than this one, the plainest changes first, until
/// `accept` takes one. Says whether it did.
bool offer_simplifications(const Path& path, const std::function<bool(const Path&)>& accept);

}  // namespace vancura::perft
