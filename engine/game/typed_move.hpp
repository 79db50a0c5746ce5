#pragma once

#include <optional>
#include <string_view>

#include "chess/position.hpp"

namespace vancura {

/// A move as a person types it at a prompt, in either letter case. The error is addressed to that person.
Result<Move> parse_typed_move(const Position& position, std::string_view text, PieceType default_promotion);

/// A piece that a pawn may become, by its name or its letter.
std::optional<PieceType> parse_promotion(std::string_view answer);

}  // namespace vancura
