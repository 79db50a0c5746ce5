#pragma once

#include "search/tree/move_picker.hpp"
#include "search/tree/steps.hpp"

namespace vancura::search {

template <class Cpu>
Score quiesce(Worker& worker, const Position& position, int ply, Query query);

/// Whether a capture cannot matter: it is late, or what it wins would not lift the score to alpha.
/// A recapture is always tried.
VANCURA_HOT bool capture_is_futile(Node& node, Move move, int number) {
    if (is_loss(node.best_score) || node.in_check() || move.is_promotion()) return false;
    if (move.to() == node.frame[-1].move.to()) return false;
    if (number > tuned::quiescence_captures) return true;
    const Score after_trade = node.static_eval() + tuned::quiescence_futility;
    if (after_trade > node.alpha) return false;
    const Score after_gain = after_trade + immediate_gain(node.position, move);
    if (after_gain > node.alpha && see_reaches(node.position, move, 1)) return false;
    node.best_score = std::max(node.best_score, after_gain > node.alpha ? after_trade : after_gain);
    return true;
}

/// Quiescence search: plays out captures and escapes from check, so that the evaluation is trusted only where
/// it is quiet.
template <class Cpu>
VANCURA_HOT Score quiesce_node(Worker& worker, Node& node) {
    const Position& position = node.position;
    if (const auto score = enter(worker, node)) return *score;

    probe_transposition_table(worker, node);
    if (is_tt_cutoff(node)) return node.tt_entry.score;
    node.was_pv = node.tt_entry.was_pv;

    if (node.tt_entry.move) worker.tt->prefetch(position, node.tt_entry.move);
    evaluate<Cpu>(worker, node);
    if (!node.in_check()) {
        // Stand pat: nobody has to capture.
        node.best_score = node.estimate;
        if (node.best_score >= node.beta) {
            if (node.tt_entry.static_eval == no_score) store(worker, node, {}, no_score, -1, Bound::None);
            return toward(node.beta, node.best_score);
        }
        node.alpha = std::max(node.alpha, node.best_score);
    }

    const Color us = position.side_to_move();
    if (node.in_check() || (king_attacks(position.king(us)) & position.pieces(!us))) {
        node.threats = king_danger(position);
    }
    MovePicker<Cpu> picker(node, worker.history, *worker.tt, -tuned::quiescence_exchange);
    for (int number = 1;; ++number) {
        if (!is_loss(node.best_score)) {
            picker.skip_quiet_moves();
            picker.skip_losing_moves();
        }
        const Move move = picker.next();
        if (!move) break;
        if (capture_is_futile(node, move, number)) continue;

        node.frame->moves_tried = number;
        const Position child = make_move(worker, node, move, is_noisy(position, move));
        const Score score = -quiesce<Cpu>(worker, child, node.ply + 1, -Query(node));
        unmake_move(worker);
        if (worker.stopped) return 0;
        if (accept(node, move, score)) break;
    }
    if (node.best_score == -infinite_score) return mated_in(node.ply);

    const bool fails_high = node.best_score >= node.beta;
    const Score score = fails_high ? toward(node.beta, node.best_score) : node.best_score;
    store(worker, node, node.best_move, score, 0, fails_high ? Bound::Lower : Bound::Upper);
    return score;
}

template <class Cpu>
VANCURA_HOT Score quiesce(Worker& worker, const Position& position, int ply, Query query) {
    query.depth = 0;
    return Cpu::run([&worker, &position, ply, query]() -> Score {
        Node node{query, position, worker.frame_at(ply), ply};
        return quiesce_node<Cpu>(worker, node);
    });
}

}  // namespace vancura::search
