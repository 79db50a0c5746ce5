#include "search/driver/supervisor.hpp"

namespace vancura::search {
namespace {

/// About a third of a millisecond. No search stops sooner, so that it has a move to give.
constexpr std::uint64_t poll_interval = 1024;
/// Details flood a host if they come any earlier.
constexpr Duration details_after{3000};
/// Beyond this, iterations can take no time at all, as they do once a mate is found.
constexpr int depth_always_reported = 40;
constexpr Duration report_interval{250};

/// A search that is cut off leaves later variations from the iteration before. Their moves have since lost
/// to those above them, whatever they scored then.
void put_in_order(std::vector<Variation>& variations) {
    if (variations.size() < 2) return;
    std::ranges::stable_sort(variations, std::greater{},
                             [](const Variation& v) { return std::pair(v.depth, v.score); });
    for (auto next = variations.begin() + 1; next != variations.end(); ++next) {
        if (next->score > next[-1].score)
            std::tie(next->score, next->bound) = std::pair(next[-1].score, Bound::Upper);
    }
}

void apply_known_results(const std::vector<KnownResult>& results, std::vector<Variation>& variations) {
    if (results.empty()) return;
    const auto known = [&](const Variation& v) {
        return *std::ranges::find(results, v.moves.front(), &KnownResult::move);
    };
    std::ranges::stable_sort(variations, std::greater{}, [&](const Variation& v) { return known(v).merit; });
    for (Variation& variation : variations) {
        const auto score = known(variation).score;
        if (!score || is_mate(variation.score)) continue;
        std::tie(variation.score, variation.bound) = std::pair(*score, Bound::Exact);
        variation.is_certain_draw = *score == 0;
    }
}

}  // namespace

VANCURA_COLD void Supervisor::poll(Worker& worker) {
    const std::uint64_t nodes = worker.nodes.value();
    const bool has_searched = worker.root_depth > request_.first_depth || nodes >= poll_interval;
    if (worker.is_main && has_searched && (control_.stopped() || hard_limit_reached())) finish();
    worker.stopped = finished_;
    worker.next_poll = nodes + poll_interval;
    if (const auto limit = request_.limits.nodes; limit && worker.is_main && !control_.pondering()) {
        worker.next_poll = std::clamp(*limit, nodes + 1, worker.next_poll);
    }
}

VANCURA_COLD void Supervisor::root_move_started(const Worker& worker, Move move, int number) const {
    if (worker.is_main && listener_.on_root_move && worker.root_depth <= depth_always_reported &&
        elapsed() > details_after) {
        listener_.on_root_move(move, number, worker.root_depth);
    }
}

void Supervisor::window_failed(const Worker& worker) const {
    if (worker.is_main && listener_.on_report && request_.multi_pv == 1 && elapsed() > details_after) {
        listener_.on_report(report(worker.root_moves.variations()));
    }
}

bool Supervisor::goes_deeper(const Worker& worker) {
    const Limits& limits = request_.limits;
    const Score score = worker.root_moves.variations().front().score;
    if (limits.mate && mates_within(score, *limits.mate)) finish();
    if (worker.root_depth >= std::min(limits.depth.value_or(max_depth), max_depth)) return false;
    if (!worker.is_main || finished_) return !finished_;
    if (soft_limit_reached(worker)) return false;

    if (listener_.on_report &&
        (worker.root_depth <= depth_always_reported || elapsed() > last_report_ + report_interval)) {
        last_report_ = elapsed();
        last_reported_ = worker.root_moves.variations().front().moves.front();
        listener_.on_report(report(worker.root_moves.variations()));
    }
    return true;
}

Report Supervisor::conclude(std::vector<Variation> variations) const {
    // Hosts expect the move played to begin the last line that has no bound. Where a new move was still
    // proving better, its score so far is the best estimate that there is.
    Variation& best = variations.front();
    if (best.bound == Bound::Lower && !is_mate(best.score) && best.moves.front() != last_reported_)
        best.bound = Bound::Exact;
    Report last = report(std::move(variations));
    if (listener_.on_report) listener_.on_report(last);
    return last;
}

Duration Supervisor::time_since(Instant start) const {
    if (const auto speed = request_.nodes_per_millisecond)
        return Duration(static_cast<double>(total(&Worker::nodes)) / *speed);
    return now() - start;
}

std::uint64_t Supervisor::total(Counter Worker::*counter) const {
    std::uint64_t sum = 0;
    for (const auto& worker : workers_) sum += (*worker.*counter).value();
    return sum;
}

bool Supervisor::hard_limit_reached() const {
    if (control_.pondering()) return false;
    const auto node_limit = request_.limits.nodes;
    return move_is_due_ || (node_limit && total(&Worker::nodes) >= *node_limit) ||
           (budget_.hard && time_since(control_.clock_start()) >= *budget_.hard);
}

bool Supervisor::soft_limit_reached(const Worker& worker) {
    // Time spent pondering counts toward the soft limit: that thinking has been done.
    const auto soft_time = budget_.usual ? budget_.soft(assess(worker.root_moves)) : std::nullopt;
    const auto soft_nodes = request_.limits.soft_nodes;
    move_is_due_ =
        (soft_time && elapsed() >= *soft_time) || (soft_nodes && total(&Worker::nodes) >= *soft_nodes);
    return control_.stopped() || hard_limit_reached();
}

Difficulty Supervisor::assess(const RootMoves& root_moves) {
    const Variation& best = root_moves.variations().front();
    stable_iterations_ = best.moves.front() == last_best_ ? stable_iterations_ + 1 : 0;
    last_best_ = best.moves.front();
    if (average_score_ == no_score) average_score_ = best.score;
    const Score drop = average_score_ - best.score;
    average_score_ -= drop / tuned::time_score_memory;
    return {stable_iterations_, root_moves.best_move_share(), drop, root_moves.size() == 1};
}

Report Supervisor::report(std::vector<Variation> variations) const {
    for (Variation& variation : variations) variation.score = undamped(variation.score);
    put_in_order(variations);
    apply_known_results(known_results_, variations);
    return {std::move(variations), total(&Worker::nodes),
            total(&Worker::tablebase_hits) + known_results_.size(),
            std::chrono::duration_cast<Milliseconds>(elapsed()),
            listener_.on_report ? workers_.front()->tt->permille_full() : 0};
}

}  // namespace vancura::search
