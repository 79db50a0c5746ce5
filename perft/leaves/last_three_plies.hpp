#pragma once

#include "perft/leaves/last_two_plies.hpp"
#include "perft/transposition_table.hpp"

namespace vancura::perft {

/// Counts the paths of length two or three. The children of a position go to `LastTwoPlies` a vector at a
/// time.
template <class Cpu>
class LastThreePlies {
public:
    VANCURA_HOT std::uint64_t count_two(const Position& position) {
        const Board board = board_seen_by(position.side_to_move(), position);
        leaves_.set_parent(board);
        leaves_.add(board);
        return leaves_.count().front();
    }

    /// `table` may be null.
    VANCURA_HOT std::uint64_t count_three(const Position& position, const MoveList& moves,
                                          const TranspositionTable* table) {
        const Color us = !position.side_to_move();
        const Board parent = board_seen_by(us, position);
        leaves_.set_parent(parent);
        if (table != nullptr) return count_with_table(parent, us, moves, *table);
        std::uint64_t paths = 0;
        for (const Move& move : moves) {
            leaves_.add(after_their_move(parent, move, us));
            if (!leaves_.full() && &move != &moves.back()) continue;
            for (const std::uint64_t count : leaves_.count()) paths += count;
        }
        return paths;
    }

private:
    VANCURA_HOT std::uint64_t count_with_table(const Board& parent, Color us, const MoveList& moves,
                                               const TranspositionTable& table) {
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const Board child = after_their_move(parent, moves[i], us);
            slots_[i] = table.slot_of(key_of(child), signature(child), 2);
            slots_[i].prefetch();
        }
        std::uint64_t paths = 0;
        std::size_t misses = 0;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const std::uint64_t count = slots_[i].find();
            paths += count;
            missed_[misses] = static_cast<std::uint16_t>(i);
            misses += count == 0;
        }
        for (std::size_t added = 0, stored = 0; added < misses;) {
            leaves_.add(after_their_move(parent, moves[missed_[added++]], us));
            if (!leaves_.full() && added < misses) continue;
            for (const std::uint64_t count : leaves_.count()) {
                slots_[missed_[stored++]].store(count);
                paths += count;
            }
        }
        return paths;
    }

    LastTwoPlies<Cpu> leaves_;
    std::array<TranspositionTable::Slot, max_moves> slots_;
    std::array<std::uint16_t, max_moves> missed_;
};

}  // namespace vancura::perft
