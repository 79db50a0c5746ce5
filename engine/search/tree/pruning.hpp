#pragma once

#include "search/tree/move_picker.hpp"

// The rules that cut off a node or skip a move. All are guesses, so none may rest on or yield a mate score.

namespace vancura::search {

/// With only king and pawns, having to move is often the trouble.
inline bool has_non_pawn_material(const Position& position) {
    return (position.pieces(position.side_to_move()) - position.pieces(Pawn)).has_several();
}

/// Whether the other side has left the king one flight square at most. Mates and zugzwangs then outweigh any
/// material, and the evaluation sees neither. They are rarer in a close game, so there more of
/// the king's squares must be attacked.
inline bool is_cornered(const Node& node) {
    const Color us = node.position.side_to_move();
    const Bitboard around = king_attacks(node.position.king(us)) - node.position.pieces(us);
    const int least_barred = std::abs(node.beta) >= tuned::lopsided_score ? 1 : tuned::cornered_squares;
    return !(around - node.threats).has_several() && (around & node.threats).count() >= least_barred;
}

inline bool may_prune(const Node& node) {
    return !node.is_pv() && !node.in_check() && !node.excluded() && !is_decisive(node.beta);
}

/// Reverse futility pruning: so far above beta that the plies left will not bring it down.
inline bool reverse_futility_prunes(const Node& node) {
    const int margin = tuned::reverse_futility_per_depth * node.depth -
                       tuned::reverse_futility_improving * node.improving +
                       std::abs(node.correction.value()) * tuned::reverse_futility_correction / 16;
    return !node.was_pv && node.depth <= tuned::reverse_futility_depth && node.estimate - margin >= node.beta;
}

/// Null move pruning: whoever can pass and stay above beta can surely do so with a move.
inline bool may_try_null_move(const Node& node) {
    return node.depth >= tuned::null_move_least_depth && node.kind == NodeKind::Cut && node.frame[-1].move &&
           node.estimate >= node.beta &&
           node.static_eval() >= node.beta + tuned::null_move_base - tuned::null_move_per_depth * node.depth -
                                     tuned::null_move_improving * node.improving &&
           has_non_pawn_material(node.position);
}

inline int null_move_depth(const Node& node) {
    const int surplus = std::min((node.estimate - node.beta) / tuned::null_move_surplus_per_ply,
                                 +tuned::null_move_most_surplus);
    return node.depth - tuned::null_move_reduction - node.depth / tuned::null_move_depth_divisor - surplus;
}

/// ProbCut: a capture that clears this bar in a shallow search would clear beta in a deep one.
inline std::optional<Score> probcut_bar(const Node& node) {
    const Score bar = node.beta + tuned::probcut_margin - tuned::probcut_improving * node.improving;
    const bool tt_disagrees = node.tt_entry.score != no_score && node.tt_entry.score < bar;
    if (node.depth < tuned::probcut_depth || tt_disagrees || is_decisive(bar)) return std::nullopt;
    return bar;
}

/// Late move pruning: with good ordering, a quiet move this late is hardly ever best.
inline int late_move_pruning_count(const Node& node) {
    const int sixteenths = tuned::late_move_base +
                           (tuned::late_move_per_depth + tuned::late_move_growth * node.depth) * node.depth;
    return (node.improving ? sixteenths * tuned::late_move_improving_percent / 100 : sixteenths) / 16;
}

/// Whether to skip a move that would be searched `reduction` 1024ths of a ply short. Where later quiet moves
/// can only be worse, the picker drops them too.
template <class Cpu>
VANCURA_HOT bool skips_move(Node& node, const Candidate& candidate, int reduction, MovePicker<Cpu>& picker) {
    if (node.is_root() || is_loss(node.best_score)) return false;
    const Position& position = node.position;
    const Move move = candidate.move;
    const int depth = std::max(node.depth - reduction / 1024, 0);

    if (candidate.number >= late_move_pruning_count(node) && has_non_pawn_material(position)) {
        picker.skip_quiet_moves();
    }
    if (candidate.noisy) {
        const Score at_best = node.static_eval() + tuned::capture_futility_base +
                              tuned::capture_futility_per_depth * depth + immediate_gain(position, move);
        if (!node.in_check() && depth < tuned::capture_futility_depth && picker.among_losing_moves() &&
            at_best <= node.alpha)
            return true;
        return !see_reaches(position, move,
                            -tuned::noisy_exchange_per_depth * node.depth -
                                candidate.history / tuned::noisy_exchange_history_divisor);
    }
    if (!has_non_pawn_material(position)) return false;
    // History pruning: the move has failed too often elsewhere.
    if (depth <= tuned::history_pruning_depth &&
        candidate.history < -tuned::history_pruning_per_depth * node.depth)
        return true;

    // Futility pruning: a quiet move gains only so much, unless it checks.
    const Score at_best = node.static_eval() + tuned::futility_base + tuned::futility_per_depth * depth +
                          candidate.history / tuned::futility_history_divisor;
    if (!node.in_check() && depth < tuned::futility_depth && at_best <= node.alpha &&
        !checking_squares(position)[type_of(position.piece_on(move.from()))].contains(move.to())) {
        if (picker.among_quiet_moves()) picker.skip_quiet_moves();
        // The node's bound must allow for what the move might have gained.
        node.best_score = std::max(node.best_score, at_best);
        return true;
    }
    return node.threats.contains(move.to()) &&
           !see_reaches(position, move, -tuned::quiet_exchange_per_depth * depth * depth);
}

}  // namespace vancura::search
