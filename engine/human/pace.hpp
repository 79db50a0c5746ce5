#pragma once

#include <span>

#include "human/glance.hpp"
#include "search/driver/time_budget.hpp"
#include "support/random.hpp"

namespace vancura::human {

/// How long people think: the logarithm of the time is linear in a few signs, with a normal error.
struct Pace {
    using Signs = std::array<float, 9>;

    /// Clocks are recorded in whole seconds, so this is added to a time before its logarithm is taken.
    static constexpr double offset_seconds = 1;

    /// `chances` are those of the scene's moves, and `chosen` that of the one played.
    static Signs signs_of(const Scene& scene, std::span<const float> chances, float chosen,
                          const search::Clock& clock);

    /// A time for one move, which the clock can afford at every move of the longest game.
    search::Duration time_for(const Scene& scene, std::span<const float> chances, float chosen,
                              const search::Request& request, Random& random) const;

    Signs weights{};
    float spread = 0;
};

}  // namespace vancura::human
