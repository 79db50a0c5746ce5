#include "training/tuning/node_clock_game.hpp"

#include "chess/fifty_moves.hpp"
#include "chess/material.hpp"

namespace vancura::training {
namespace {

/// Follows the scores, all from one side's view, for a run of them that settles the game.
class Agreement {
public:
    std::optional<int> result_after(search::Score score, int ply) {
        constexpr search::Score winning = 700;
        constexpr search::Score level = 15;
        constexpr int first_drawn_ply = 50;
        wins_ = score > winning ? wins_ + 1 : 0;
        losses_ = score < -winning ? losses_ + 1 : 0;
        draws_ = std::abs(score) <= level && ply >= first_drawn_ply ? draws_ + 1 : 0;
        if (wins_ >= 4) return 1;
        if (losses_ >= 4) return -1;
        return draws_ >= 10 ? std::optional(0) : std::nullopt;
    }

private:
    int wins_ = 0;
    int losses_ = 0;
    int draws_ = 0;
};

}  // namespace

int play_on_node_clock(const Contestant& first, const Contestant& second, const Position& start,
                       const NodeClock& clock) {
    first.searcher.clear();
    second.searcher.clear();
    std::array clocks{clock.start, clock.start};
    search::Root root(start);
    Agreement agreement;
    for (int ply = 0;; ++ply) {
        const Position& position = root.position();
        if (root.occurrences() >= 3 || is_fifty_move_draw(position) || insufficient_material(position))
            return 0;
        const Contestant& mover = ply % 2 == 0 ? first : second;
        const int sign = ply % 2 == 0 ? 1 : -1;
        search::Clock& own = clocks[ply % 2];
        const search::Report report =
            mover.searcher.search({.root = root,
                                   .limits = {.clock = own},
                                   .nodes_per_millisecond = clock.nodes_per_millisecond,
                                   .parameters = &mover.parameters},
                                  search::Control());
        if (!report.best_move()) return position.in_check() ? -sign : 0;
        own.remaining -= search::Milliseconds(report.nodes / clock.nodes_per_millisecond);
        if (own.remaining.count() < 0) return -sign;
        own.remaining += own.increment;
        if (const auto result = agreement.result_after(sign * report.best().score, ply)) return *result;
        root.play(report.best_move());
    }
}

}  // namespace vancura::training
