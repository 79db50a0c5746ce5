#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "search/parameters.hpp"
#include "search/root.hpp"
#include "search/tree/tablebase_use.hpp"

// What a caller asks of the search.

namespace vancura::search {

using Milliseconds = std::chrono::milliseconds;

/// The mover's clock.
struct Clock {
    Milliseconds remaining{};
    Milliseconds increment{};
    std::optional<int> moves_to_go{};
};

/// The first limit that is reached ends the search; with none, only `Control::stop` does.
struct Limits {
    std::optional<int> depth{};
    std::optional<int> mate{};  ///< look for a mate in at most this many moves
    std::optional<std::uint64_t> nodes{};
    std::optional<std::uint64_t> soft_nodes{};  ///< the iteration that passes this is finished
    std::optional<Milliseconds> move_time{};
    std::optional<Clock> clock{};
    std::vector<Move> only_moves{};  ///< the root moves to choose from; all if none of them is legal
    bool infinite = false;           ///< the caller is analysing, and decides when the answer is due

    bool bounded() const { return depth || mate || nodes || soft_nodes || move_time || clock; }
};

struct Request {
    const Root& root;
    Limits limits{};
    int multi_pv = 1;
    Milliseconds move_overhead{};  ///< lost between the engine and the host's clock on each move
    Score contempt = 0;            ///< how much worse than level a draw is for the side to move
    TablebaseUse tablebases{};
    int first_depth = 1;  ///< a tiny search cannot afford the iterations that prepare it
    std::optional<int> nodes_per_millisecond{};  ///< if given, the limits of time are counted in nodes
    const tuned::Values* parameters = &tuned::usual_values;  ///< only a tuning build can use others
};

/// The legal moves that the limits allow.
std::vector<Move> allowed_moves(const Request& request);

}  // namespace vancura::search
