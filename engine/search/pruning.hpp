#pragma once

#include "search/move_picker.hpp"

// The rules that cut off a node or skip a move. All are guesses, so none may rest on or yield a mate score.

namespace vancura::search {

/// With only king and pawns, having to move is often the trouble.
inline bool has_pieces(const Position& position) {
    return (position.men(position.side_to_move()) - position.men(Pawn)).has_several();
}

/// Whether the other side has left the king one flight square at most. Mates and zugzwangs then outweigh any
/// material, and the evaluation sees neither. They are rarer in a close game, so there more of
/// the king's squares must be attacked.
inline bool is_cornered(const Node& node) {
    const Color us = node.position.side_to_move();
    const Bitboard around = king_attacks(node.position.king(us)) - node.position.men(us);
    const int least_barred = std::abs(node.beta) >= tuned::lopsided_score ? 1 : 3;
    return !(around - node.threats).has_several() && (around & node.threats).count() >= least_barred;
}

inline bool may_prune(const Node& node) {
    return !node.is_pv() && !node.in_check() && !node.excluded() && !is_decisive(node.beta);
}

/// Reverse futility: so far above beta that the plies left will not bring it down.
inline bool is_safely_ahead(const Node& node) {
    const int margin = tuned::reverse_futility_per_depth * node.depth -
                       tuned::reverse_futility_improving * node.improving +
                       std::abs(node.correction.value()) / 2;
    return !node.was_pv && node.depth <= tuned::reverse_futility_depth && node.estimate - margin >= node.beta;
}

/// Null move: whoever can pass and stay above beta can surely do so with a move.
inline bool may_pass(const Node& node) {
    return node.depth >= 3 && node.kind == NodeKind::Cut && node.frame[-1].move &&
           node.estimate >= node.beta &&
           node.evaluation() >= node.beta + tuned::null_move_base - tuned::null_move_per_depth * node.depth -
                                    64 * node.improving &&
           has_pieces(node.position);
}

inline int depth_after_pass(const Node& node) {
    const int surplus = std::min((node.estimate - node.beta) / tuned::null_move_surplus_per_ply, 3);
    return node.depth - 5 - node.depth / 3 - surplus;
}

/// ProbCut: a capture that clears this bar in a shallow search would clear beta in a deep one.
inline std::optional<Score> probcut_bar(const Node& node) {
    const Score bar = node.beta + tuned::probcut_margin - tuned::probcut_improving * node.improving;
    const bool table_disagrees = node.entry.score != no_score && node.entry.score < bar;
    if (node.depth < 5 || table_disagrees || is_decisive(bar)) return std::nullopt;
    return bar;
}

/// Whether to skip a move that would be searched `reduction` 1024ths of a ply short. Where later quiet moves
/// can only be worse, the picker drops them too.
template <class Cpu>
VANCURA_HOT bool skips_move(Node& node, const Candidate& candidate, int reduction, MovePicker<Cpu>& picker) {
    if (node.is_root() || is_loss(node.best_score)) return false;
    const Position& position = node.position;
    const Move move = candidate.move;
    const int depth = std::max(node.depth - reduction / 1024, 0);

    // Late move pruning: with good ordering, a quiet move this late is hardly ever best.
    if (candidate.number >= (3 + node.depth * node.depth) / (2 - node.improving) && has_pieces(position)) {
        picker.skip_quiet_moves();
    }
    if (candidate.noisy) {
        const Score at_best = node.evaluation() + tuned::capture_futility_base +
                              tuned::capture_futility_per_depth * depth + immediate_gain(position, move);
        if (!node.in_check() && depth < 6 && picker.among_losing_moves() && at_best <= node.alpha)
            return true;
        return !exchange_reaches(position, move,
                                 -tuned::noisy_exchange_per_depth * node.depth - candidate.history / 48);
    }
    if (!has_pieces(position)) return false;
    if (depth <= 5 && candidate.history < -tuned::history_pruning_per_depth * node.depth) return true;

    // Futility: a quiet move gains only so much, unless it checks.
    const Score at_best = node.evaluation() + tuned::futility_base + tuned::futility_per_depth * depth +
                          candidate.history / tuned::futility_history_divisor;
    if (!node.in_check() && depth < 10 && at_best <= node.alpha &&
        !checking_squares(position)[type_of(position.piece_on(move.from()))].contains(move.to())) {
        if (picker.among_quiet_moves()) picker.skip_quiet_moves();
        // The node's bound must allow for what the move might have gained.
        node.best_score = std::max(node.best_score, at_best);
        return true;
    }
    return node.threats.contains(move.to()) &&
           !exchange_reaches(position, move, -tuned::quiet_exchange_per_depth * depth * depth);
}

}  // namespace vancura::search
