#pragma once

#include <span>
#include <utility>

#include "perft/leaves/sorted_moves.hpp"

namespace vancura::perft {

/// Counts the paths of length two from siblings, without playing a move. Vectors serve twice: with a sibling
/// in each lane to sort our moves, and with a felt move in each lane to count the replies.
template <class Cpu>
class LastTwoPlies {
public:
    /// The boards to come are this one, or follow from it by a move of theirs.
    VANCURA_HOT void set_parent(const Board& parent) { siblings_.describe_children_of(parent); }

    VANCURA_HOT void add(const Board& board) {
        for_each_set(boards_, board, [&](Stored& lanes, Bitboard squares) { lanes[size_] = squares; });
        ++size_;
    }
    VANCURA_HOT bool full() const { return size_ == Boards::width; }

    /// The count from each board that was added since the last call.
    VANCURA_HOT std::span<const std::uint64_t> count() {
        Cpu::run([this]() VANCURA_HOT_LAMBDA { sort_moves(); });
        Cpu::run([this]() VANCURA_HOT_LAMBDA {
            for (int lane = 0; lane < size_; ++lane) counts_[lane] = count_from(lane);
        });
        return std::span(counts_).first(std::exchange(size_, 0));
    }

private:
    using Boards = Lanes<Cpu>;
    using Stored = typename Boards::Stored;

    VANCURA_HOT void sort_moves() {
        BoardOf<Boards> board;
        for_each_set(board, boards_, [](Boards& lanes, const Stored& stored) VANCURA_HOT_LAMBDA {
            lanes = Boards::load(stored);
        });
        moves_.sort(siblings_, board, queue_);
    }

    VANCURA_HOT std::uint64_t count_from(int lane) {
        Board board;
        for_each_set(board, boards_, [&](Bitboard& squares, const Stored& lanes) { squares = lanes[lane]; });
        const int felt = moves_.queue_felt(siblings_, board, lane, queue_);
        const int inert = moves_.inert(lane);

        // The lanes beyond the queue are passes, and the last of them stands for all the inert moves.
        const ReplyCounter<Boards> counter(siblings_, board);
        Boards sums;
        Boards last;
        int lanes = 0;
        for (const int needed = felt + (inert > 0); lanes < needed; lanes += Boards::width) {
            last = counter.count(queue_, lanes);
            sums.bits += last.bits;
        }
        const std::uint64_t paths =
            sums.sum() + last.last() * static_cast<std::uint64_t>(inert - (lanes - felt));
        return paths + count_en_passant_replies(board, moves_.passing_steps(lane));
    }

    MoveQueue queue_{};
    BoardOf<Stored> boards_{};
    SortedMoves<Boards> moves_;
    Siblings siblings_;
    std::array<std::uint64_t, Boards::width> counts_{};
    int size_ = 0;
};

}  // namespace vancura::perft
