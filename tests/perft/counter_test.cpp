#include "perft/counter.hpp"

#include <algorithm>

#include "perft/frontier.hpp"
#include "perft/hunt/tricky_positions.hpp"
#include "perft/statistics.hpp"
#include "perft/walker.hpp"
#include "tests/helpers/positions.hpp"

namespace vancura::test {
namespace {

using perft::Counter;

std::uint64_t plain_count(const Position& position, int depth) {
    const MoveList moves = legal_moves(position);
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Move move : moves) count += plain_count(position.after(move), depth - 1);
    return count;
}

void check_plies(const Position& position, int depth) {
    const std::uint64_t expected = plain_count(position, depth);
    for (const CpuLevel level : supported_cpu_levels()) {
        const perft::Count count = perft::count_paths(position, depth, nullptr, nullptr, level);
        if (count != expected)
            FAIL(name(level) << " is wrong at depth " << depth << " on " << to_fen(position));
    }
}

void check_two_plies(const Position& position) { check_plies(position, 2); }

std::string total(const perft::Settings& settings, std::string_view fen, int depth) {
    return perft::to_string(unwrap(Counter::create(settings)).divide(position_of(fen), depth).value().total);
}

TEST_CASE("the last two plies count as the move generator does, on every instruction set") {
    int checked = 0;
    for_random_games(1, 30, [&](const Position& position, Move /*move*/) {
        check_two_plies(position);
        ++checked;
    });
    Random random(1);
    for (int i = 0; i < 2000; ++i) {
        check_two_plies(
            perft::tricky_position(random, i % 2 == 0 ? Variant::Standard : Variant::Chess960).end());
    }
    CHECK(checked > 2000);
}

TEST_CASE("siblings count as the move generator does, with few pieces or many") {
    Random random(2);
    for (int i = 0; i < 120; ++i) {
        const Position full =
            perft::tricky_position(random, i % 2 == 0 ? Variant::Standard : Variant::Chess960).end();
        Setup thinned = full.to_setup();
        for (const Square square : full.occupied() - full.pieces(King)) {
            if (i % 4 != 0 && random.below(3) != 0) thinned.board[square] = Piece::None;
        }
        if (const auto position = Position::from_setup(thinned)) check_plies(*position, 3);
    }
    // Castling that swaps king and rook or leaves the king in place, and promotions to a kind that was
    // missing.
    check_plies(position_of("1rk2r2/8/8/8/8/8/8/1R3KR1 w GBfb -"), 3);
    check_plies(position_of("8/3P4/1k6/8/8/6K1/4p3/8 w - -"), 3);
    // A knight that only guards a piece which has captured beside the king.
    check_two_plies(position_of("2k5/8/8/8/1n6/1b6/2P5/2NKB3 b - -"));
}

TEST_CASE("the table tells apart boards that differ only in their rights") {
    for (const auto* fen : {"r3k3/p7/8/8/8/8/7P/4K2R w Kq -", "4k3/2p1p3/8/3P4/1p6/8/P1P5/4K3 w - -"}) {
        CHECK(total({.hash_megabytes = 2}, fen, 6) == total({}, fen, 6));
    }
}

TEST_CASE("the last two plies count crowded boards") {
    check_two_plies(position_of("QQQQQQbk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -"));
    check_two_plies(position_of("nnnnnnnn/PPPPPPPP/8/K7/7k/8/pppppppp/NNNNNNNN w - -"));
    check_two_plies(position_of("1n1n1n1n/PPPPPPPP/8/K7/7k/8/pppppppp/1N1N1N1N b - -"));
    CHECK(total({}, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1) == "218");
}

TEST_CASE("threads and tables of any size leave a count as it is") {
    constexpr std::string_view ending = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -";
    CHECK(total({}, kiwipete, 4) == "4085603");
    CHECK(total({.threads = 3}, start_fen, 5) == "4865609");
    CHECK(total({.threads = 3, .hash_megabytes = 1}, ending, 6) == "11030083");
    CHECK(total({.hash_megabytes = 7}, ending, 6) == "11030083");
}

TEST_CASE("a stopped count gives nothing, and leaves the table right") {
    std::atomic<bool> stop = false;
    bool stops = true;
    std::vector<double> shares;
    const auto progress = [&](double share) {
        shares.push_back(share);
        stop = stops && share > 0.3;
    };
    const Counter counter =
        unwrap(Counter::create({.threads = 2, .hash_megabytes = 2, .stop = &stop, .progress = progress}));
    CHECK(!counter.divide(Position::start(), 5));
    CHECK(std::ranges::is_sorted(shares));
    stop = stops = false;
    CHECK(perft::to_string(counter.divide(Position::start(), 5).value().total) == "4865609");
    CHECK(shares.back() == 1);
}

TEST_CASE("absurd settings are refused") {
    CHECK(contains(error_of(Counter::create({.threads = 0})), "threads"));
    CHECK(contains(error_of(Counter::create({.hash_megabytes = std::size_t{1} << 44})), "cannot allocate"));
}

TEST_CASE("a frontier merges transpositions") {
    const perft::Frontier frontier = perft::find_frontier(Position::start(), 1000, 9);
    CHECK(frontier.plies == 3);
    CHECK(frontier.positions.size() == 5362);
    perft::Count paths = 0;
    for (const perft::Count multiplicity : frontier.multiplicities) paths += multiplicity;
    CHECK(perft::to_string(paths) == "8902");
}

TEST_CASE("statistics match the published tables", "[.slow]") {
    const auto row = [](std::string_view fen, int depth) {
        std::string text;
        for (const auto count : perft::gather_statistics(position_of(fen), depth, 2))
            text += perft::to_string(count) + ' ';
        return text;
    };
    CHECK(row(start_fen, 1) == "20 0 0 0 0 0 0 0 0 ");
    CHECK(row(start_fen, 4) == "197281 1576 0 0 0 469 0 0 8 ");
    CHECK(row("3rkr2/5p2/8/8/4N3/8/8/K3R3 w - -", 1).ends_with(" 8 5 1 2 "));  // Nf6 and Nc5 mate
    CHECK(row(kiwipete, 4) == "4085603 757163 1929 128013 15172 25523 42 6 43 ");
}

}  // namespace
}  // namespace vancura::test
