#pragma once

#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "game/position_file.hpp"
#include "perft/count.hpp"

namespace vancura::perft {

/// A count that a suite claims.
struct Claim {
    std::uint64_t line;
    int depth;
    Count count;
};

struct SuiteCase {
    std::uint64_t line;
    Position position;
    Square skipped;  ///< the FEN's en passant square, even if no capture there is legal
    std::vector<Claim> claims;
};

using vancura::UnreadableLine;

struct Suite {
    std::vector<SuiteCase> cases;
    std::vector<UnreadableLine> unreadable;
};

/// Reads `FEN ;D1 20 ;D2 400` and `FEN,20,400` lines, and `id` / `epd` / `perft` records, in any mixture.
/// Castling rights are read as in Chess960. Fails only if the input cannot be read as text.
Result<Suite> read_suite(std::istream& input);

}  // namespace vancura::perft
