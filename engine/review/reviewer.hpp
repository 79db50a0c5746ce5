#pragma once

#include "review/game_review.hpp"
#include "review/terms.hpp"

namespace vancura::review {

/// Threads take a move each. Under a limit of nodes, the result does not depend on how many there are.
Result<GameReview> review_game(const PgnRecord& record, const Terms& terms, const human::SharedModel& model,
                               const nnue::SharedNetwork& network);

}  // namespace vancura::review
