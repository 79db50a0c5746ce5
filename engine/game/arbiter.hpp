#pragma once

#include <string>
#include <string_view>

#include "game/pgn_record.hpp"

// The arbiter, which holds a position or a recorded game to the whole rule book.

namespace vancura {

/// What the rules say of a position or of a game's record.
struct Verdict {
    /// `ongoing`, `checkmate`, `stalemate`, `dead`, `fivefold`, `seventy-five` or `invalid`.
    std::string_view word;
    std::string reason;
    bool in_order = true;  ///< nothing is invalid or contradicted

    static Verdict invalid(const Error& error) { return {"invalid", error.message, false}; }
};

Verdict judge_position(const Position& position);
Verdict judge_game(const PgnRecord& record);

}  // namespace vancura
