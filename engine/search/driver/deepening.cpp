#include "search/driver/deepening.hpp"

#include "search/tree/alpha_beta.hpp"

namespace vancura::search {
namespace {

/// Aspiration windows: searches a narrow window around the last score, and widens it until the score is
/// inside.
template <class Cpu>
void search_root(Worker& worker, const Position& root) {
    int margin = tuned::aspiration_window;
    Query query{-infinite_score, infinite_score, worker.root_depth, NodeKind::Pv};
    if (const Variation* last = worker.root_moves.incumbent();
        last && worker.root_depth >= tuned::aspiration_depth) {
        margin += std::abs(last->score) / tuned::aspiration_score_divisor;
        query.alpha = std::max(last->score - margin, -infinite_score);
        query.beta = std::min(last->score + margin, +infinite_score);
    }
    while (true) {
        const Score score = search<Cpu>(worker, root, 0, query);
        if (worker.stopped) return;
        if (score <= query.alpha) {
            query.beta = (query.alpha + query.beta + 1) / 2;
            query.alpha = std::max(score - margin, -infinite_score);
            query.depth = worker.root_depth;
        } else if (score >= query.beta) {
            worker.supervisor->window_failed(worker);
            query.beta = std::min(score + margin, +infinite_score);
            // The move is probably best already, so its score is worth less depth.
            if (!is_decisive(score))
                query.depth =
                    std::max({query.depth - 1, worker.root_depth - tuned::aspiration_most_reduction, 1});
        } else {
            return;
        }
        margin += margin * tuned::aspiration_growth_percent / 100;
    }
}

/// For `go mate`: full-width searches, which can miss nothing, for a mate in one, two and so on, and at last
/// for a mate by the other side. They take turns with the usual iterations, which find most long mates far
/// sooner.
class MateProver {
public:
    /// Says whether all lengths up to `limit` have been tried.
    template <class Cpu>
    bool take_turn(Worker& worker, const Position& root, int limit) {
        // Each length costs about thirty times the last.
        while (!worker.stopped && !mates_within(worker.root_moves.variations().front().score, limit) &&
               (worker.nodes.value() >= 30 * last_cost_ || worker.root_depth >= max_depth / 2 ||
                moves_ == limit)) {
            if (moves_ == limit) {
                prove_loss<Cpu>(worker, root, limit);
                return true;
            }
            prove<Cpu>(worker, root, 0, mate_in(2 * ++moves_), infinite_score);
        }
        return false;
    }

private:
    /// If the best move loses then so does each other, and their usual scores must not outrank it.
    template <class Cpu>
    void prove_loss(Worker& worker, const Position& root, int limit) {
        for (int rank = 0; rank < worker.root_moves.variations_wanted(); ++rank) {
            prove<Cpu>(worker, root, rank, -infinite_score, mated_in(2 * limit + 1));
            if (worker.stopped || !mates_within(worker.root_moves.variations().front().score, limit)) return;
        }
    }

    /// No margin applies at such a depth, and the window ends each line where a mate would be too late.
    template <class Cpu>
    void prove(Worker& worker, const Position& root, int rank, Score alpha, Score beta) {
        const std::uint64_t before = worker.nodes.value();
        worker.root_moves.seek(rank);
        worker.exhaustive = true;
        search<Cpu>(worker, root, 0, {alpha, beta, max_ply, NodeKind::Pv});
        worker.exhaustive = false;
        last_cost_ = worker.nodes.value() - before;
    }

    int moves_ = 0;
    std::uint64_t last_cost_ = 0;
};

void prepare(Worker& worker, const Request& request) {
    const Color us = request.root.position().side_to_move();
    worker.draw_score[us] = -request.contempt;
    worker.draw_score[!us] = request.contempt;
    worker.repetitions.start(request.root);
    worker.stopped = false;
    worker.next_poll = 0;
    worker.null_move_from_ply = 0;
    for (int ply = -Worker::look_back; ply < 2; ++ply) {
        *worker.frame_at(ply) = {};
        worker.frame_at(ply)->continuation = &worker.history.after_nothing();
    }
}

}  // namespace

void deepen(Worker& worker, CpuLevel cpu) {
    const Request& request = worker.supervisor->request();
    const Position& root = request.root.position();
    prepare(worker, request);
    with_cpu(cpu, [&]<class Cpu>(Cpu) { worker.evaluator.reset<Cpu>(root); });

    worker.root_depth = request.first_depth - 1;
    MateProver prover;
    do {
        ++worker.root_depth;
        for (int rank = 0; rank < worker.root_moves.variations_wanted(); ++rank) {
            worker.selective_depth = 0;
            worker.root_moves.seek(rank);
            with_cpu(cpu, [&]<class Cpu>(Cpu) { search_root<Cpu>(worker, root); });
            if (worker.stopped) return;
            worker.root_moves.sort();
        }
        if (const auto limit = request.limits.mate; limit && worker.is_main) {
            const int moves = std::min(*limit, max_depth / 4);
            if (with_cpu(cpu, [&]<class Cpu>(Cpu) { return prover.take_turn<Cpu>(worker, root, moves); }))
                return;
        }
    } while (worker.supervisor->goes_deeper(worker));
}

}  // namespace vancura::search
