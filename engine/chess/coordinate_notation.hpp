#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "chess/move_request.hpp"

namespace vancura {

/// A move as UCI writes it: `e2e4`, `a7a8q`. Castling is `e1g1` in standard chess, and king takes rook in
/// Chess960 and wherever the pieces do not start from their standard squares.
std::string to_uci(Move move, Variant variant = Variant::Standard);

/// Reads `e2e4` or `a7a8q`, in either letter case, without judging it.
std::optional<MoveRequest> parse_move_request(std::string_view text);

/// The legal move that the text names, or an error that quotes the text and names the rule broken.
/// Castling may be written `e1g1`, `e1h1`, `O-O` or `0-0` in either variant.
Result<Move> parse_uci_move(const Position& position, std::string_view text);

}  // namespace vancura
