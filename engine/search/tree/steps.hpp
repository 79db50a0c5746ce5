#pragma once

#include "chess/fifty_moves.hpp"
#include "chess/material.hpp"
#include "chess/movegen.hpp"
#include "search/driver/supervisor.hpp"
#include "search/tree/endgame.hpp"

// The steps that the main search and the quiescence search share.

namespace vancura::search {

VANCURA_HOT bool must_stop(Worker& worker) {
    if (worker.nodes.value() >= worker.next_poll) [[unlikely]]
        worker.supervisor->poll(worker);
    return worker.stopped;
}

/// Goes one ply down the line, and returns the position there.
VANCURA_HOT Position make_move(Worker& worker, const Node& node, Move move, bool noisy) {
    const Position& position = node.position;
    assert(is_legal(position, move) && noisy == is_noisy(position, move));
    const Piece mover = position.piece_on(move.from());
    Frame& frame = *node.frame;
    frame.move = move;
    frame.mover = mover;
    frame.noisy = noisy;
    frame.continuation = &worker.history.after(mover, move.to(), noisy);
    frame.quiet_entry = noisy ? nullptr : &worker.history.quiet(color_of(mover), node.threats, move);
    worker.nodes.increment();
    const Position child = worker.evaluator.push(position, move);
    worker.repetitions.after_move(node.ply + 1, child);
    return child;
}

VANCURA_HOT void unmake_move(Worker& worker) { worker.evaluator.pop(); }

VANCURA_HOT bool is_drawn(Worker& worker, const Node& node) {
    const Position& position = node.position;
    if (fifty_moves_have_passed(position)) [[unlikely]]
        return is_fifty_move_draw(position);
    return worker.repetitions.is_repetition(node.ply) || insufficient_material(position) ||
           worker.locks.just_locked(position);
}

/// Starts a node, and gives its score if that is plain without looking at a move.
VANCURA_HOT std::optional<Score> enter(Worker& worker, Node& node) {
    assert(-infinite_score <= node.alpha && node.alpha < node.beta && node.beta <= infinite_score);
    assert(node.is_pv() || node.alpha + 1 == node.beta);
    assert(0 <= node.ply && node.ply < max_ply);
    if (node.is_pv()) {
        node.frame->pv.clear();
        worker.selective_depth = std::max(worker.selective_depth, node.ply);
    }
    if (must_stop(worker)) return 0;
    if (node.is_root()) return std::nullopt;

    const Score draw = worker.draw_score[node.position.side_to_move()];
    if (is_drawn(worker, node) || node.ply >= max_ply - 1) return draw;
    // Mate distance pruning: no mate from here can matter if a shorter one is already known.
    const Score worst = mated_in(node.in_check() ? node.ply : node.ply + 2);
    if (worst >= node.beta) return worst;
    if (mate_in(node.ply + 1) <= node.alpha) return mate_in(node.ply + 1);
    // Upcoming repetition: whoever can repeat has at least a draw.
    if (node.beta <= draw && worker.repetitions.can_repeat(node.ply, node.position)) return draw;
    return std::nullopt;
}

/// The transposition table probe. The position's corrections are found first, so that all the waits for
/// memory overlap.
VANCURA_HOT void probe_transposition_table(Worker& worker, Node& node) {
    const auto identify = [](const Frame& frame) {
        return to_int(frame.mover) * 64 + to_int(frame.move.to());
    };
    node.correction =
        worker.corrections.of(node.position, identify(node.frame[-1]) * 1024 + identify(node.frame[-2]));
    node.correction.prefetch();
    node.tt_entry = worker.tt->probe(node.position, node.ply, node.slot);
}

/// A TT cutoff: whether the entry answers the query. On a principal variation the moves are wanted too, and
/// near the fifty-move limit the entry may come from a line that had more time.
VANCURA_HOT bool is_tt_cutoff(const Node& node) {
    const TTEntry& entry = node.tt_entry;
    return !node.is_pv() && entry.depth >= node.depth && settles(entry.score, entry.bound, node.beta) &&
           node.position.halfmove_clock() < tuned::tt_cutoff_halfmove_limit;
}

/// A static evaluation as the search uses it.
VANCURA_HOT Score corrected(const Node& node, Score raw) {
    return damped(faded(raw, node.position.halfmove_clock())) + node.correction.value();
}

/// A static evaluation far outside the window decides much the same things whether or not it is rough.
VANCURA_HOT bool is_near_window(const Node& node, Score raw) {
    const Score score = corrected(node, raw);
    const int reach = tuned::threats_per_depth * node.depth;
    return node.alpha - tuned::threats_below - reach <= score &&
           score <= node.beta + tuned::threats_above + reach;
}

/// The static evaluation, before any correction. A rough one from the TT serves only where a new one would be
/// rough too.
template <class Cpu>
VANCURA_HOT nnue::Evaluation static_evaluation(Worker& worker, const Node& node) {
    const auto is_near = [&](Score raw) VANCURA_HOT_LAMBDA { return is_near_window(node, raw); };
    const TTEntry& entry = node.tt_entry;
    if (entry.static_eval != no_score && !(entry.static_eval_is_rough && is_near(entry.static_eval)))
        return {entry.static_eval, entry.static_eval_is_rough};
    const auto known = evaluate_by_rule(node.position);
    const auto [value, is_rough] =
        known ? nnue::Evaluation{*known}
              : Cpu::run([&] { return worker.evaluator.evaluate_lazily<Cpu>(node.position, is_near); });
    return {std::clamp(value, -max_evaluation, +max_evaluation), is_rough};
}

/// Sets the node's static evaluation and estimate, except in check, where they would mean nothing.
template <class Cpu>
VANCURA_HOT void evaluate(Worker& worker, Node& node) {
    node.frame->static_eval = no_score;
    if (node.in_check()) return;

    node.raw_static_eval = static_evaluation<Cpu>(worker, node);
    node.frame->static_eval = node.estimate = corrected(node, node.raw_static_eval.value);
    assert(!is_decisive(node.estimate));

    const TTEntry& entry = node.tt_entry;
    if (!is_decisive(entry.score) && settles(entry.score, entry.bound, node.estimate))
        node.estimate = entry.score;
}

VANCURA_COLD inline void extend_pv(Frame& frame, Move move, const MoveLine& rest) {
    frame.pv.clear();
    frame.pv.push_back(move);
    for (const Move reply : rest) frame.pv.push_back(reply);
}

/// Takes a searched move's score into the node, and says whether it fails high.
VANCURA_HOT bool accept(Node& node, Move move, Score score) {
    assert(is_score(score));
    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) return false;
    node.best_move = move;
    if (node.is_pv()) extend_pv(*node.frame, move, node.frame[1].pv);
    if (score >= node.beta) return true;
    node.alpha = score;
    return false;
}

VANCURA_OUT_OF_LINE inline void store(Worker& worker, const Node& node, Move move, Score score, int depth,
                                      Bound bound) {
    const auto [static_eval, is_rough] = node.raw_static_eval;
    worker.tt->store(node.slot, node.ply, {move, score, static_eval, depth, bound, node.was_pv, is_rough});
}

/// A fail-high score from a shallow look overstates its case, so meet beta part of the way.
inline Score toward(Score beta, Score score) {
    return is_decisive(score) || is_decisive(beta)
               ? score
               : (score * tuned::fail_high_sixteenths + beta * (16 - tuned::fail_high_sixteenths)) / 16;
}

}  // namespace vancura::search
