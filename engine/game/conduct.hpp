#pragma once

#include "game/game.hpp"

namespace vancura {

/// When an engine that plays a person resigns or takes a draw. Scores are its own, in centipawns.
class Conduct {
public:
    static bool accepts_draw(int score) { return score <= content_with_draw; }
    static bool claims_draw(int score) { return score <= 0; }

    /// Is asked before each of its moves. It never resigns to a side that cannot mate.
    bool resigns(const Game& game, int score) {
        hopeless_moves_ = score <= hopeless ? hopeless_moves_ + 1 : 0;
        return hopeless_moves_ >= hopeless_moves_to_resign &&
               !cannot_mate(game.position(), !game.position().side_to_move());
    }

private:
    static constexpr int content_with_draw = 10;
    static constexpr int hopeless = -800;
    static constexpr int hopeless_moves_to_resign = 3;

    int hopeless_moves_ = 0;
};

}  // namespace vancura
