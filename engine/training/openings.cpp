#include "training/openings.hpp"

#include "chess/movegen.hpp"
#include "openings/random_opening.hpp"
#include "training/first_success.hpp"

namespace vancura::training {
namespace {

/// Each ply is the best of a few moves drawn at random: seldom the best of all, and seldom absurd. Gives
/// nothing if the game ends or becomes lopsided.
std::optional<Position> try_plausible_plies(search::Searcher& searcher, Position position, int plies,
                                            Random& random) {
    constexpr std::size_t choices = 6;
    constexpr search::Score lopsided = 400;
    for (; plies > 0; --plies) {
        MoveList moves = legal_moves(position);
        if (moves.empty()) return std::nullopt;
        random.shuffle(moves);
        const search::Root root(position);
        const search::Limits limits{
            .depth = 1, .only_moves = {moves.begin(), moves.begin() + std::min(choices, moves.size())}};
        const search::Report report = searcher.search({root, limits}, search::Control());
        if (std::abs(report.best().score) > lopsided) return std::nullopt;
        position = position.after(report.best_move());
    }
    return position;
}

}  // namespace

Position vary(search::Searcher& searcher, const Position& start, Random& random) {
    return first_success(start,
                         [&] { return try_plausible_plies(searcher, start, 1 + random.below(2), random); });
}

Position choose_opening(search::Searcher& searcher, const OpeningMix& mix, Random& random) {
    const int draw = random.below(100);
    Position start = Position::start();
    if (draw < mix.chess960_percent) {
        const int white_array = random.below(chess960_arrays);
        start = *Position::from_setup(starting_setup(white_array, random.below(chess960_arrays)));
    } else if (draw < mix.chess960_percent + mix.random_percent) {
        return first_success(start, [&] { return try_random_opening(searcher, start, random); });
    } else if (!mix.starts.empty()) {
        return vary(searcher, random.pick(mix.starts), random);
    }
    return first_success(start,
                         [&] { return try_plausible_plies(searcher, start, 6 + random.below(6), random); });
}

}  // namespace vancura::training
