#pragma once

#include "search/tree/history_updates.hpp"
#include "search/tree/pruning.hpp"
#include "search/tree/quiescence.hpp"
#include "search/tree/reductions.hpp"

// Principal variation search. `search_node`, at the end, is the outline; the steps above it are those that
// search again.

namespace vancura::search {

template <class Cpu>
Score search(Worker& worker, const Position& position, int ply, Query query);

template <class Cpu>
VANCURA_HOT Score search_child(Worker& worker, const Node& node, const Position& child, Query query) {
    return -search<Cpu>(worker, child, node.ply + 1, -query);
}

template <class Cpu>
VANCURA_HOT std::optional<Score> try_null_move(Worker& worker, const Node& node) {
    if (!may_try_null_move(node) || node.ply < worker.null_move_from_ply) return std::nullopt;
    assert(!node.is_pv() && !node.excluded());
    worker.tt->prefetch(node.position.key() ^ zobrist.black_to_move);
    Frame& frame = *node.frame;
    frame.move = {};
    frame.mover = Piece::None;
    frame.continuation = &worker.history.after_nothing();
    frame.quiet_entry = nullptr;
    const Position child = node.position.after_null_move();
    worker.repetitions.after_null_move(node.ply + 1, child);
    worker.nodes.increment();

    const Query query = null_window(node.beta, null_move_depth(node), NodeKind::All);
    const Score score = search_child<Cpu>(worker, node, child, query);
    if (worker.stopped) return 0;
    if (score < node.beta) return std::nullopt;
    if (node.depth >= tuned::null_move_verification_depth && worker.null_move_from_ply == 0) {
        // A mistake this high up is dear, so rule out zugzwang by a search without null moves.
        worker.null_move_from_ply = node.ply + query.depth;
        const Score verified = search<Cpu>(worker, node.position, node.ply, query);
        worker.null_move_from_ply = 0;
        if (worker.stopped) return 0;
        if (verified < node.beta) return std::nullopt;
    }
    return is_win(score) ? node.beta : score;
}

template <class Cpu>
VANCURA_HOT std::optional<Score> try_probcut(Worker& worker, const Node& node, Score bar) {
    const Query query = null_window(bar, node.depth - tuned::probcut_reduction, opposite(node.kind));
    MovePicker<Cpu> picker(node, worker.history, *worker.tt, bar - node.static_eval());
    picker.skip_quiet_moves();
    picker.skip_losing_moves();
    while (const Move move = picker.next()) {
        const Position child = make_move(worker, node, move, true);
        Score score = -quiesce<Cpu>(worker, child, node.ply + 1, -query);
        if (score >= bar) score = search_child<Cpu>(worker, node, child, query);
        unmake_move(worker);
        if (worker.stopped) return 0;
        if (score < bar) continue;
        store(worker, node, move, score, query.depth + 1, Bound::Lower);
        return is_decisive(score) ? score : score - (bar - node.beta);
    }
    return std::nullopt;
}

/// The ways to settle a node without searching its moves in full.
template <class Cpu>
VANCURA_HOT std::optional<Score> try_shortcuts(Worker& worker, const Node& node) {
    if (!may_prune(node)) return std::nullopt;
    if (!is_cornered(node)) {
        if (reverse_futility_prunes(node)) return toward(node.beta, node.estimate);
        if (const auto score = try_null_move<Cpu>(worker, node)) return score;
    }
    const auto bar = probcut_bar(node);
    return bar ? Cpu::run([&]() -> std::optional<Score> { return try_probcut<Cpu>(worker, node, *bar); })
               : std::nullopt;
}

struct SingularExtension {
    int extension = 0;              ///< of the TT's move, in plies
    std::optional<Score> cutoff{};  ///< of the whole node
};

/// Singular extension and multi-cut: searches all but the TT's move. If the others fall well short, that move
/// is forced and earns more depth; if another also beats beta, the node fails high either way.
template <class Cpu>
VANCURA_HOT SingularExtension try_singular_extension(Worker& worker, const Node& node) {
    const TTEntry& entry = node.tt_entry;
    if (node.depth < tuned::singular_depth || node.is_root() || node.excluded() || !entry.move ||
        entry.depth < node.depth - tuned::singular_tt_depth_margin || !includes(entry.bound, Bound::Lower) ||
        is_decisive(entry.score) || node.ply >= tuned::singular_ply_factor * worker.root_depth ||
        worker.exhaustive || !is_legal(node.position, entry.move)) {
        return {};
    }
    const int margin = node.depth * tuned::singular_margin_sixteenths *
                       (node.was_pv && !node.is_pv() ? tuned::singular_former_pv_factor : 1) / 16;
    const Score bar = entry.score - margin;
    const NodeKind kind = node.is_pv() ? NodeKind::All : node.kind;
    node.frame->excluded = entry.move;
    const Score rival =
        search<Cpu>(worker, node.position, node.ply,
                    null_window(bar, (node.depth - 1) * tuned::singular_depth_sixteenths / 16, kind));
    node.frame->excluded = {};
    if (worker.stopped) return {0, 0};

    if (rival < bar) {
        if (node.is_pv()) return {1};
        const bool quiet = !is_noisy(node.position, entry.move);
        return {1 + (rival < bar - tuned::double_extension_margin) +
                (quiet && rival < bar - tuned::triple_extension_margin)};
    }
    if (!node.is_pv() && rival >= node.beta && !is_decisive(rival)) return {0, rival};
    return {entry.score >= node.beta || node.kind == NodeKind::Cut ? -tuned::negative_extension : 0};
}

/// Searches a move no harder than it takes to show that it is no better than alpha: with its late move
/// reduction, then at full depth, then with the full window.
template <class Cpu>
VANCURA_HOT Score search_move(Worker& worker, const Node& node, const Candidate& candidate, int depth,
                              int reduction) {
    assert(candidate.move != node.excluded());
    const Position child = make_move(worker, node, candidate.move, candidate.noisy);
    const auto scout = [&](int plies, NodeKind kind) VANCURA_HOT_LAMBDA {
        return search_child<Cpu>(worker, node, child, null_window(node.alpha + 1, plies, kind));
    };
    Score score = 0;
    if (candidate.number > 1 && node.depth >= tuned::reduction_least_depth && !worker.exhaustive) {
        const int plies = (reduction + late_move_adjustment(node, child)) / 1024;
        const int reduced = std::clamp(depth - plies, 1, depth + node.is_pv());
        node.frame->reduction = std::max(depth - reduced, 0);
        score = scout(reduced, NodeKind::Cut);
        node.frame->reduction = 0;
        if (score > node.alpha && !node.is_root()) {
            depth += (score > node.best_score + tuned::deeper_search_margin +
                                  tuned::deeper_search_per_depth * depth &&
                      reduced < depth) -
                     (score < node.best_score + tuned::shallower_search_margin + depth && depth > 1);
        }
        if (score > node.alpha && depth > reduced) {
            score = scout(depth, opposite(node.kind));
            update_history_after_re_search(node, score > node.alpha, depth);
        }
    } else if (candidate.number > 1 || !node.is_pv()) {
        score = scout(depth, opposite(node.kind));
    }
    if (node.is_pv() && (candidate.number == 1 || score > node.alpha)) {
        // A known mate is followed to its end, where quiescence would lose it.
        const bool follows_mate = candidate.move == node.tt_entry.move && node.tt_entry.score != no_score &&
                                  is_mate(node.tt_entry.score);
        depth = std::max<int>(depth, follows_mate);
        score = search_child<Cpu>(worker, node, child, {node.alpha, node.beta, depth, NodeKind::Pv});
    }
    unmake_move(worker);
    return score;
}

VANCURA_HOT Candidate consider(Worker& worker, const Node& node, Move move, int number) {
    const bool noisy = is_noisy(node.position, move);
    return {move, number, noisy,
            noisy ? worker.history.noisy(node.position, move).value()
                  : quiet_history(worker.history, node, move)};
}

VANCURA_COLD inline void record_best_line(Worker& worker, const Node& node) {
    if (worker.exhaustive && node.bound() != Bound::Exact) return;
    worker.root_moves.record(
        {node.frame->pv, node.best_score, node.bound(), worker.root_depth, worker.selective_depth});
}

VANCURA_COLD inline void note_root_move(Worker& worker, const Node& node, Move move, std::uint64_t nodes) {
    worker.root_moves.add_effort(move, nodes);
    // A loss is proved only once every move has been tried, and the search may be stopped before that.
    if (move == node.best_move && !is_loss(node.best_score)) record_best_line(worker, node);
}

/// Fills in the node's best score and move. `extension` applies to the TT's move.
template <class Cpu>
VANCURA_HOT void search_moves(Worker& worker, Node& node, int extension, Failures& failures) {
    MovePicker<Cpu> picker(node, worker.history, *worker.tt);
    int number = 0;
    while (const Move move = picker.next()) {
        if (move == node.excluded() || (node.is_root() && !worker.root_moves.is_open(move))) continue;
        const Candidate candidate = consider(worker, node, move, ++number);
        const int reduction = late_move_reduction(node, candidate);
        if (skips_move(node, candidate, reduction, picker)) continue;

        if (node.is_root()) worker.supervisor->root_move_started(worker, move, number);
        const std::uint64_t nodes_before = worker.nodes.value();
        node.frame->moves_tried = number;
        const int depth = node.depth - 1 + (move == node.tt_entry.move ? extension : 0);
        const Score score = search_move<Cpu>(worker, node, candidate, depth, reduction);
        if (worker.stopped) return;

        const bool fails_high = accept(node, move, score);
        if (node.is_root()) note_root_move(worker, node, move, worker.nodes.value() - nodes_before);
        if (fails_high) {
            ++node.frame->cutoffs;
            return;
        }
        if (move != node.best_move && !failures.full()) failures.push_back(move);
    }
    if (node.is_root() && node.best_move && is_loss(node.best_score)) record_best_line(worker, node);
}

VANCURA_HOT std::optional<Score> probe_tablebases(Worker& worker, const Node& node) {
    if (worker.tablebases.most_pieces == 0 || node.is_root() || node.excluded()) return std::nullopt;
    const auto score =
        worker.tablebases.probe(node.position, node.ply, worker.draw_score[node.position.side_to_move()]);
    if (!score || (node.in_check() && legal_moves(node.position).empty())) return std::nullopt;
    worker.tablebase_hits.increment();
    // The result holds at any depth, but is worth keeping only in proportion to the search that it saves.
    store(worker, node, {}, *score, std::min(node.depth * tuned::tablebase_depth_factor, +max_ply),
          Bound::Exact);
    return score;
}

VANCURA_HOT bool is_improving(const Node& node) {
    if (node.in_check()) return false;
    const Score before = node.frame[node.frame[-2].static_eval != no_score ? -2 : -4].static_eval;
    return before == no_score || node.static_eval() > before;
}

template <class Cpu>
VANCURA_HOT Score search_node(Worker& worker, Node& node) {
    const Position& position = node.position;
    assert(node.depth >= 1 && (!node.is_root() || node.is_pv()));
    if (const auto score = enter(worker, node)) return *score;

    probe_transposition_table(worker, node);
    if (!node.excluded() && is_tt_cutoff(node)) {
        penalise_refuted_move(node);
        return node.tt_entry.score;
    }
    node.was_pv = node.is_pv() || node.tt_entry.was_pv;
    if (const auto score = probe_tablebases(worker, node)) return *score;
    if (node.is_root()) {
        if (const Variation* incumbent = worker.root_moves.incumbent())
            node.tt_entry.move = incumbent->moves.front();
    }

    if (node.tt_entry.move) worker.tt->prefetch(position, node.tt_entry.move);
    evaluate<Cpu>(worker, node);
    if (!node.in_check() && node.tt_entry.static_eval == no_score)
        store(worker, node, {}, no_score, -1, Bound::None);
    node.improving = is_improving(node);
    node.depth += depth_in_hindsight(node);
    update_history_by_static_eval(node);

    node.threats = king_danger(position);
    node.frame[1].killer = {};
    node.frame[2].cutoffs = 0;
    if (const auto score = try_shortcuts<Cpu>(worker, node)) return *score;
    // A node that stands above beta is searched as hopefully as one that is improving.
    node.improving |= !node.in_check() && node.static_eval() >= node.beta;
    if (needs_internal_iterative_reduction(node)) --node.depth;

    const SingularExtension singular = try_singular_extension<Cpu>(worker, node);
    if (singular.cutoff) return *singular.cutoff;

    Failures failures;
    search_moves<Cpu>(worker, node, singular.extension, failures);
    if (worker.stopped) return 0;
    if (node.best_score == -infinite_score) {
        if (node.excluded()) return node.alpha;
        return node.in_check() ? mated_in(node.ply) : worker.draw_score[position.side_to_move()];
    }

    assert(is_score(node.best_score) && (node.is_pv() || node.bound() != Bound::Exact));
    update_histories(worker, node, failures);
    // None of these scores is the position's own at this depth.
    if (node.excluded() || worker.exhaustive || (node.is_root() && worker.root_moves.is_restricted()))
        return node.best_score;
    update_correction_history(node);
    store(worker, node, node.best_move, node.best_score, node.depth, node.bound());
    return node.best_score;
}

template <class Cpu>
VANCURA_HOT Score search(Worker& worker, const Position& position, int ply, Query query) {
    if (query.depth <= 0 && !position.in_check()) return quiesce<Cpu>(worker, position, ply, query);
    query.depth = std::clamp(query.depth, 1, +max_ply);
    return Cpu::run([&worker, &position, ply, query]() -> Score {
        Node node{query, position, worker.frame_at(ply), ply};
        return search_node<Cpu>(worker, node);
    });
}

}  // namespace vancura::search
