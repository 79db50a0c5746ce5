#include "perft/walker.hpp"

#include "perft/leaves/last_three_plies.hpp"
#include "perft/transposition_table.hpp"

namespace vancura::perft {
namespace {

/// Walks the tree down to its last three plies.
template <class Cpu>
class Walker {
public:
    Walker(TranspositionTable* table, const std::atomic<bool>* stop) : table_(table), stop_(stop) {}

    /// For a depth of three or more.
    VANCURA_HOT Count count(const Position& position, int depth) {
        if (table_ == nullptr) return compute(position, depth);
        return table_->remember(position, depth, [&] { return compute(position, depth); });
    }

    Count count_two(const Position& position) { return leaves_.count_two(position); }

private:
    VANCURA_HOT Count compute(const Position& position, int depth) {
        return Cpu::run([&]() -> Count { return count_children(position, depth); });
    }

    Count count_children(const Position& position, int depth);

    LastThreePlies<Cpu> leaves_;
    TranspositionTable* table_;
    const std::atomic<bool>* stop_;
};

template <class Cpu>
VANCURA_HOT Count Walker<Cpu>::count_children(const Position& position, int depth) {
    MoveList moves;
    generate_moves<MoveSet::All>(position, king_danger(position), [&](Move move) { moves.push_back(move); });
    if (depth == 3) return leaves_.count_three(position, moves, table_);
    if (table_ != nullptr) {
        for (const Move move : moves) table_->prefetch(position.after(move).key(), depth - 1);
    }
    Count paths = 0;
    for (const Move move : moves) {
        paths += count(position.after(move), depth - 1);
        if (stop_ != nullptr && stop_->load(std::memory_order_relaxed)) return 0;
    }
    return paths;
}

}  // namespace

Count count_paths(const Position& position, int depth, TranspositionTable* table,
                  const std::atomic<bool>* stop, CpuLevel cpu) {
    if (depth < 2) return depth == 0 ? 1 : legal_moves(position).size();
    return with_cpu(cpu, [&]<class Cpu>(Cpu) {
        Walker<Cpu> walker(table, stop);
        return depth == 2 ? walker.count_two(position) : walker.count(position, depth);
    });
}

}  // namespace vancura::perft
