#pragma once

#include "review/game_review.hpp"

// A review's findings in words, which are the same in PGN, on a page and in the terminal.

namespace vancura::review {

/// `?!`, `?`, `??` or nothing.
std::string_view symbol(Mark mark);
/// The sentence of one word that names it.
std::string_view headline(Mark mark);
/// `12... Nf6?`
std::string marked_move(const MoveReview& move);

/// For White, in pawns as `-0.35`, or in moves to mate as `#3`.
std::string evaluation(search::Score score, const Position& position);
/// The same, once the move has been made.
std::string evaluation_after(const MoveReview& move);

/// As much of a line as is worth reading, in SAN.
std::vector<std::string> line_in_san(const Position& position, const search::Variation& variation);
/// `12... Nc6 13. d4`
std::string numbered_line(const Position& position, const search::Variation& variation);

/// What was wrong with a marked move, and who else makes it.
std::string explanation(const MoveReview& move);
/// `accuracy 87%, 1 inaccuracy, 0 mistakes, 2 blunders, plays like 1500 (1100 to 1900)`
std::string summary(const Performance& performance);

/// Empty where the tag names nobody.
std::string player_name(const PgnRecord& record, Color side);

/// The marked moves and both summaries, a paragraph each.
std::string as_text(const GameReview& review);

}  // namespace vancura::review
