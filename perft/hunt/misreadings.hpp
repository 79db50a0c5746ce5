#pragma once

#include <span>
#include <string_view>

#include "perft/hunt/path.hpp"

// The commonest ways in which a first command loop misreads a question, each with a test that shows it.

namespace vancura::perft {

/// A question of a test. An empty FEN is `startpos`, and depth 0 is no question at all.
struct Control {
    std::string_view fen{};
    std::string_view moves{};
    int depth = 0;
};

/// So simple that the faults of a move generator hardly touch it.
inline constexpr std::string_view plain_fen = "4k3/7p/8/8/8/2N5/P7/4K3 w - -";

struct Misreading {
    std::string_view fault;  ///< follows "The engine"
    std::string_view advice;
    bool (*affects)(const Path&);
    Control asked;      ///< the engine gets this wrong,
    Control taken_for;  ///< by giving the count of this, if there is one,
    Control witness;    ///< yet gets this right, which clears its move generator
};

/// The more basic come first, and the particular before the general.
std::span<const Misreading> common_misreadings();

}  // namespace vancura::perft
