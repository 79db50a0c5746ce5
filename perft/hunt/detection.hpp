#pragma once

#include "perft/hunt/conversation.hpp"

namespace vancura::perft {

/// All that is needed to talk to an engine.
struct Manner {
    Dialect dialect;
    Habits habits;
};

/// Finds by asking how the engine wants its questions and gives its answers. It tries the usual dialects,
/// unless one is named. An error's message follows "the engine".
Result<Manner> detect_manner(const std::string& command, const std::optional<Dialect>& named,
                             Seconds patience);

/// One or two sentences for the user.
std::string describe(const Manner& manner);

}  // namespace vancura::perft
