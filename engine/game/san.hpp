#pragma once

#include <string>
#include <string_view>

#include "chess/position.hpp"

namespace vancura {

/// A legal move in standard algebraic notation: `Nbd7`, `exd8=Q+`, `O-O`.
std::string to_san(const Position& position, Move move);

/// What stands before the next move in a score: `12.` for White, `12...` for Black.
std::string move_number(const Position& position);

/// The legal move that the text names, or why there is none; the error does not repeat the text.
/// Besides SAN it reads `0-0`, `e8Q`, `exd6e.p.`, `e2e4`, `Ng1-f3`, figurines and trailing annotations.
/// A pawn becomes `default_promotion` if the text names no piece.
Result<Move> parse_san(const Position& position, std::string_view text,
                       PieceType default_promotion = PieceType::None);

/// A written move less what follows its last square or piece: `e.p.`, marks of check, and annotations.
std::string_view without_suffixes(std::string_view text);

/// Whether the text has the form of a move, legal or not.
bool is_move_text(std::string_view text);

}  // namespace vancura
