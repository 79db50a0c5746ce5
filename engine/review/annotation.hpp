#pragma once

#include "review/roster.hpp"

namespace vancura::review {

/// The game with the review's notes among its own. `roster` adds the totals so far of players whom it knows.
PgnRecord annotated(const GameReview& review, const Roster& roster);

}  // namespace vancura::review
