#pragma once

#include <cmath>

#include "search/score.hpp"

namespace vancura::human {

/// The share of the points, from 0 to 100, that a strong club player makes of a score. People throw away far
/// more than the engine does, so the curve is flatter than `search::win_model` and its tails are long.
inline double winning_chance(search::Score score) {
    constexpr double scale = 300;
    return 50 + 50 * score / (scale + std::sqrt(scale * scale + static_cast<double>(score) * score));
}

}  // namespace vancura::human
