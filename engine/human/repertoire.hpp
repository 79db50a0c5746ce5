#pragma once

#include <span>

#include "human/glance.hpp"

namespace vancura::human {

/// How often people of each rating chose each move in the positions that come up again and again.
struct Repertoire {
    /// A game counts toward the two of these that its player's rating lies between.
    static constexpr std::array ratings{800, 1200, 1600, 2000, 2400};
    using Shares = std::array<float, ratings.size()>;

    struct Entry {
        std::uint32_t key;
        Move move;
        std::array<std::uint16_t, ratings.size()> games;  ///< in quarters

        bool operator==(const Entry&) const = default;
    };

    static std::uint32_t key_of(const Position& position);
    static Shares shares_of(int rating);

    /// Moves the chances of a scene's moves toward what was played there, the further the more games there
    /// are.
    void apply(const Scene& scene, int rating, std::span<float> chances) const;

    std::vector<Entry> entries;  ///< in the order of their keys
};

static_assert(sizeof(Repertoire::Entry) == 16);

}  // namespace vancura::human
