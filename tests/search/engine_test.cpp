#include "engine.hpp"

#include "tests/helpers/positions.hpp"

namespace vancura::test {
namespace {

using namespace search;

Root root_of(std::string_view fen, std::string_view moves = "") {
    Root root(position_of(fen));
    for (const auto text : split_words(moves)) root.play(move_of(root.position(), text));
    return root;
}

struct SmallEngine : Engine {
    SmallEngine() { unwrap(set_hash(1)); }

    Report on(std::string_view fen, const Limits& limits, std::string_view moves = "") {
        return think(root_of(fen, moves), limits, Control());
    }

    /// Plays both sides until the game ends or the moves run out.
    Root play_out(std::string_view fen, const Limits& limits, int plies) {
        Root root = root_of(fen);
        while (plies-- > 0 && root.occurrences() < 3 && root.position().halfmove_clock() < 100) {
            const Move move = think(root, limits, Control()).best_move();
            if (!move) break;
            root.play(move);
        }
        return root;
    }
};

bool is_checkmate(const Position& position) { return position.in_check() && legal_moves(position).empty(); }

Position end_of(Position position, const MoveLine& line) {
    for (const Move move : line) {
        REQUIRE(is_legal(position, move));
        position = position.after(move);
    }
    return position;
}

}  // namespace

TEST_CASE("A mate score comes with its whole line, on any number of threads") {
    SmallEngine engine;
    unwrap(engine.set_threads(GENERATE(1, 3)));
    constexpr std::string_view smothered = "4r2k/6pp/8/3Q2N1/8/8/6PP/6K1 w - -";
    const Report report = engine.on(smothered, {.mate = 4});
    REQUIRE(report.best().score == mate_in(7));
    CHECK(report.best().moves.size() == 7);
    CHECK(is_checkmate(end_of(position_of(smothered), report.best().moves)));
}

TEST_CASE("A search for mate finds one by zugzwang, and ends where there is none") {
    SmallEngine engine;
    const Report report = engine.on("kbK5/pp6/1P6/8/8/8/8/R7 w - -", {.mate = 2});
    CHECK(to_uci(report.best_move()) == "a1a6");
    CHECK(report.best().score == mate_in(3));
    CHECK_FALSE(is_mate(engine.on(start_fen, {.mate = 2}).best().score));
}

TEST_CASE("A cornered king may not pass, so a usual search sees a mate by zugzwang") {
    // A problem from the matetrack collection.
    constexpr std::string_view fen = "5k2/4pP2/4p3/4p3/8/5Rp1/4P1p1/6Kb w - -";
    CHECK(SmallEngine().on(fen, {.depth = 11}).best().score == mate_in(9));
}

TEST_CASE("A search for mate proves one by the other side") {
    constexpr std::string_view fen = "4k3/p7/8/4K3/8/8/R7/1R6 b - -";
    SmallEngine engine;
    engine.settings.multi_pv = GENERATE(1, 3);
    const Report report = engine.on(fen, {.mate = 3});
    REQUIRE(report.best().score == mated_in(6));
    REQUIRE(std::ssize(report.variations) == engine.settings.multi_pv);
    for (const Variation& variation : report.variations) {
        CHECK(variation.score <= mated_in(6));
        CHECK(is_checkmate(end_of(position_of(fen), variation.moves)));
    }
    CHECK_FALSE(mates_within(engine.on(fen, {.mate = 2}).best().score, 2));
}

TEST_CASE("A search that is cut off claims no loss that a move not yet tried would put off") {
    SmallEngine engine;
    for (std::uint64_t nodes = 1; nodes < 1500; nodes += 1 + nodes / 16) {
        engine.new_game();
        REQUIRE(engine.on("5rk1/5Npp/8/3Q4/8/8/6PP/4R1K1 b - -", {.nodes = nodes}).best().score >
                mated_in(6));
    }
}

TEST_CASE("Draws score nothing") {
    SmallEngine engine;
    SECTION("perpetual check") {
        CHECK(engine.on("6k1/6p1/8/7Q/8/8/qrr5/6K1 w - -", {.depth = 10}).best().score == 0);
    }
    SECTION("fifty moves") {
        CHECK(engine.on("8/8/8/4k3/8/8/8/R3K3 w - - 98 120", {.depth = 6}).best().score == 0);
    }
    SECTION("a dead root, at once") {
        const Report report = engine.on("4k3/8/8/p1p1p1p1/P1P1P1P1/8/4B3/4K3 w - -", {.depth = 5});
        CHECK((report.best_move() && report.best().score == 0 && report.nodes == 0));
    }
    SECTION("locking the position when behind") {
        const Report report = engine.on("4k3/8/6p1/p1p1p3/P1P1P1P1/8/2B1B3/4K3 b - -", {.depth = 2});
        CHECK((to_uci(report.best_move()) == "g6g5" && report.best().score == 0 &&
               report.best().moves.size() == 1));
    }
}

TEST_CASE("Contempt makes a draw look bad, except in analysis") {
    SmallEngine engine;
    engine.settings.contempt = 50;
    engine.settings.analysing = GENERATE(false, true);
    const Score score = engine.on("8/8/8/4k3/8/8/8/R3K3 w - - 98 120", {.depth = 4}).best().score;
    CHECK((engine.settings.analysing ? score == 0 : score < 0));
}

TEST_CASE("Variations are distinct, sorted and legal, and keep to the moves asked for") {
    SmallEngine engine;
    engine.settings.multi_pv = 5;
    const Position position = position_of(kiwipete);
    const Report report = engine.on(kiwipete, {.nodes = GENERATE(5000U, 7000U, 9000U, 11'000U, 14'000U)});
    REQUIRE(report.variations.size() == 5);
    CHECK(std::ranges::is_sorted(report.variations, std::greater{}, &Variation::score));
    CHECK(std::ranges::is_sorted(report.variations, std::greater{}, &Variation::depth));
    for (const Variation& variation : report.variations) {
        end_of(position, variation.moves);
        CHECK(std::ranges::count(report.variations, variation.moves[0],
                                 [](const Variation& v) { return v.moves[0]; }) == 1);
    }
    const Move only = move_of(position, "a2a3");
    const Report narrow = engine.on(kiwipete, {.depth = 3, .only_moves = {only}});
    CHECK((narrow.variations.size() == 1 && narrow.best_move() == only));
}

TEST_CASE("A node limit is exact wherever in the tree it falls", "[.slow]") {
    Searcher searcher(Engine().network());
    for (std::uint64_t limit = 2000; limit < 20'000; limit += 181) {
        searcher.clear();
        CHECK(searcher.search({Root(Position::start()), {.nodes = limit}}, Control()).nodes == limit);
    }
}

TEST_CASE("A node limit is exact, and every CPU level searches the same tree", "[.slow]") {
    const Engine engine;
    const Root root = root_of(kiwipete);
    std::optional<Variation> first;
    for (const CpuLevel level : supported_cpu_levels()) {
        const Report report = Searcher(engine.network(), level).search({root, {.nodes = 12'000}}, Control());
        CHECK(report.nodes == 12'000);
        if (!first) first = report.best();
        CHECK(report.best().score == first->score);
        CHECK(std::ranges::equal(report.best().moves, first->moves));
    }
}

TEST_CASE("Any composed position gets a legal move, even when stopped before it starts") {
    SmallEngine engine;
    Random random(7);
    Control stopped;
    stopped.stop();
    for (int pieces = 0; pieces < 120; pieces += 4) {
        const Root root(random_composition(random, pieces));
        const Move move = engine.think(root, {}, stopped).best_move();
        REQUIRE((move ? is_legal(root.position(), move) : legal_moves(root.position()).empty()));
    }
}

TEST_CASE("Queen, rook or two bishops mate a bare king", "[.slow]") {
    const auto* fen =
        GENERATE("8/8/8/4k3/8/8/8/1Q2K3 w - -", "8/8/8/4k3/8/8/8/R3K3 w - -", "8/8/8/4k3/8/8/8/2B1KB2 w - -");
    CHECK(is_checkmate(SmallEngine().play_out(fen, {.nodes = 5000}, 100).position()));
}

TEST_CASE("Bishop and knight mate a bare king within fifty moves", "[.slow]") {
    const auto* fen = GENERATE("5K2/8/8/3BN3/1k6/8/8/8 w - -", "k7/8/8/8/8/8/8/2B1K1N1 w - -",
                               "8/8/8/4k3/8/8/8/1N2KB2 w - -");
    CHECK(is_checkmate(SmallEngine().play_out(fen, {.nodes = 20'000}, 100).position()));
}

TEST_CASE("A queen beats a lone knight or bishop", "[.slow]") {
    const auto* fen = GENERATE("Q7/2K5/8/8/8/8/5n2/6k1 w - -", "8/8/3b4/4k3/8/8/8/1Q2K3 w - -");
    CHECK(is_checkmate(SmallEngine().play_out(fen, {.nodes = 5000}, 100).position()));
}

TEST_CASE("A strong level recaptures, takes a loose queen, sees mate in one and mates a bare king",
          "[.slow]") {
    SmallEngine engine;
    engine.settings.elo = 2000;
    for (engine.settings.seed = 1; engine.settings.seed <= 12; ++engine.settings.seed) {
        engine.new_game();
        const Move recapture = engine.on(start_fen, {}, "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6").best_move();
        CHECK(recapture.to() == Square::C6);
        CHECK(to_uci(engine.on(start_fen, {}, "e2e4 e7e5 g1f3 d8g5").best_move()) == "f3g5");
        CHECK(to_uci(engine.on(start_fen, {}, "f2f3 e7e5 g2g4").best_move()) == "d8h4");
    }
    CHECK(is_checkmate(engine.play_out("8/8/8/4k3/8/8/8/R3K3 w - -", {}, 100).position()));
}

TEST_CASE("A level's games vary, and a seed repeats them", "[.slow]") {
    const auto game = [](std::uint64_t seed, int threads) {
        SmallEngine engine;
        unwrap(engine.set_threads(threads));
        engine.settings.elo = 1000;
        engine.settings.seed = seed;
        return engine.play_out(start_fen, {}, 20).position();
    };
    CHECK(game(1, 1) == game(1, 2));
    CHECK(game(1, 1) != game(2, 1));
    CHECK(game(0, 1) != game(0, 1));
}

}  // namespace vancura::test
