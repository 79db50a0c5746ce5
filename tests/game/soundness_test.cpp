#include <unordered_set>

#include "game/dead_position.hpp"
#include "tests/helpers/games.hpp"

// A false draw is the worst fault that the prover could have, so its claims are put to a search that shares
// nothing with it but the move generator.

namespace vancura::test {
namespace {

/// Pawns head to head along a ragged line, a few pawns in reserve, and some pieces, mostly bishops.
/// The kings often stand among the pawns, where they are caged and where stalemates arise.
Position random_blocked_position(Random& random) {
    while (true) {
        Setup setup;
        int rank = 1 + random.below(5);
        for (int file = 0; file < 8; ++file) {
            rank = std::clamp(rank + random.below(3) - 1, 1, 5);
            if (random.below(4) == 0) continue;
            setup.board[make_square(file, rank)] = Piece::WhitePawn;
            setup.board[make_square(file, rank + 1)] = Piece::BlackPawn;
            if (random.below(3) != 0) ++file;
        }
        constexpr std::array extras{Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Knight, Rook};
        for (int count = random.below(5); count > 0; --count) {
            const Color color = random.pick(all<Color>);
            setup.board[random.pick(all<Square>)] = make_piece(color, random.pick(extras));
        }
        for (const Color color : all<Color>) setup.board[random.pick(all<Square>)] = make_piece(color, King);
        setup.side_to_move = random.pick(all<Color>);
        setup.en_passant = relative(setup.side_to_move, make_square(random.below(8), 5));
        if (const auto position = Position::from_setup(setup)) return *position;
    }
}

/// Plays every line, with no shortcut, over at most `limit` positions.
Winnability exhaustive_search(const Position& root, Color side, std::size_t limit) {
    std::unordered_set<Key> seen{root.key()};
    std::vector<Position> queue{root};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (next == limit) return Winnability::Unknown;
        const Position position = queue[next];
        const MoveList moves = legal_moves(position);
        if (moves.empty() && position.in_check() && position.side_to_move() != side)
            return Winnability::CanMate;
        for (const Move move : moves) {
            const Position child = position.after(move);
            if (seen.insert(child.key()).second) queue.push_back(child);
        }
    }
    return Winnability::CannotMate;
}

/// Checks claims until `wanted` of them have been searched to the last position.
void check_claims(std::uint64_t seed, int wanted, std::size_t limit) {
    Random random(seed);
    int confirmed = 0;
    for (int tried = 0; confirmed < wanted; ++tried) {
        REQUIRE(tried < 5000 * wanted);
        const Position position = random_blocked_position(random);
        for (const Color side : all<Color>) {
            if (!position.pieces(side).has_several() || !cannot_mate(position, side, {.positions = 20}))
                continue;
            INFO(to_fen(position));
            const Winnability truth = exhaustive_search(position, side, limit);
            REQUIRE(truth != Winnability::CanMate);
            confirmed += truth == Winnability::CannotMate;
        }
    }
}

/// Where a random game ends in mate, every position on the way allowed one.
void check_random_mates(std::uint64_t seed, int wanted) {
    Random random(seed);
    for (int games = 0, mates = 0; mates < wanted; ++games) {
        REQUIRE(games < 500 * wanted);
        std::vector<Position> line{random_blocked_position(random)};
        for (MoveList moves; line.size() < 400 && !(moves = legal_moves(line.back())).empty();)
            line.push_back(line.back().after(random.pick(moves)));
        if (!line.back().in_check() || !legal_moves(line.back()).empty()) continue;
        ++mates;
        for (const Position& position : line) {
            if (cannot_mate(position, !line.back().side_to_move(), {.positions = 20})) FAIL(to_fen(position));
        }
    }
}

}  // namespace

TEST_CASE("exhaustive search finds no mate where the prover says that there is none") {
    check_claims(1, 25, 3000);
}

TEST_CASE("no position that led to a mate is said to allow none") { check_random_mates(2, 8); }

TEST_CASE("the prover is sound on many more positions", "[.thorough]") {
    check_claims(3, 1500, 30'000);
    check_random_mates(4, 750);
}

}  // namespace vancura::test
