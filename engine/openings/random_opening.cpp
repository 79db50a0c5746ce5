#include "openings/random_opening.hpp"

#include "chess/movegen.hpp"
#include "search/tree/exchange.hpp"

namespace vancura {

std::optional<Position> try_random_opening(search::Searcher& searcher, const Position& start,
                                           Random& random) {
    using namespace search;
    constexpr Score lopsided = 450;
    Position position = start;
    for (int plies = 8 + random.below(2); plies > 0; --plies) {
        const MoveList moves = legal_moves(position);
        if (moves.empty()) return std::nullopt;
        // A second draw makes a move that gives a piece away rare, but possible.
        const Move move = random.pick(moves);
        position = position.after(see_reaches(position, move, 0) ? move : random.pick(moves));
    }
    const Root root(position);
    const Report report = searcher.search({root, {.nodes = 20'000, .soft_nodes = 300}}, Control());
    if (!report.best_move() || std::abs(report.best().score) > lopsided) return std::nullopt;
    return position;
}

}  // namespace vancura
