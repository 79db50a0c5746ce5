#include "human/level.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace vancura::human {
namespace {

constexpr int rung = 400;

/// From `least_elo` to `most_elo`. docs/human-model.md says how they were found.
constexpr std::array<Level, 7> ladder{{
    {600, 3000, 0.92, 0.00, 0.0},
    {1000, 3000, 0.94, 0.02, 0.8},
    {1400, 3000, 0.93, 0.04, 3.0},
    {1800, 3000, 0.93, 0.15, 4.5},
    {2200, 5000, 0.90, 0.48, 7.0},
    {2500, 7000, 0.85, 1.00, 9.0},
    {2600, 12000, 0.80, 2.00, 10.0},
}};
static_assert(least_elo + rung * (ladder.size() - 1) == most_elo);

}  // namespace

Level Level::at(int elo) {
    const double height = static_cast<double>(std::clamp(elo, least_elo, most_elo) - least_elo) / rung;
    const std::size_t below = std::min(static_cast<std::size_t>(height), ladder.size() - 2);
    const auto between = [&](auto Level::*field) {
        return std::lerp(static_cast<double>(ladder[below].*field),
                         static_cast<double>(ladder[below + 1].*field), height - static_cast<double>(below));
    };
    return {static_cast<int>(std::lround(between(&Level::rating))),
            static_cast<std::uint64_t>(std::lround(between(&Level::nodes))), between(&Level::trust),
            between(&Level::caution), between(&Level::technique)};
}

}  // namespace vancura::human
