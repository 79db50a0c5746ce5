#pragma once

#include "chess/position.hpp"
#include "search/score.hpp"

namespace vancura::search {

/// In thousandths, for the side to move.
struct Chances {
    int win;
    int draw;
    int loss;
};

/// How scores turn into results in the engine's games against itself: the chance of a win is a logistic
/// curve, whose midpoint and spread run in a straight line from an empty board to a full one.
struct WinModel {
    std::array<double, 2> midpoint;
    std::array<double, 2> spread;

    /// 0 with bare kings and 1 with a full set of pieces.
    static double fullness(const Position& position);

    double win_chance(Score score, double fullness) const;
    Chances chances(Score score, const Position& position) const;

    /// Scaled so that 100 is an even chance of winning. A tablebase win is a little under 20,000.
    int centipawns(Score score, const Position& position) const;
    Score from_centipawns(int centipawns, const Position& position) const;
};

/// As `vancura-train fit` found it for the embedded network.
inline constexpr WinModel win_model{{304, 113}, {65, 91}};

}  // namespace vancura::search
