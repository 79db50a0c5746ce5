#pragma once

#include "nnue/network.hpp"

namespace vancura::training {

/// A network that counts material and likes active pieces: the teacher of the first generation, which lets
/// training start from nothing.
nnue::Weights seed_network();

}  // namespace vancura::training
