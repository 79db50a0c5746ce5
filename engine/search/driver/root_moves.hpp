#pragma once

#include <span>
#include <vector>

#include "search/report.hpp"

namespace vancura::search {

/// The moves that a search chooses from, and the best variations found for them so far.
class RootMoves {
public:
    /// `moves` is not empty.
    void start(std::span<const Move> moves, bool all_moves, int variations_wanted);

    int size() const { return static_cast<int>(choices_.size()); }
    int variations_wanted() const { return wanted_; }
    /// Best first. Until one is searched, this is the first move alone, at depth 0.
    const std::vector<Variation>& variations() const { return variations_; }

    /// Goes on to look for the best move that is not among the first `rank` variations.
    void seek(int rank) { rank_ = rank; }
    /// What held the sought rank after the last iteration, if anything.
    const Variation* incumbent() const;
    bool is_open(Move move) const;
    /// Whether some legal moves are left out, so that the best score need not be the position's.
    bool is_restricted() const { return rank_ > 0 || !all_moves_; }
    /// Gives the sought rank to a variation.
    void record(const Variation& variation);
    /// Puts the variations up to the sought rank in order.
    void sort();

    void add_effort(Move move, std::uint64_t nodes);
    double best_move_share() const;

private:
    struct Choice {
        Move move;
        std::uint64_t nodes;
    };

    std::vector<Choice> choices_;
    std::vector<Variation> variations_;
    bool all_moves_ = true;
    int wanted_ = 1;
    int rank_ = 0;
};

}  // namespace vancura::search
