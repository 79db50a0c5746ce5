#include "search/searcher.hpp"

#include "chess/movegen.hpp"
#include "search/driver/deepening.hpp"
#include "search/driver/supervisor.hpp"
#include "support/threads.hpp"

namespace vancura::search {
namespace {

/// A proved result outranks any depth, and a shorter one a longer; otherwise a helper must be both deeper
/// and better off.
bool outranks(const Variation& helper, const Variation& best) {
    if (helper.depth == 0 || helper.bound != Bound::Exact) return false;
    if (is_decisive(helper.score) || is_decisive(best.score))
        return std::abs(helper.score) > std::abs(best.score);
    return helper.depth > best.depth &&
           (helper.score > best.score || helper.moves.front() == best.moves.front());
}

const Worker& best_worker(std::span<const std::unique_ptr<Worker>> workers) {
    const Worker* best = workers.front().get();
    if (best->root_moves.variations_wanted() > 1) return *best;
    for (const auto& worker : workers) {
        if (outranks(worker->root_moves.variations()[0], best->root_moves.variations()[0]))
            best = worker.get();
    }
    return *best;
}

Move tt_move(const TranspositionTable& table, const Position& position) {
    TranspositionTable::Slot slot{};
    const Move move = table.probe(position, 0, slot).move;
    return is_legal(position, move) ? move : Move{};
}

TranspositionTable smallest_tt() {
    auto table = TranspositionTable::create(1 << 20);
    if (!table) throw std::bad_alloc();
    return *std::move(table);
}

/// If the system has run out of threads since they were set, a move from fewer is better than none.
void run_workers(std::span<const std::unique_ptr<Worker>> workers, Supervisor& supervisor, CpuLevel cpu) {
    const auto work = [&](int index) {
        if (index != 0) tuned::adopt(*supervisor.request().parameters);
        deepen(*workers[index], cpu);
        if (index == 0) supervisor.finish();
    };
    run_on_available_threads(static_cast<int>(workers.size()), work, [&] { supervisor.finish(); });
}

}  // namespace

Searcher::Searcher(nnue::SharedNetwork network, CpuLevel cpu)
    : network_(std::move(network)), cpu_(cpu), tt_(smallest_tt()) {
    workers_.push_back(std::make_unique<Worker>(network_));
}

Searcher::~Searcher() = default;

Result<> Searcher::set_tt_kilobytes(std::size_t kilobytes) {
    auto table = TranspositionTable::create(kilobytes << 10);
    if (!table) return table.error();
    tt_ = *std::move(table);
    return {};
}

Result<> Searcher::set_threads(int count) {
    const std::size_t before = workers_.size();
    if (std::cmp_greater(count, before)) {
        if (auto tried = run_on_threads(count, [](int /*index*/) {}); !tried) return tried;
    }
    try {
        while (std::ssize(workers_) < count) workers_.push_back(std::make_unique<Worker>(network_));
    } catch (const std::bad_alloc&) {
        workers_.resize(before);
        return Error{"there is not enough memory for " + std::to_string(count) + " threads"};
    }
    workers_.resize(std::max(count, 1));
    return {};
}

void Searcher::set_network(nnue::SharedNetwork network) {
    network_ = std::move(network);
    for (const auto& worker : workers_) worker->evaluator = nnue::Evaluator(network_, max_ply);
    clear();  // the table holds the old network's evaluations
}

void Searcher::clear() {
    if (std::exchange(is_clear_, true)) return;
    tt_.clear();
    for (const auto& worker : workers_) {
        // It remembers nothing that changes a value, and self-play would make one for every game.
        nnue::Evaluator evaluator = std::move(worker->evaluator);
        std::destroy_at(worker.get());
        std::construct_at(worker.get(), std::move(evaluator));
    }
}

Report Searcher::search(const Request& request, const Control& control, const Listener& listener) {
    const Position& position = request.root.position();
    tuned::adopt(*request.parameters);
    Supervisor supervisor(request, control, listener, workers_);
    for (const auto& worker : workers_) {
        worker->supervisor = &supervisor;
        worker->tt = &tt_;
        worker->is_main = worker == workers_.front();
        worker->nodes.reset();
        worker->tablebase_hits.reset();
    }
    std::vector<Move> choices = allowed_moves(request);
    if (choices.empty())
        return supervisor.conclude(
            {{.score = position.in_check() ? mated_in(0) : 0, .is_certain_draw = !position.in_check()}});

    const std::size_t allowed = choices.size();
    // A search for mate is left to itself, because the tablebases know wins but not mates.
    const TablebaseUse tablebases = request.limits.mate ? TablebaseUse{} : request.tablebases;
    const auto known_results = tablebases.narrow(request.root, choices, request.multi_pv);
    supervisor.know(known_results);
    const bool all_moves = choices.size() == allowed && request.limits.only_moves.empty();
    // Once every choice wins in time, probes would only hide which of them mates.
    const bool needs_probes = known_results.empty() || known_results.front().needs_probes;

    for (const auto& worker : workers_) {
        worker->root_moves.start(choices, all_moves, request.multi_pv);
        worker->tablebases = needs_probes ? tablebases : TablebaseUse{};
    }
    is_clear_ = false;
    tt_.age();
    run_workers(workers_, supervisor, cpu_);
    Report report = supervisor.conclude(best_worker(workers_).root_moves.variations());
    report.table_reply = tt_move(tt_, position.after(report.best_move()));
    return report;
}

}  // namespace vancura::search
