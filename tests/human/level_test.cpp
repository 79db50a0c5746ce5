#include "engine.hpp"
#include "tests/helpers/positions.hpp"

namespace vancura::test {
namespace {

search::Root game_after(std::string_view moves, std::string_view fen = start_fen) {
    search::Root root(position_of(fen));
    for (const auto text : split_words(moves)) root.play(move_of(root.position(), text));
    return root;
}

float chance_of(Engine& engine, std::string_view moves, std::string_view move, int elo) {
    const search::Root root = game_after(moves);
    const auto chances = engine.predict(root, elo);
    return std::ranges::find(chances, move_of(root.position(), move), &human::MoveChance::move)->chance;
}

}  // namespace

TEST_CASE("A prediction gives every legal move a chance, whatever was asked before") {
    Engine engine;
    const search::Root root = game_after("", kiwipete);
    const auto moves = engine.predict(root, 1500);
    CHECK(moves.size() == 48);
    CHECK(std::ranges::is_sorted(moves, std::greater{}, &human::MoveChance::chance));
    float total = 0;
    for (const auto& [move, chance] : moves) total += chance;
    CHECK(std::abs(total - 1) < 1e-4);
    CHECK(engine.predict(root, 2500).front().chance != moves.front().chance);
    CHECK(engine.predict(root, 1500).front().chance == moves.front().chance);
    CHECK(engine.predict(game_after("f2f3 e7e5 g2g4 d8h4"), 1500).empty());
}

TEST_CASE("Openings and oversights are those of the rating") {
    Engine engine;
    CHECK(chance_of(engine, "e2e4", "e7e5", 1200) > 0.4);
    CHECK(chance_of(engine, "e2e4", "g8f6", 1200) < 0.05);
    CHECK(chance_of(engine, "e2e4", "c7c5", 2200) > 2 * chance_of(engine, "e2e4", "c7c5", 800));
    CHECK(chance_of(engine, "e2e4 d7d5 e4d5 d8d5 b1c3", "g7g6", 1200) < 0.003);
    const std::string_view scholars = "e2e4 e7e5 f1c4 b8c6 d1h5";
    CHECK(chance_of(engine, scholars, "g8f6", 600) > 0.01);
    CHECK(chance_of(engine, scholars, "g8f6", 2400) < 0.001);
}

TEST_CASE("The levels rise without a step") {
    for (int elo = human::least_elo; elo < human::most_elo; ++elo) {
        const auto lower = human::Level::at(elo);
        const auto higher = human::Level::at(elo + 1);
        REQUIRE((higher.rating >= lower.rating && higher.rating <= lower.rating + 1));
        REQUIRE((higher.nodes >= lower.nodes && higher.nodes <= lower.nodes + 20));
        REQUIRE((higher.caution > lower.caution && higher.caution < lower.caution + 0.005));
    }
}

TEST_CASE("A level keeps to searchmoves, MultiPV and its limits") {
    Engine engine;
    engine.settings.elo = GENERATE(600, 3000);
    engine.settings.multi_pv = 3;
    const search::Root root = game_after("");
    const std::vector only{move_of(root.position(), "a2a3"), move_of(root.position(), "g2g4")};
    const auto restricted = engine.think(root, {.only_moves = only}, search::Control());
    REQUIRE(restricted.variations.size() == 2);
    CHECK(std::ranges::is_permutation(
        only, std::vector{restricted.best_move(), restricted.variations[1].moves[0]}));
    CHECK(engine.think(root, {}, search::Control()).variations.size() == 3);
    CHECK(engine.think(root, {.depth = 2}, search::Control()).best().depth <= 2);
    CHECK(engine.think(root, {.nodes = 1}, search::Control()).nodes <= 1024);
    CHECK(!engine.think(game_after("f2f3 e7e5 g2g4 d8h4"), {}, search::Control()).best_move());
}

TEST_CASE("A level has a legal move in any composed position, and does not idle once stopped") {
    Engine engine;
    engine.settings.elo = 1500;
    Random random(7);
    search::Control stopped;
    stopped.stop();
    const search::Control running;
    for (int pieces = 0; pieces < 120; pieces += 5) {
        engine.settings.human_pace = pieces % 2 == 0;
        const search::Root root(random_composition(random, pieces));
        const search::Limits limits{.clock = search::Clock{std::chrono::hours(100)}};
        const Move move =
            engine.think(root, limits, engine.settings.human_pace ? stopped : running).best_move();
        REQUIRE((move ? is_legal(root.position(), move) : legal_moves(root.position()).empty()));
    }
}

TEST_CASE("Analysis is at full strength, whatever the level") {
    const auto nodes = [](int elo, bool analysing, const search::Limits& limits) {
        Engine engine;
        engine.settings.elo = elo;
        engine.settings.analysing = analysing;
        return engine.think(game_after("e2e4"), limits, search::Control()).nodes;
    };
    CHECK(nodes(600, true, {.nodes = 9000}) == 9000);
    CHECK(nodes(600, false, {.nodes = 9000, .infinite = true}) == 9000);
    CHECK(nodes(600, false, {.mate = 9, .nodes = 9000}) == 9000);
    CHECK(nodes(600, false, {.nodes = 9000}) < 4500);
}

}  // namespace vancura::test
