#pragma once

#include "game/game.hpp"

namespace vancura {

/// When an engine that plays a person resigns or takes a draw. Scores are its own, in centipawns.
class Conduct {
public:
    /// Until the game has run its course, it takes a draw only if things have gone clearly wrong.
    bool accepts_draw(const Game& game, int score) {
        const Position& position = game.position();
        const bool is_early = position.fullmove_number() <= 30 && position.occupied().count() > 16;
        return score <= (is_early ? std::min(handicap(game, score), 0) + clearly_worse : content_with_draw);
    }

    static bool claims_draw(int score) { return score <= 0; }

    /// Is asked before each of its moves. It never resigns to a side that cannot mate, nor a game that was
    /// set up for it to lose: winning that is the person's whole purpose.
    bool resigns(const Game& game, int score) {
        hopeless_moves_ = score <= hopeless ? hopeless_moves_ + 1 : 0;
        return handicap(game, score) > clearly_worse && hopeless_moves_ >= hopeless_moves_to_resign &&
               !cannot_mate(game.position(), !game.position().side_to_move());
    }

    void take_back() { hopeless_moves_ = 0; }

private:
    static constexpr int content_with_draw = 10;
    static constexpr int clearly_worse = -200;
    static constexpr int hopeless = -800;
    static constexpr int hopeless_moves_to_resign = 3;

    /// How it stood when it first looked at a game that was set up.
    int handicap(const Game& game, int score) {
        if (!handicap_) handicap_ = game.start() == Position::start() ? 0 : score;
        return *handicap_;
    }

    std::optional<int> handicap_;
    int hopeless_moves_ = 0;
};

}  // namespace vancura
