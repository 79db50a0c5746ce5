#pragma once

#include <string_view>

#include "chess/position.hpp"

namespace vancura {

/// The position less the pieces that `giver` gives as odds, which are listed as in `queen,knight`. By custom
/// the queen's side goes first, and of the pawns the king's bishop's.
Result<Position> with_odds(const Position& position, Color giver, std::string_view pieces);

}  // namespace vancura
