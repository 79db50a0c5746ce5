#include "game/dead_position.hpp"

#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

/// "W-" where only White can mate, with `?` for unknown.
std::string label(std::string_view fen) {
    std::string text;
    for (const Color side : all<Color>) {
        const Winnability answer = winnability(position_of(fen), side, {.positions = 50'000});
        const char can = side == White ? 'W' : 'B';
        text += answer == Winnability::CanMate ? can : answer == Winnability::CannotMate ? '-' : '?';
    }
    return text;
}

}  // namespace

TEST_CASE("too little material cannot mate, and a little more can") {
    CHECK(label("7k/8/8/8/8/8/8/K7 w - -") == "--");
    CHECK(label("7k/8/8/8/8/8/8/KN6 w - -") == "--");
    CHECK(label("6bk/8/8/8/8/8/8/KB1B4 w - -") == "--");
    CHECK(label("7k/8/8/8/8/8/8/KNN5 w - -") == "W-");
    CHECK(label("6nk/8/8/8/8/8/8/KN6 w - -") == "WB");
    CHECK(label("5b1k/8/8/8/8/8/8/KB6 w - -") == "WB");
    CHECK(label("6qk/8/8/8/8/8/8/KN6 w - -") == "-B");
    CHECK(label("6rk/8/8/8/8/8/8/KB6 w - -") == "-B");
}

TEST_CASE("a wall of pawns is dead unless something can break it") {
    CHECK(is_locked(position_of("8/2k5/8/1p2p2p/1P2P2P/8/2K5/8 w - -")));
    CHECK(is_locked(position_of("2b5/2k5/8/1p1p1p1p/1P1P1P1P/8/2K5/2B5 w - -")));
    CHECK(label("8/2k5/8/1p1p1p1p/1P1P1P1P/8/2K5/3B4 w - -") == "WB");
    CHECK(label("8/2k5/8/1p1p1p2/1P1P1P2/8/2K5/8 w - -") == "WB");
}

TEST_CASE("a capture en passant opens a wall, now or later") {
    CHECK(is_dead(position_of("4k3/8/1p6/pPp1p1p1/P1P1P1P1/8/8/4K3 w - -")));
    CHECK(!is_dead(position_of("4k3/8/1p6/pPp1p1p1/P1P1P1P1/8/8/4K3 w - a6")));
    CHECK(!is_dead(position_of("4k3/p7/1p6/1Pp1p1p1/P1P1P1P1/8/8/4K3 w - -")));
}

TEST_CASE("a wall that only a stalemating move can open is dead") {
    // Black's king can take g2 or h5, but either leaves White without a move.
    CHECK(is_locked(position_of("k7/8/7p/5p1P/5p1K/5Pp1/6P1/8 b - -")));
}

TEST_CASE("a mate by a piece that can never move is not a lock") {
    const Position mated = position_of("6bk/5pPp/5P1P/8/8/8/8/K7 b - -");
    CHECK(!is_locked(mated));
    CHECK(!is_dead(mated));
}

TEST_CASE("a proof that runs out of budget proves nothing") {
    const Position forced = position_of("7k/6Q1/8/8/8/8/8/K7 b - -");
    CHECK(is_dead(forced));
    CHECK(!is_dead(forced, {.positions = 0}));
    CHECK(winnability(Position::start(), White, {.positions = 10}) == Winnability::Unknown);

    int asked = 0;
    const ProofBudget impatient{.should_stop = [&] { return ++asked > 0; }};
    CHECK(winnability(position_of("8/2k5/8/1p1p1p2/1P1P1P2/8/2K5/8 w - -"), White, impatient) ==
          Winnability::Unknown);
    CHECK(asked == 1);
}

TEST_CASE("an ordinary position is given up without a listing") {
    const ProofBudget watched{.should_stop = [] {
        FAIL("a listing began");
        return true;
    }};
    for (const std::string_view fen : {start_fen, kiwipete}) CHECK(!is_dead(position_of(fen), watched));
}

TEST_CASE("the search's detector sees the move that locks a position") {
    LockDetector detector;
    for (int visit = 0; visit < 2; ++visit) {
        CHECK(!detector.just_locked(Position::start()));
        CHECK(!detector.just_locked(position_of(one_move_from_a_lock)));
        CHECK(detector.just_locked(position_of(one_move_from_a_lock, "h3h4")));
    }
}

}  // namespace vancura::test
