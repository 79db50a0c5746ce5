#pragma once

#include <string>
#include <vector>

#include "game/pgn_record.hpp"

namespace vancura {

/// The record in PGN's export format, with its tags, comments, glyphs and variations. Legal moves are written
/// in SAN, and a variation's other moves as they came. It fails if the main line is not legal, or if the
/// record is not whole.
Result<std::string> to_pgn(const PgnRecord& record);

/// The game itself supplies `Result`, `SetUp`, `FEN`, `Variant`, `Termination` and `PlyCount`; tags of those
/// names, or of names that no reader could take, are left out.
std::string to_pgn(const Game& game, const std::vector<PgnTag>& tags = {});

}  // namespace vancura
