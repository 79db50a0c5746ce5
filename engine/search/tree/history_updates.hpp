#pragma once

#include "chess/movegen.hpp"
#include "search/tree/worker.hpp"

// What the histories learn from a node.

namespace vancura::search {

/// The moves that were searched and did not turn out best.
using Failures = FixedVector<Move, 40>;

inline int history_bonus(int depth) {
    return std::min(tuned::history_bonus_per_depth * depth - tuned::history_bonus_offset,
                    +tuned::history_bonus_limit);
}

inline int history_penalty(int depth) {
    return std::min(tuned::history_penalty_per_depth * depth - tuned::history_penalty_offset,
                    +tuned::history_penalty_limit);
}

/// Credits a quiet move at `frame` as an answer to the moves before it.
VANCURA_HOT void reward_continuations(const Frame* frame, Piece piece, Square to, int bonus) {
    for (const int back : {1, 2, 4}) {
        if (frame[-back].move) (*frame[-back].continuation)[piece][to].add(bonus);
    }
}

VANCURA_HOT void reward(Worker& worker, const Node& node, Move move, int bonus) {
    const Position& position = node.position;
    if (is_noisy(position, move)) return worker.history.noisy(position, move).add(bonus);
    worker.history.quiet(position.side_to_move(), node.threats, move).add(bonus);
    reward_continuations(node.frame, position.piece_on(move.from()), move.to(), bonus);
}

/// A quiet move that changed the evaluation says something about itself even before it is searched.
VANCURA_HOT void update_history_by_static_eval(const Node& node) {
    const Frame& parent = node.frame[-1];
    if (!parent.quiet_entry || node.in_check() || node.excluded() || parent.static_eval == no_score) return;
    parent.quiet_entry->add(
        std::clamp(-tuned::eval_history_weight * (node.static_eval() + parent.static_eval),
                   -tuned::eval_history_penalty_limit, +tuned::eval_history_bonus_limit));
}

/// A quiet move that was tried early, and that the TT refutes at once, was ranked too high.
VANCURA_HOT void penalise_refuted_move(const Node& node) {
    const Frame& parent = node.frame[-1];
    if (node.tt_entry.score < node.beta || !parent.quiet_entry ||
        parent.moves_tried > tuned::refuted_early_moves)
        return;
    reward_continuations(&parent, parent.mover, parent.move.to(), -history_penalty(node.depth));
}

/// A reduced move beat alpha, and has been searched again at full depth.
VANCURA_OUT_OF_LINE inline void update_history_after_re_search(const Node& node, bool held, int depth) {
    const Frame& frame = *node.frame;
    if (frame.noisy) return;
    reward_continuations(
        &frame, frame.mover, frame.move.to(),
        held ? history_bonus(depth) : -history_penalty(depth) * tuned::re_search_penalty_sixteenths / 16);
}

VANCURA_OUT_OF_LINE inline void update_histories(Worker& worker, const Node& node, const Failures& failures) {
    const Frame& parent = node.frame[-1];
    if (!node.best_move) {
        // Nothing answered the opponent's last move, which is the more notable the later it was tried.
        if (!parent.quiet_entry || node.excluded()) return;
        const int bonus = history_bonus(node.depth) *
                          (tuned::unanswered_quarters + (parent.moves_tried > tuned::unanswered_late_moves) +
                           (node.depth > tuned::unanswered_depth)) /
                          4;
        parent.quiet_entry->add(bonus);
        return reward_continuations(&parent, parent.mover, parent.move.to(),
                                    bonus * tuned::unanswered_continuation_sixteenths / 16);
    }
    const bool best_is_quiet = !is_noisy(node.position, node.best_move);
    if (best_is_quiet && node.best_score >= node.beta) node.frame->killer = node.best_move;
    reward(worker, node, node.best_move, history_bonus(node.depth));
    // A capture's success says nothing against the quiet moves.
    for (const Move move : failures) {
        if (best_is_quiet || is_noisy(node.position, move))
            reward(worker, node, move, -history_penalty(node.depth));
    }
}

/// Corrects the evaluation by the search's score, unless tactics explain it or its bound says nothing.
VANCURA_HOT void update_correction_history(const Node& node) {
    if (node.in_check() || (node.best_move && is_noisy(node.position, node.best_move))) return;
    if (settles(node.best_score, node.bound(), node.static_eval())) {
        node.correction.learn(node.best_score - node.static_eval(), node.depth);
    }
}

}  // namespace vancura::search
