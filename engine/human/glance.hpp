#pragma once

#include "nnue/evaluator.hpp"
#include "search/root.hpp"
#include "search/score.hpp"

namespace vancura::human {

/// What a move looks like before any calculation. Scores are the mover's.
struct Glance {
    Move move;
    Move reply;            ///< the capture or escape from check that answers it best, if any does
    std::int16_t at_once;  ///< the evaluation of the position that it leaves
    std::int16_t settled;  ///< the same once the captures have been played out
    bool repeats;          ///< whether that position has stood on the board before
};

/// All that the model sees of a decision.
struct Scene {
    Position position;
    search::RecentMoves recent_moves;
    std::vector<Glance> glances;  ///< one for each legal move
};

/// Makes scenes. It has a small quiescence search of its own, so that tuning the engine's does not change
/// what the model was trained on.
class Observer {
public:
    explicit Observer(nnue::SharedNetwork network) : evaluator_(std::move(network), longest_line + 1) {}

    Scene look_at(const search::Root& root);

private:
    static constexpr int longest_line = 8;

    struct Outlook {
        search::Score at_once;
        search::Score settled;
        Move best_move{};
    };

    template <class Cpu>
    Outlook play_out_captures(const Position& position, int ply, search::Score alpha, search::Score beta);

    nnue::Evaluator evaluator_;
    int positions_left_ = 0;
};

}  // namespace vancura::human
