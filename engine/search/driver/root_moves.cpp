#include "search/driver/root_moves.hpp"

#include <algorithm>

namespace vancura::search {
namespace {

Move first_move(const Variation& variation) { return variation.moves.front(); }

}  // namespace

void RootMoves::start(std::span<const Move> moves, bool all_moves, int variations_wanted) {
    choices_.clear();
    for (const Move move : moves) choices_.push_back({move, 0});
    wanted_ = std::clamp(variations_wanted, 1, size());
    all_moves_ = all_moves;
    rank_ = 0;
    variations_.assign(1, {});
    variations_[0].moves.push_back(moves.front());
}

VANCURA_COLD const Variation* RootMoves::incumbent() const {
    return rank_ < std::ssize(variations_) && variations_[rank_].depth > 0 ? &variations_[rank_] : nullptr;
}

VANCURA_COLD bool RootMoves::is_open(Move move) const {
    if (!is_restricted()) return true;
    return std::ranges::find(choices_, move, &Choice::move) != choices_.end() &&
           std::ranges::count(std::span(variations_).first(rank_), move, first_move) == 0;
}

VANCURA_COLD void RootMoves::record(const Variation& variation) {
    std::erase_if(variations_, [&](const Variation& old) {
        return old.depth == 0 || first_move(old) == first_move(variation);
    });
    variations_.insert(variations_.begin() + rank_, variation);
    if (std::ssize(variations_) > wanted_) variations_.pop_back();
}

void RootMoves::sort() {
    if (rank_ == 0) return;
    std::ranges::stable_sort(std::span(variations_).first(rank_ + 1), std::greater{}, &Variation::score);
}

VANCURA_COLD void RootMoves::add_effort(Move move, std::uint64_t nodes) {
    std::ranges::find(choices_, move, &Choice::move)->nodes += nodes;
}

double RootMoves::best_move_share() const {
    std::uint64_t total = 1;
    for (const Choice& choice : choices_) total += choice.nodes;
    const auto best = std::ranges::find(choices_, first_move(variations_.front()), &Choice::move);
    return static_cast<double>(best->nodes) / static_cast<double>(total);
}

}  // namespace vancura::search
