#include "search/driver/time_budget.hpp"

#include <algorithm>

#include "search/parameters.hpp"

namespace vancura::search {
namespace {

double percent(int hundredths) { return hundredths / 100.0; }

TimeBudget share_of(const Clock& clock, Duration overhead, int move_number) {
    // Only what is on the clock is spent: the increment arrives after the move.
    const Duration spare = std::max(Duration(clock.remaining) - overhead - TimeBudget::reserve, Duration(0));
    const Duration increment = std::max(Duration(clock.increment), Duration(0));

    // Early moves keep more back, since most of the game is to come; so does sudden death.
    double moves =
        (increment > Duration(0) ? tuned::time_moves_with_increment : tuned::time_moves_sudden_death) +
        std::max(0, tuned::time_early_moves - move_number) * percent(tuned::time_early_percent);
    if (clock.moves_to_go)
        moves = std::min(moves, std::max(*clock.moves_to_go, 1) * percent(tuned::time_to_go_percent) +
                                    percent(tuned::time_to_go_spare_percent));
    // The overhead is lost on every move to come, so what the increment does not repay is set aside.
    const int moves_ahead =
        std::min(clock.moves_to_go.value_or(tuned::time_overhead_moves) - 1, +tuned::time_overhead_moves);
    const Duration owed = std::min(std::max(overhead - increment, Duration(0)) * moves_ahead,
                                   spare * percent(tuned::time_overhead_percent));
    const Duration usual = (spare - owed) / moves + increment * percent(tuned::time_increment_percent);
    const Duration hard = std::min(
        usual * percent(tuned::time_hard_percent),
        spare * percent(clock.moves_to_go == 1 ? tuned::time_last_move_percent : tuned::time_most_percent));
    return {std::min(usual, hard), hard};
}

}  // namespace

TimeBudget TimeBudget::plan(const Request& request) {
    const Limits& limits = request.limits;
    TimeBudget budget;
    if (limits.clock) {
        budget = share_of(*limits.clock, request.move_overhead, request.root.position().fullmove_number());
    }
    if (limits.move_time) {
        const Duration whole = *limits.move_time;
        const Duration usable = whole - std::min(Duration(request.move_overhead), whole / 2);
        budget.hard = std::min(budget.hard.value_or(usable), usable);
    }
    return budget;
}

std::optional<Duration> TimeBudget::soft(const Difficulty& difficulty) const {
    if (!usual) return std::nullopt;
    if (difficulty.forced) return *usual * percent(tuned::time_forced_percent);
    const double by_stability =
        percent(tuned::time_stable_percent) +
        percent(tuned::time_unstable_percent) / (difficulty.stable_iterations + tuned::time_stable_offset);
    const double by_rivals = percent(tuned::time_rivals_percent) -
                             percent(tuned::time_node_share_percent) * difficulty.best_move_share;
    const double by_trend =
        std::clamp(1 + static_cast<double>(difficulty.score_drop) / tuned::time_drop_divisor,
                   percent(tuned::time_rising_percent), percent(tuned::time_falling_percent));
    return *usual * by_stability * by_rivals * by_trend;
}

}  // namespace vancura::search
