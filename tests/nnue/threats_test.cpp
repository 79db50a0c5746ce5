#include "nnue/threats.hpp"

#include <vector>

#include "tests/helpers/positions.hpp"
#include "training/samples.hpp"

// Stored networks rely on these numbers, which are worked out here from the table in docs/network.md.

namespace vancura::test {
namespace {

using Indices = std::vector<int>;

/// The indices from `first` to before `end` that concern a side.
template <class Board>
Indices threats_on(const Board& board, Color side, int first = 0, int end = nnue::threat_inputs) {
    Indices indices;
    nnue::for_each_threat(board, [&](Color concerned, int index) {
        if (concerned == side && first <= index && index < end) indices.push_back(index - first);
    });
    std::ranges::sort(indices);
    return indices;
}

Indices attacked(std::string_view fen) { return threats_on(position_of(fen), White, 0, 400); }
Indices pressure(std::string_view fen) { return threats_on(position_of(fen), White, 400, 464); }
Indices checks(std::string_view fen) { return threats_on(position_of(fen), White, 464, 528); }
Indices passers(std::string_view fen) { return threats_on(position_of(fen), White, 528, 588); }
Indices pins(std::string_view fen) { return threats_on(position_of(fen), White, 588, 648); }

}  // namespace

TEST_CASE("An attacked piece is told by its type, cheapest attacker, attackers, defence and half") {
    CHECK(attacked("4k3/8/8/8/8/8/8/R3K3 w - -").empty());
    CHECK(attacked("r3k3/8/8/8/8/8/8/R3K3 w - -") == Indices{3 * 80 + 2 * 16});
    CHECK(attacked("4k3/8/2p5/3N4/4P3/8/8/4K3 w - -") == Indices{80 + 4 * 16 + 3 * 2 + 1});
    CHECK(attacked("3qk3/8/1b6/8/3P4/4K3/8/3R4 w - -") == Indices{3 * 16 + 8 + 2 * 2});
    CHECK(attacked("8/8/8/8/8/2k5/2B5/2K5 w - -") == Indices{2 * 80 + 2});
}

TEST_CASE("A king's pressure is told by its flights and its weak squares") {
    CHECK(pressure("4k3/8/8/8/8/8/5PPP/6K1 w - -") == Indices{2 * 16});
    CHECK(pressure("4k3/8/8/8/6nq/8/5PPP/5RK1 w - -") == Indices{16 + 4 + 1});
}

TEST_CASE("A safe check is told by its piece, contact, capture, fork and whether it leaves a flight") {
    CHECK(checks("r3k3/8/8/8/8/8/5PPP/6K1 w - -") == Indices{2 * 16 + 1});
    CHECK(checks("r3k3/8/8/8/8/8/5PPP/3R2K1 w - -").empty());
    CHECK(checks("4k3/8/8/8/6nq/8/5PPP/5RK1 w - -") == Indices{3 * 16 + 8 + 4 + 1});
    CHECK(checks("4k3/8/8/8/1n6/8/8/R3K3 w - -") == Indices{0, 2});
}

TEST_CASE("A passed pawn is told by its rank, the square before it, and whether it outruns the king") {
    CHECK(passers("4k3/1p6/8/P7/8/8/8/4K3 w - -").empty());
    CHECK(passers("4k3/8/8/Pp6/8/8/8/4K3 w - -") == Indices{3 * 10 + 1});
    CHECK(passers("4k3/4P3/4K3/8/8/8/8/8 w - -") == Indices{5 * 10 + 4 * 2});
    CHECK(passers("4k3/8/2K1P3/8/8/8/8/8 w - -") == Indices{4 * 10 + 2 * 2});
}

TEST_CASE("A pin is told by its slider, its shield, whose that is, and what stands behind") {
    CHECK(pins("4k3/8/8/8/1b6/2N5/8/4K3 w - -") == Indices{4 + 2 + 1});
    CHECK(pins("4k3/8/8/8/1b6/2N5/3P4/4K3 w - -").empty());
    CHECK(pins("3rk3/8/3b4/8/8/8/8/3QK3 w - -") == Indices{20 + 2 * 4});
}

TEST_CASE("Threats are the same for either colour and either wing, and in a training sample") {
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const Position position = random_composition(random, i % 31);
        const Setup setup = position.to_setup();
        Setup turned = setup;
        turned.side_to_move = !setup.side_to_move;
        for (const Square square : all<Square>) {
            const Piece piece = setup.board[static_cast<Square>(63 - to_int(square))];
            turned.board[square] =
                piece == Piece::None ? piece : make_piece(!color_of(piece), type_of(piece));
        }
        const training::UnpackedSample sample(training::Sample::of(position, 0));
        for (const Color side : all<Color>) {
            REQUIRE(threats_on(unwrap(Position::from_setup(turned)), !side) == threats_on(position, side));
            REQUIRE(threats_on(sample, side) == threats_on(position, side));
        }
    }
}

}  // namespace vancura::test
