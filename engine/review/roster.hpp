#pragma once

#include "review/game_review.hpp"

namespace vancura::review {

/// The totals of the players who are named in a file. So that it stays small, a new name may push out the one
/// with the fewest games.
class Roster {
public:
    static constexpr std::size_t most_names = 1000;

    struct Entry {
        std::string name;
        Performance total;
    };

    void add(const GameReview& review);
    /// Nothing for a player who has been seen less than twice.
    const Performance* find(std::string_view name) const;
    /// Those with several games, the most first.
    std::vector<Entry> regulars() const;

private:
    std::vector<Entry> entries_;
};

}  // namespace vancura::review
