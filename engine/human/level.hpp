#pragma once

#include <cstdint>
#include <optional>

namespace vancura::human {

inline constexpr int least_elo = 600;
inline constexpr int most_elo = 3000;
inline constexpr int most_skill_level = 20;

constexpr int elo_of_skill_level(int level) {
    return least_elo + (most_elo - least_elo) * level / most_skill_level;
}

/// The top skill level is the default, so it means no limit at all.
constexpr std::optional<int> limit_of_skill_level(int level) {
    return level < most_skill_level ? std::optional(elo_of_skill_level(level)) : std::nullopt;
}

/// How far a player of some rating calculates, and how much that counts against the first impression.
/// Nothing depends on time, so a level is the same on any machine.
struct Level {
    int rating;           ///< for the model, which has seen few players at either end of the range
    std::uint64_t nodes;  ///< for a move
    double trust;         ///< the power to which the first impression is raised
    double caution;       ///< against the square root of the winning chance that a move is found to lose
    double technique;     ///< against each 100 of score that it loses in a won position

    /// An `elo` outside the range counts as the nearer end.
    static Level at(int elo);
};

}  // namespace vancura::human
