#pragma once

#include "chess/movegen.hpp"
#include "search/tree/node.hpp"

// How much less deeply to search what is unlikely to matter.

namespace vancura::search {

/// 32 ln n, in integers so that every platform searches alike.
inline constexpr auto logarithms = [] {
    std::array<std::uint8_t, max_moves + 1> table{};
    double logarithm = 0;
    for (std::size_t n = 2; n < table.size(); ++n) {
        const double x = 1.0 / static_cast<double>(2 * n - 1);
        logarithm += 2 * (x + x * x * x / 3);  // ln (n / (n - 1))
        table[n] = static_cast<std::uint8_t>(32 * logarithm);
    }
    return table;
}();

/// Late move reductions (LMR), in 1024ths of a ply: it grows with depth and lateness, and shrinks with a good
/// record.
inline int late_move_reduction(const Node& node, const Candidate& candidate) {
    const int growth = logarithms[node.depth] * logarithms[candidate.number] * tuned::reduction_growth / 1024;
    const int record =
        candidate.noisy ? tuned::reduction_noisy + candidate.history * tuned::reduction_noisy_history / 1024
                        : candidate.history * tuned::reduction_quiet_history / 1024;
    return tuned::reduction_base + growth - record;
}

/// What the kind of node and the move's effect add to `late_move_reduction`.
VANCURA_HOT int late_move_adjustment(const Node& node, const Position& child) {
    const bool tt_move_is_noisy = node.tt_entry.move && is_noisy(node.position, node.tt_entry.move);
    const bool scored_low_before = node.tt_entry.score != no_score && node.tt_entry.score <= node.alpha;
    const int doubt = node.in_check() ? 0 : std::abs(node.correction.value());
    int reduction = (node.kind == NodeKind::Cut) * tuned::reduction_cut_node;
    reduction += !node.improving * tuned::reduction_not_improving;
    reduction += tt_move_is_noisy * tuned::reduction_noisy_hint;
    reduction += scored_low_before * tuned::reduction_scored_low;
    reduction += (node.frame[1].cutoffs > tuned::many_cutoffs) * tuned::reduction_many_cutoffs;
    reduction -= node.is_pv() * tuned::reduction_pv;
    reduction -= node.was_pv * tuned::reduction_former_pv;
    reduction -= (node.tt_entry.depth >= node.depth) * tuned::reduction_deep_entry;
    reduction -= child.in_check() * tuned::reduction_check;
    return reduction - doubt * tuned::reduction_correction;
}

/// Hindsight: the parent reduced this node before seeing its evaluation, which may call for more or less.
inline int depth_in_hindsight(const Node& node) {
    const Frame& parent = node.frame[-1];
    if (parent.reduction == 0 || node.in_check() || node.excluded() || parent.static_eval == no_score)
        return 0;
    const Score gained = node.static_eval() + parent.static_eval;
    if (parent.reduction >= tuned::hindsight_reduction && gained < 0) return 1;
    return node.depth >= 2 && !node.was_pv && gained > tuned::hindsight_margin ? -1 : 0;
}

/// Internal iterative reduction (IIR): a node that should have a best move but has none in the TT is cheaper
/// to search shallowly now, and well ordered later.
inline bool needs_internal_iterative_reduction(const Node& node) {
    return node.depth >= tuned::iir_depth && node.kind != NodeKind::All && !node.tt_entry.move &&
           !node.is_root();
}

}  // namespace vancura::search
