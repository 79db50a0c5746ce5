#pragma once

#include "game/pgn_record.hpp"

namespace vancura::review {

/// The record less what an earlier review wrote into it, which a new one would contradict. A comment that
/// somebody has added to since is theirs, and stays.
PgnRecord without_earlier_review(PgnRecord record);

}  // namespace vancura::review
