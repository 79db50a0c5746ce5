#pragma once

#include <atomic>
#include <memory>

#include "game/dead_position.hpp"
#include "nnue/evaluator.hpp"
#include "search/driver/root_moves.hpp"
#include "search/tree/node.hpp"
#include "search/tree/repetition.hpp"

namespace vancura::search {

class Supervisor;

/// A count that one thread raises and any may read.
class Counter {
public:
    void increment() { value_.store(value() + 1, std::memory_order_relaxed); }
    void reset() { value_ = 0; }
    std::uint64_t value() const { return value_.load(std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t> value_ = 0;
};

/// All that one search thread owns. Its histories last from move to move.
struct Worker {
    /// The frames before the root's, so that a node may look back without checking its ply.
    static constexpr int look_back = 4;

    explicit Worker(nnue::SharedNetwork network) : evaluator(std::move(network), max_ply) {}
    explicit Worker(nnue::Evaluator made) : evaluator(std::move(made)) {}

    static void* operator new(std::size_t bytes) { return allocate_on_large_pages(bytes); }
    static void operator delete(void* start) { free_large_pages(start); }

    Frame* frame_at(int ply) { return &frames[look_back + ply]; }

    Supervisor* supervisor = nullptr;
    TranspositionTable* tt = nullptr;
    bool is_main = false;
    bool stopped = false;  ///< every score is then meaningless, and the search unwinds
    Counter nodes;
    Counter tablebase_hits;
    std::uint64_t next_poll = 0;  ///< the node count at which to ask the supervisor whether to stop

    int root_depth = 0;
    int selective_depth = 0;
    int null_move_from_ply = 0;
    EnumTable<Color, Score> draw_score{};
    bool exhaustive = false;  ///< proving a mate, so no move is searched less than any other
    TablebaseUse tablebases;
    RootMoves root_moves;

    nnue::Evaluator evaluator;
    RepetitionStack repetitions;
    LockDetector locks;
    std::array<Frame, look_back + max_ply + 3> frames;
    MoveHistory history{};
    CorrectionHistory corrections{};
};

using Workers = std::vector<std::unique_ptr<Worker>>;

}  // namespace vancura::search
