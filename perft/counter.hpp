#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <vector>

#include "chess/position.hpp"
#include "perft/count.hpp"
#include "perft/workers.hpp"
#include "support/large_memory.hpp"
#include "support/threads.hpp"

namespace vancura::perft {

inline constexpr int max_depth = 20;

struct Settings {
    int threads = 1;
    std::size_t hash_megabytes = 0;           ///< 0 for no table
    const std::atomic<bool>* stop = nullptr;  ///< ends a count promptly once it is set
    Progress progress{};
    CpuLevel cpu = best_cpu_level();
};

struct MoveCount {
    Move move;
    Count count;
};

/// A count, divided by the first move. Depth 0 has no moves and a total of 1.
struct Division {
    std::vector<MoveCount> moves;
    Count total = 0;
};

/// Counts the legal move paths of a given length. Its table carries over from one count to the next.
class Counter {
public:
    /// Fails if the number of threads is out of range or the table does not fit in memory.
    static Result<Counter> create(Settings settings);

    /// `depth` is from 0 to `max_depth`. Gives nothing if the stop flag ended the count.
    std::optional<Division> divide(const Position& position, int depth) const;

    /// The count from each of several positions, which share the threads and the table.
    std::optional<std::vector<Count>> count_each(std::span<const Position> positions, int depth) const;

private:
    Counter() = default;

    Settings settings_;
    LargeMemory memory_;
};

}  // namespace vancura::perft
