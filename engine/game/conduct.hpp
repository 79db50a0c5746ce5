#pragma once

#include <algorithm>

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

    static bool has_equal_armies(const Position& position) {
        return std::ranges::all_of(all<PieceType>, [&](PieceType type) {
            return position.pieces(White, type).count() == position.pieces(Black, type).count();
        });
    }

    /// How it stood when it first looked at a game that was set up. If that is only after some moves from an
    /// even start, then what it has lost was lost in play.
    int handicap(const Game& game, int score) {
        const bool is_set_up = game.start() != Position::start() &&
                               (game.moves().size() <= 1 || !has_equal_armies(game.start()));
        if (!handicap_) handicap_ = is_set_up ? score : 0;
        return *handicap_;
    }

    std::optional<int> handicap_;
    int hopeless_moves_ = 0;
};

}  // namespace vancura
