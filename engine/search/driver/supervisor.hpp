#pragma once

#include "search/control.hpp"
#include "search/driver/time_budget.hpp"
#include "search/tree/worker.hpp"

namespace vancura::search {

/// Watches over one search: holds it to its limits, and tells the listener how it is going.
/// The main worker makes the decisions, and the others only hear them.
class Supervisor {
public:
    Supervisor(const Request& request, const Control& control, const Listener& listener,
               const Workers& workers)
        : request_(request),
          control_(control),
          listener_(listener),
          workers_(workers),
          budget_(TimeBudget::plan(request)) {}

    const Request& request() const { return request_; }
    /// The tablebases have the root, so reports give their results unless the search finds a mate.
    void know(std::vector<KnownResult> results) { known_results_ = std::move(results); }

    /// Sets the worker's `stopped` and `next_poll`.
    void poll(Worker& worker);
    void root_move_started(const Worker& worker, Move move, int number) const;
    /// The root failed high, so the best variation is news although it is only a bound.
    void window_failed(const Worker& worker) const;
    /// Whether the worker should begin another iteration.
    bool goes_deeper(const Worker& worker);
    void finish() { finished_ = true; }

    /// The last report of the search, which the listener hears too.
    Report conclude(std::vector<Variation> variations) const;

private:
    Duration time_since(Instant start) const;
    Duration elapsed() const { return time_since(control_.start()); }
    std::uint64_t total(Counter Worker::*counter) const;
    bool hard_limit_reached() const;
    bool soft_limit_reached(const Worker& worker);
    Difficulty assess(const RootMoves& root_moves);
    Report report(std::vector<Variation> variations) const;

    const Request& request_;
    const Control& control_;
    const Listener& listener_;
    const Workers& workers_;
    TimeBudget budget_;
    std::atomic<bool> finished_ = false;
    std::vector<KnownResult> known_results_;

    bool move_is_due_ = false;  ///< the time ran out while pondering
    Move last_best_{};
    Score average_score_ = no_score;
    int stable_iterations_ = 0;
    Duration last_report_{};
    Move last_reported_{};
};

}  // namespace vancura::search
