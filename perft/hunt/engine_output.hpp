#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "perft/count.hpp"

// The lines that engines answer a perft command with. No standard fixes them, so the usual spellings all
// count.

namespace vancura::perft {

struct ListedMove {
    std::string text;  ///< as the engine wrote it, legal or not
    Count count;
};

/// `e2e4: 20`, `e2e4 - 20`, `1) e2e4 20`, `move: e2e4 nodes: 20` and the like, perhaps after `info string`.
std::optional<ListedMove> parse_move_line(std::string_view line);

/// `Nodes searched: 400`, `Total: 400`, `info depth 2 nodes 400`, `perft(2) = 400` and the like, or
/// the bare number.
std::optional<Count> parse_total_line(std::string_view line);

/// Whether the line is one that UCI engines print as they search.
bool shows_search(std::string_view line);

/// Whether the line shows that the engine took a command for a search, or rejected it.
bool shows_no_perft(std::string_view line);

}  // namespace vancura::perft
