#include "review/game_review.hpp"

#include "human/winning_chance.hpp"

namespace vancura::review {

double MoveReview::loss() const {
    return std::max(human::winning_chance(better.score) - human::winning_chance(score), 0.0);
}

bool MoveReview::misses_mate() const {
    // Nobody is to blame for winning more slowly than by a mate that only an engine sees.
    constexpr int longest = 6;
    return better.score > 0 && search::mates_within(better.score, longest) &&
           (score < search::least_mate || (better.score == search::mate_in(1) && score != better.score));
}

bool MoveReview::allows_mate() const {
    return score <= -search::least_mate && better.score > -search::least_mate;
}

Mark MoveReview::mark() const {
    if (loss() >= 15) return Mark::Blunder;
    if (loss() >= 10) return Mark::Mistake;
    const bool is_decided = human::winning_chance(score) >= 82 || human::winning_chance(better.score) <= 18;
    return (loss() >= 5 && !is_decided) || misses_mate() ? Mark::Inaccuracy : Mark::None;
}

Performance& Performance::operator+=(const Performance& other) {
    games += other.games;
    moves += other.moves;
    loss += other.loss;
    std::ranges::transform(marks, other.marks, marks.begin(), std::plus{});
    evidence += other.evidence;
    return *this;
}

int Performance::accuracy() const {
    constexpr double scale = 16;
    return static_cast<int>(
        std::lround(100 * std::exp(-loss / static_cast<double>(std::max<std::uint64_t>(moves, 1)) / scale)));
}

Performance GameReview::performance(Color side) const {
    Performance total{.games = 1};
    for (const MoveReview& move : moves) {
        if (move.mover() != side) continue;
        ++total.moves;
        total.loss += move.loss();
        ++total.marks[static_cast<std::size_t>(move.mark())];
        total.evidence += move.evidence;
    }
    return total;
}

}  // namespace vancura::review
