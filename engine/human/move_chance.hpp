#pragma once

#include "chess/move.hpp"

namespace vancura::human {

struct MoveChance {
    Move move;
    float chance;  ///< that a player makes it, from 0 to 1
};

}  // namespace vancura::human
