#pragma once

#include "game/pgn_record.hpp"

namespace vancura {

/// The record of a game that was taken up from `origin`, whose tags and notes it keeps. Moves that were taken
/// back become a variation if they have notes. The recorded result stands until the game changes.
PgnRecord record_of(const Game& game, PgnRecord origin = {});

}  // namespace vancura
