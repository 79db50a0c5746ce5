#include <map>
#include <set>

#include "support/files.hpp"
#include "tests/helpers/duel.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/dataset.hpp"
#include "training/game_archive.hpp"
#include "training/growth.hpp"
#include "training/learner.hpp"
#include "training/openings.hpp"
#include "training/trainer.hpp"

namespace vancura::test {
namespace {

/// The training loss that a log gives for the first epoch.
double first_loss(const std::string& log) {
    constexpr std::string_view label = "loss ";
    return std::stod(log.substr(log.find(label, log.find("epoch 1/")) + label.size()));
}

}  // namespace

using namespace training;

TEST_CASE("The window holds the newer half of the samples, as far as it has room") {
    Window window = unwrap(Window::with_room_for(4));
    float next = 0;
    const auto after_adding = [&](int count) {
        while (count-- > 0) window.add(Sample::of(Position::start(), next++));
        std::vector<Sample> batch(100);
        window.draw(batch);
        std::set<float> drawn;
        for (const Sample& sample : batch) drawn.insert(sample.target);
        return drawn;
    };
    CHECK(after_adding(1) == std::set<float>{0});
    CHECK(after_adding(5) == std::set<float>{3, 4, 5});
    CHECK(after_adding(15) == std::set<float>{17, 18, 19, 20});

    window = unwrap(Window::with_room_for(4));
    for (const float target : {30.F, 31.F, 32.F}) window.recall(Sample::of(Position::start(), target));
    CHECK(after_adding(0) == std::set<float>{30, 31, 32});
}

TEST_CASE("Every sample that passes through a full window is drawn equally often") {
    constexpr int room = 60;
    Window window = unwrap(Window::with_room_for(room));
    std::map<float, int> draws;
    std::vector<Sample> batch(2);
    for (int number = 0; number < 6 * room; ++number) {
        window.add(Sample::of(Position::start(), static_cast<float>(number)));
        window.draw(batch);
        for (const Sample& sample : batch) ++draws[sample.target];
    }
    for (int number = 2 * room; number < 5 * room; ++number) CHECK(draws[static_cast<float>(number)] == 2);
}

TEST_CASE("New games move the kept network by their share of its experience, and the players' sooner") {
    // Knights go to and fro. The side to move is better at first, and the rest is scored too high to learn.
    GameRecord game;
    Position position = game.start;
    for (int ply = 0; ply < 1000; ++ply) {
        const Move move = move_of(position, std::array{"g1f3", "g8f6", "f3g1", "f6g8"}[ply % 4]);
        game.moves.push_back({move, static_cast<std::int16_t>((ply < 4 ? 600 : 9000) * (1 - ply % 2 * 2))});
        position = position.after(move);
    }
    const nnue::Shape shape{.width = 32};
    const auto kept_and_recent_bias = [&](std::uint64_t experience) {
        const Recipe recipe{.labelling = {.lookahead = 0, .first_ply = 0}, .batch_size = 4, .rate = 0.05};
        Learner learner(Model(shape), experience, unwrap(Window::with_room_for(4)), recipe);
        Learner::Desk desk(shape);
        for (int count = 0; count < 200; ++count) learner.learn(game, desk);
        return std::pair(learner.weights().output_bias.back(), learner.recent_weights().output_bias.back());
    };
    const auto [kept, recent] = kept_and_recent_bias(40'000'000);
    const auto [older_kept, older_recent] = kept_and_recent_bias(80'000'000);
    CHECK(older_kept > 20);
    CHECK(std::abs(kept - 2 * older_kept) <= 2);
    CHECK(recent > 8 * kept);
    CHECK(older_recent == recent);
}

TEST_CASE("The archive gives back its latest games in order, and deletes only its own files") {
    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "learn-1.viri", "mine"));
    const Move move = move_of(Position::start(), "e2e4");
    constexpr int game_bytes = 40;
    std::optional archive = unwrap(GameArchive::open(folder.path(), 16 * game_bytes));
    for (std::int16_t number = 0; number < 100; ++number)
        unwrap(archive->append({.moves = {{move, number}}}));
    std::vector<int> numbers;
    for (const auto& path : archive->files(3 * game_bytes))
        unwrap(
            read_games(path, [&](const GameRecord& game, auto) { numbers.push_back(game.moves[0].score); }));
    CHECK(numbers == std::vector{97, 98, 99});

    const auto newest = archive->files().back();
    archive.reset();
    create_directory(folder / "learn-000997.viri");
    unwrap(write_file_atomically(folder / "learn-000999.viri", "torn"));
    unwrap(write_file_atomically(folder / "learn-000998.viri", std::string(4096, '\0')));
    const auto files = unwrap(GameArchive::open(folder.path(), 16 * game_bytes)).files();
    CHECK(std::ranges::is_sorted(files));
    const Census census = Census::take(files, {}, 0, 2);
    CHECK(census.positions == 17);
    REQUIRE(census.sound_files.size() == 17);
    CHECK(census.sound_files.back().path == newest);
    REQUIRE(census.damage.size() == 1);
    CHECK(contains(census.damage.front().message, "learn-000998.viri"));
    CHECK(unwrap(read_file(folder / "learn-1.viri", 10)) == "mine");
}

TEST_CASE("An archive has its folder to itself, and keeps the games that follow its removal") {
    const ScratchFolder scratch;
    const auto folder = scratch / "games";
    const GameRecord game{.moves = {{move_of(Position::start(), "e2e4"), 0}}};
    auto archive = unwrap(GameArchive::open(folder, 1'000'000));
    CHECK(contains(error_of(GameArchive::open(folder, 1'000'000)), "lock"));
    unwrap(archive.append(game));
#ifndef _WIN32  // where open files cannot be removed
    remove_all(folder);
    unwrap(archive.append(game));
#endif
    CHECK(Census::take(archive.files(), {}, 0, 1).positions == 1);
    CHECK(archive.bytes() == encode(game).size());
    CHECK(contains(error_of(GameArchive::open(folder, 1'000'000)), "lock"));
}

TEST_CASE("A work folder beyond the default size loses no games unless --keep asks for it") {
    const ScratchFolder folder;
    const auto games = folder / "learn-000001.viri";
    unwrap(write_file_atomically(games, ""));
    resize_file(games, 1'200'000'000);
    const Run run = vancura_train(
        {"learn", "--positions=1", "--work", folder.path().string(), (folder / "a.nnue").string()});
    CHECK(run.status == 2);
    CHECK(contains(run.log, "holds 1200 megabytes"));
    CHECK(exists(games));
}

TEST_CASE("The embedded network is under 8 MB") {
    CHECK(nnue::encode(unwrap(nnue::load_weights({}))).size() < 8'000'000);
}

TEST_CASE("Learning goes on from the network alone, grows it, and is repeatable on one thread") {
    const ScratchFolder folder;
    const auto seed = (folder / "seed.nnue").string();
    REQUIRE(vancura_train({"seed", seed}).status == 0);
    const auto learn = [&](const std::string& name, const std::string& threads, const std::string& buckets) {
        const auto path = (folder / name).string();
        const Run run = vancura_train({"learn", "--from", seed, "--positions=600", "--nodes=5", "--seed=1",
                                       "--batch=16", "--rate=0.003", "--window=1000", "--threads", threads,
                                       "--king-buckets", buckets, path});
        REQUIRE(run.status == 0);
        return unwrap(nnue::load_weights(path));
    };
    const nnue::Weights first = learn("a.nnue", "1", "1");
    CHECK(first.experience >= 600);
    CHECK((first.hidden != unwrap(nnue::load_weights(seed)).hidden));
    CHECK(learn("b.nnue", "1", "1") == first);

    CHECK(std::filesystem::remove_all(folder / "a.nnue.games") > 1);
    const nnue::Weights second = learn("a.nnue", "3", "4");
    CHECK(second.experience >= *first.experience + 600);
    CHECK(contains(vancura_train({"inspect", (folder / "a.nnue").string()}).out, "king buckets 4"));
    CHECK(contains(vancura_train({"inspect", seed, seed}).log, "is a network"));
}

TEST_CASE("Consolidation fits the kept games better, and is anchored or left out when they are few") {
    const ScratchFolder folder;
    const auto seed = (folder / "seed.nnue").string();
    REQUIRE(vancura_train({"seed", seed}).status == 0);
    std::string log;
    const auto learn = [&](const std::string& name, const std::string& epochs) {
        const auto path = (folder / name).string();
        const Run run = vancura_train({"learn", "--from", seed, "--positions=600", "--nodes=5", "--seed=1",
                                       "--threads=1", "--window=1000", "--consolidate", epochs, path});
        REQUIRE(run.status == 0);
        log = run.log;
        return unwrap(nnue::load_weights(path));
    };
    const nnue::Weights plain = learn("plain.nnue", "0");
    const nnue::Weights consolidated = learn("a.nnue", "20");
    CHECK(contains(log, "epoch 20/20"));
    CHECK(consolidated.experience == plain.experience);
    const double unanchored_loss = first_loss(log);
    const Dataset games =
        unwrap(Dataset::load({{folder / "a.nnue.games" / "learn-000001.viri"}}, {.lookahead = 0.8}, 0));
    const auto loss = [&](const nnue::Weights& weights) {
        return mean_loss(unwrap(grow(weights, {}, 1)), games.training);
    };
    CHECK(loss(consolidated) < loss(plain) / 2);

    nnue::Weights veteran = plain;
    veteran.experience = 5'000;
    unwrap(nnue::save_weights(folder / "anchored.nnue", veteran));
    learn("anchored.nnue", "1");
    CHECK(contains(log, "anchored"));
    // About a sixth of each label's error is left to be learnt.
    CHECK((0 < first_loss(log) && first_loss(log) < unanchored_loss / 10));

    veteran.experience = 100'000;
    for (const char* name : {"b.nnue", "c.nnue"}) unwrap(nnue::save_weights(folder / name, veteran));
    const nnue::Weights unconsolidated = learn("b.nnue", "0");
    CHECK(learn("c.nnue", "20") == unconsolidated);
    CHECK(contains(log, "not consolidating"));
}

TEST_CASE("Training on files keeps the experience that a network states") {
    const ScratchFolder folder;
    const auto path = (folder / "a.nnue").string();
    const auto games = (folder / "games.viri").string();
    REQUIRE(vancura_train({"seed", path}).status == 0);
    REQUIRE(vancura_train({"selfplay", "--network", path, "--positions=200", "--nodes=5", "--seed=1", games})
                .status == 0);
    const auto after_training = [&](std::optional<std::uint64_t> experience) {
        nnue::Weights weights = unwrap(nnue::load_weights(path));
        weights.experience = experience;
        unwrap(nnue::save_weights(path, weights));
        REQUIRE(vancura_train({"train", "--from", path, "-o", path, "--epochs=1", "--held-out=0", games})
                    .status == 0);
        return unwrap(nnue::load_weights(path)).experience;
    };
    CHECK(after_training(1'000'000'000) == 1'000'000'000);
    CHECK(after_training(1) > 1);
    CHECK(!after_training(std::nullopt));
}

TEST_CASE("The anchor takes its share from the error of each target") {
    const ScratchFolder folder;
    const auto path = (folder / "a.nnue").string();
    const std::string games = VANCURA_TESTS_FOLDER "/training/released/games.viri";
    REQUIRE(vancura_train({"seed", path}).status == 0);
    const auto loss_with = [&](const std::string& anchor) {
        return first_loss(
            vancura_train({"train", "--from", path, "-o", path, "--epochs=1", "--rate=0", anchor, games})
                .log);
    };
    CHECK(loss_with("--anchor=1") == 0);
    CHECK(loss_with("--anchor=0.5") == Approx(loss_with("--anchor=0") / 4).epsilon(0.02));
}

TEST_CASE("A network gains threat inputs and byte weights from the command line") {
    const ScratchFolder folder;
    const auto path = (folder / "a.nnue").string();
    const std::string games = VANCURA_TESTS_FOLDER "/training/released/games.viri";
    const auto train = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"train", "-o", path, "--epochs=1", games});
        return vancura_train(options);
    };
    const auto positions = [&](const std::vector<std::string>& options) {
        return std::stoi(train(options).log);
    };
    const int usual = positions({"--threats", "--width=64"});
    CHECK(positions({"--width=32"}) < usual);
    CHECK(positions({"--width=32", "--noisy=12"}) == usual);
    CHECK(positions({"--width=32", "--noisy=100"}) > usual);

    unwrap(nnue::save_weights(path, random_weights(32, 1)));
    CHECK(contains(train({"--from", path, "--only-threats"}).log, "add them with --threats"));
    CHECK(contains(train({"--anchor=0.5"}).log, "--anchor needs"));
    CHECK(contains(train({"--threats", "--only-threats"}).log, "to start --from"));
    CHECK(contains(train({"--from", path, "--threats", "--only-threats", "--byte-weights"}).log,
                   "cannot go with"));
    CHECK(
        contains(vancura_train({"learn", "--byte-weights", "--positions=1", path}).log, "give it to train"));
    CHECK(contains(train({"--threats", "--width=32"}).log, "64 or more"));
    REQUIRE(train({"--from", path, "--threats", "--only-threats"}).status == 0);
    REQUIRE(train({"--from", path, "--threats", "--byte-weights", "--anchor=0.5"}).status == 0);
    CHECK(unwrap(nnue::load_weights(path)).shape == full_shape(96));
    CHECK(contains(vancura_train({"inspect", path}).out, "threat inputs 1296\nweight bits 8\n"));
}

TEST_CASE("A tiny run of learning from the seed network beats the seed", "[.slow]") {
    const ScratchFolder folder;
    const auto seed = (folder / "seed.nnue").string();
    const auto learnt = (folder / "learnt.nnue").string();
    REQUIRE(vancura_train({"seed", seed}).status == 0);
    // Wild games and short-sighted targets teach the most to a network that knows this little.
    const Run run = vancura_train({"learn", "--from", seed, "--positions=200000", "--nodes=5",
                                   "--take-back=0", "--random=100", "--cut=0", "--lookahead=0.6",
                                   "--epochs=4", "--seed=1", "--threads=1", learnt});
    REQUIRE(run.status == 0);

    search::Searcher pupil(unwrap(nnue::load_network(learnt)));
    search::Searcher teacher(unwrap(nnue::load_network(seed)));
    constexpr int pairs = 400;
    Random random(2);
    double points = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const Position start = choose_opening(teacher, {}, random);
        points += play_duel(pupil, teacher, start, 20) + 1 - play_duel(teacher, pupil, start, 20);
    }
    // Equals would reach this once in several hundred matches.
    CHECK(points / (2 * pairs) > 0.54);
}

}  // namespace vancura::test
