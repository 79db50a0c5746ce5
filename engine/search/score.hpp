#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace vancura::search {

/// A position's worth to the side to move: an evaluation, a tablebase result or a mate.
using Score = int;

/// A depth must fit the byte that the transposition table has for it.
inline constexpr int max_ply = 250;
inline constexpr int max_depth = 200;

/// Scores are stored in 16 bits, with room to spare for adding a ply.
inline constexpr Score no_score = INT16_MAX;
inline constexpr Score mate_score = 30'000;
inline constexpr Score infinite_score = mate_score + 1;
inline constexpr Score least_mate = mate_score - max_ply;
inline constexpr Score tablebase_win = least_mate - 1;
inline constexpr Score least_win = tablebase_win - max_ply;
inline constexpr Score max_evaluation = 20'000;

/// Whether a search could return it.
constexpr bool is_score(Score score) { return -mate_score <= score && score <= mate_score; }

constexpr Score mate_in(int plies) { return mate_score - plies; }
constexpr Score mated_in(int plies) { return plies - mate_score; }

/// Wins and losses are proved results, which margins and estimates must neither make nor alter.
constexpr bool is_win(Score score) { return score >= least_win; }
constexpr bool is_loss(Score score) { return score <= -least_win; }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }
constexpr bool is_mate(Score score) { return score >= least_mate || score <= -least_mate; }

/// Moves to a mate score's mate: negative for the side that is mated.
constexpr int moves_to_mate(Score score) {
    return score > 0 ? (mate_score - score + 1) / 2 : -(mate_score + score) / 2;
}

/// Whether either side mates in at most so many moves.
constexpr bool mates_within(Score score, int moves) {
    return is_mate(score) && moves_to_mate(score) <= moves && -moves_to_mate(score) <= moves;
}

/// Inside the tree, the part of a lead beyond `clear_lead` counts for less. One won position is then much
/// like another, so the search spends less on choosing between them, and sees the mate sooner.
inline constexpr Score clear_lead = 800;
inline constexpr int lead_damping = 4;

constexpr Score damped(Score evaluation) {
    const Score within = std::clamp(evaluation, -clear_lead, +clear_lead);
    return within + (evaluation - within) / lead_damping;
}

/// A score of the tree, back on the scale of the evaluation.
constexpr Score undamped(Score score) {
    if (is_decisive(score)) return score;
    const Score within = std::clamp(score, -clear_lead, +clear_lead);
    return std::clamp(within + (score - within) * lead_damping, -max_evaluation, +max_evaluation);
}

/// How a score stands to the true value: a lower bound is at most the truth.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

constexpr bool includes(Bound bound, Bound part) {
    return (static_cast<int>(bound) & static_cast<int>(part)) != 0;
}

/// Whether a bounded score settles on which side of `threshold` the truth lies.
constexpr bool settles(Score score, Bound bound, Score threshold) {
    return includes(bound, score >= threshold ? Bound::Lower : Bound::Upper);
}

}  // namespace vancura::search
