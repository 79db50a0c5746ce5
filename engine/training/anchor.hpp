#pragma once

#include "training/model.hpp"
#include "training/samples.hpp"

namespace vancura::training {

/// Moves each target a `share` of the way to what the teacher expects there. A model can then be trained at a
/// high rate on few games, and still keep what the teacher learnt from others that are gone.
void anchor(std::span<Sample> samples, const Model& teacher, double share, int threads);

}  // namespace vancura::training
