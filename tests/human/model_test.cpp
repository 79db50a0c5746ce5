#include "human/model.hpp"

#include "nnue/network_file.hpp"
#include "support/files.hpp"
#include "tests/helpers/games.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/human/policy_gradient.hpp"

namespace vancura::test {
namespace {

using namespace human;

Scene scene_after(std::string_view moves) {
    search::Root root(Position::start());
    for (const auto text : split_words(moves)) root.play(move_of(root.position(), text));
    return Observer(unwrap(nnue::load_network({}))).look_at(root);
}

Features features_of(const Scene& scene) {
    Features features;
    features.describe(scene, Speed::Rapid);
    return features;
}

std::string rated_game(int rating, std::string_view moves, std::string_view control = "600+0") {
    const std::string elo = "Elo \"" + std::to_string(rating) + "\"]\n";
    return "[White" + elo + "[Black" + elo + "[TimeControl \"" + std::string(control) + "\"]\n\n" +
           std::string(moves) + " *\n\n";
}

}  // namespace

TEST_CASE("A human model's file reads back as it was written, and a damaged one is refused") {
    const std::string file(embedded_model_file());
    CHECK(file.size() <= 2'000'000);
    const SharedModel model = embedded_model();
    CHECK(unwrap(decode_model(encode(*model)))->repertoire.entries == model->repertoire.entries);

    const auto with_byte = [&](std::size_t at, char byte) {
        return std::string(file).replace(at, 1, 1, byte);
    };
    CHECK(error_of(decode_model("")) == "it is not a Vancura human model");
    CHECK(error_of(decode_model(file.substr(0, 12))) == "it is truncated");
    CHECK(error_of(decode_model(file.substr(0, file.size() - 1))) == "it is truncated");
    CHECK(error_of(decode_model(with_byte(15, '\x7f'))) == "it is truncated");
    CHECK(error_of(decode_model(file + ' ')) == "it is longer than its header says");
    CHECK(contains(error_of(decode_model(with_byte(8, 2))), "version 2"));
    CHECK(contains(error_of(decode_model(with_byte(999, static_cast<char>(~file[999])))), "checksum"));
}

TEST_CASE("Every input of every scene is within the policy", "[.slow]") {
    Observer observer(unwrap(nnue::load_network({})));
    int count = 0;
    for_random_games(3, 9, [&](const Position& position, Move move) {
        search::Root root(position);
        root.play(move);
        if (++count % 4 != 0 || legal_moves(root.position()).empty()) return;
        const Features features = features_of(observer.look_at(root));
        int highest = 0;
        for (const MoveFeatures& one : features.moves)
            highest = std::max<int>(highest, std::ranges::max(one.inputs));
        REQUIRE(highest < move_inputs);
        REQUIRE(std::ranges::max(features.inputs) < scene_inputs);
    });
}

TEST_CASE("The policy's gradient is the slope of its loss") {
    const auto policy = std::make_unique<Policy>(embedded_model()->policy);
    const Features features = features_of(scene_after("e2e4 e7e5 g1f3 b8c6"));
    constexpr std::size_t played = 3;
    PolicyPass pass;
    const auto loss = [&] { return pass.run(*policy, features, 1900), -std::log(pass.chances[played]); };
    const auto gradient = std::make_unique<training::PolicyGradient>();
    Random random(1);
    loss();
    gradient->add(*policy, training::columns_of(*policy), features, pass, played, 0, random);
    gradient->finish();

    // The steepest weight of each part.
    const auto check = [&](const auto& part) {
        const std::span slopes(reinterpret_cast<const float*>(&part), sizeof part / sizeof(float));
        const float& slope =
            *std::ranges::max_element(slopes, {}, [](float value) { return std::abs(value); });
        float& weight = policy->weights()[&slope - gradient->sum.weights().data()];
        constexpr float step = 0.001F;
        weight += step;
        const float above = loss();
        weight -= 2 * step;
        const float below = loss();
        weight += step;
        CHECK(std::abs((above - below) / (2 * step) / slope - 1) < 0.1);
    };
    const Policy& sum = gradient->sum;
    check(sum.scene), check(sum.rating), check(sum.move), check(sum.route);
    check(sum.second), check(sum.second_bias), check(sum.output), check(sum.output_by_standing);
}

TEST_CASE("Training learns what each rating plays, and says what it left out", "[.slow]") {
    const ScratchFolder folder;
    const std::string games = (folder / "games.pgn").string();
    const std::string model = (folder / "people.human").string();
    const std::string_view opening = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 ";
    const std::string pair =
        rated_game(900, std::string(opening) + "a4") + rated_game(2300, std::string(opening) + "h4");
    unwrap(write_file_atomically(games,
                                 repeated(pair, 60) + rated_game(900, "e4", "60+0") + rated_game(900, "e5")));
    const Run run = vancura_train({"human", "-o", model, games, "--threads", "2", "--epochs", "1"});
    CHECK(run.status == 0);
    CHECK(contains(run.log, "left out 1 games of bullet"));
    CHECK(contains(run.log, "left out 1 with faults"));
    CHECK(contains(run.out, "   900       2 100.0%"));
    CHECK(contains(run.out, "  2300       2 100.0%"));
    CHECK(unwrap(load_model(model))->repertoire.entries.size() == 12);

    CHECK(contains(vancura_train({"human", "-o", games, games}).log, "will not replace"));
    unwrap(write_file_atomically(games, "1. e4 *"));
    CHECK(contains(vancura_train({"human", "-o", model, games}).log, "holds no rated game"));
}

TEST_CASE("A person's pace follows the clock, and never spends it") {
    const Scene scene = scene_after("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 d2d3 f8c5 c2c3 d7d6");
    const search::Root root(scene.position);
    const Pace pace = embedded_model()->pace;
    Random random(1);
    const auto spent_of = [&](std::chrono::seconds start, const std::vector<float>& chances, int moves) {
        search::Duration left = start;
        for (int move = 0; move < moves; ++move) {
            const search::Clock clock{std::chrono::floor<search::Milliseconds>(left)};
            left -= pace.time_for(scene, chances, chances[0], {root, {.clock = clock}}, random);
        }
        return (start - left) / start;
    };
    using std::chrono::minutes;
    const std::vector<float> hard(10, 0.1F);
    CHECK(spent_of(minutes(10), hard, 20) > 2 * spent_of(minutes(10), {1.0F}, 20));
    CHECK(30 * spent_of(minutes(30), hard, 20) > 2 * 3 * spent_of(minutes(3), hard, 20));
    CHECK(spent_of(minutes(1), hard, 1000) <= 57.0 / 60);
    CHECK(spent_of(std::chrono::seconds(2), hard, 10) == 0);
}

}  // namespace vancura::test
