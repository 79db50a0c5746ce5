#pragma once

#include <ostream>

#include "review/game_review.hpp"

// A review's pictures, as SVG. They need the page's style sheet.

namespace vancura::review {

/// The shapes that boards refer to. A page has them once.
void draw_shapes(std::ostream& out);

/// The position from the mover's side, with arrows for the move, the better one and the answer.
void draw_turning_point(std::ostream& out, const MoveReview& move);

/// White's winning chance after each move. A turning point links to `anchor` followed by its ply.
void draw_graph(std::ostream& out, const GameReview& review, std::string_view anchor);

inline bool is_turning_point(const MoveReview& move) {
    return move.mark() >= Mark::Mistake || move.misses_mate();
}

}  // namespace vancura::review
