#pragma once

#include "perft/hunt/conversation.hpp"

namespace vancura::perft {

/// What an engine makes of `uci` and `isready`.
struct Greeting {
    Habits habits;
    bool quits = true;      ///< it was not seen to outlive `quit` and the end of its input
    std::string failure{};  ///< how it failed, if it gave no `uciok` and ended badly
};

/// Waits `brief` for `uciok`, and then tells the engine to quit: its end shows for sure that none is coming.
/// Nothing else may take longer than `patience`.
Result<Greeting> greet(const std::string& command, Seconds brief, Seconds patience);

}  // namespace vancura::perft
