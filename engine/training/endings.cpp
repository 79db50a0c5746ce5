#include "training/endings.hpp"

#include "chess/material.hpp"
#include "chess/names.hpp"
#include "training/first_success.hpp"

namespace vancura::training {
namespace {

Square random_square(Random& random) { return static_cast<Square>(random.below(64)); }

/// Half of the endings have a piece of one kind on each side, as most real ones do.
void place_any_ending(Setup& setup, Random& random) {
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
    for (const Piece piece : pieces) setup.board[random_square(random)] = piece;
}

/// Endings that are often drawn though one side is ahead. Chance alone brings each up too seldom to learn
/// it. Half of them have only rook's pawns, which make most of the exceptions.
void place_book_ending(Setup& setup, Random& random) {
    constexpr auto materials =
        std::to_array<std::string_view>({"KRkb", "KRkb", "KRkn", "KRkp", "KQkp", "KPkp", "KBPk", "KBPPk",
                                         "KRPkr", "KRPkr", "KRBkr", "KRNkr", "KBPkb", "KBPPkb"});
    const bool rooks_pawns = random.below(2) == 0;
    for (const char letter : random.pick(materials)) {
        const Piece piece = *parse_piece(letter);
        const Square square = random_square(random);
        setup.board[rooks_pawns && type_of(piece) == Pawn ? make_square(0, rank_of(square)) : square] = piece;
    }
}

std::optional<Position> try_ending(search::Searcher& searcher, Random& random) {
    // Wide, because the draws that most need teaching are those that the network takes for wins.
    constexpr search::Score plainly_won = 1200;
    Setup setup{.side_to_move = random.below(2) == 0 ? White : Black, .fullmove_number = 60};
    (random.below(2) == 0 ? place_book_ending : place_any_ending)(setup, random);
    const auto position = Position::from_setup(setup);
    if (!position || insufficient_material(*position)) return std::nullopt;
    const search::Root root(*position);
    const search::Report report = searcher.search({root, {.depth = 1}}, search::Control());
    if (!report.best_move() || std::abs(report.best().score) > plainly_won) return std::nullopt;
    return *position;
}

}  // namespace

Position choose_ending(search::Searcher& searcher, Random& random) {
    // Most tries are illegal or plainly won.
    return first_success(
        Position::start(), [&] { return try_ending(searcher, random); }, 100);
}

}  // namespace vancura::training
