#include "training/openings.hpp"

#include "chess/material.hpp"
#include "chess/movegen.hpp"
#include "openings/random_opening.hpp"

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

/// Half of the endings have a piece of one kind on each side, as most real ones do.
std::vector<Piece> random_ending_material(Random& random) {
    constexpr std::array totals{3, 4, 4, 4, 5, 5, 5, 6, 6, 7};
    constexpr std::array paired{Rook, Rook, Rook, Bishop, Knight, Queen};
    constexpr std::array single{Pawn, Pawn, Pawn, Pawn, Pawn, Knight, Bishop, Rook, Queen};
    const int total = random.pick(totals);
    std::vector pieces{Piece::WhiteKing, Piece::BlackKing};
    if (total > 4 && random.below(2) == 0) {
        const PieceType type = random.pick(paired);
        for (const Color side : all<Color>) pieces.push_back(make_piece(side, type));
    }
    while (std::ssize(pieces) < total) {
        const Color side = random.below(2) == 0 ? White : Black;
        pieces.push_back(make_piece(side, random.pick(single)));
    }
    return pieces;
}

std::optional<Position> try_random_ending(search::Searcher& searcher, Random& random) {
    // Wide, because the draws that most need teaching are those that the network takes for wins.
    constexpr search::Score plainly_won = 1200;
    Setup setup{.side_to_move = random.below(2) == 0 ? White : Black, .fullmove_number = 60};
    for (const Piece piece : random_ending_material(random))
        setup.board[static_cast<Square>(random.below(64))] = piece;
    const auto position = Position::from_setup(setup);
    if (!position || insufficient_material(*position)) return std::nullopt;
    const search::Root root(*position);
    const search::Report report = searcher.search({root, {.depth = 1}}, search::Control());
    if (!report.best_move() || std::abs(report.best().score) > plainly_won) return std::nullopt;
    return *position;
}

/// Lopsided starts, or a network that finds all of them so, must not hang the run.
template <class Try>
Position first_success(const Position& otherwise, Try attempt, int most_tries = 8) {
    for (int tries = 0; tries < most_tries; ++tries) {
        if (const std::optional<Position> found = attempt()) return *found;
    }
    return otherwise;
}

}  // namespace

Position vary(search::Searcher& searcher, const Position& start, Random& random) {
    return first_success(start,
                         [&] { return try_plausible_plies(searcher, start, 1 + random.below(2), random); });
}

Position choose_ending(search::Searcher& searcher, Random& random) {
    // Most tries are illegal or plainly won.
    return first_success(
        Position::start(), [&] { return try_random_ending(searcher, random); }, 100);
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
