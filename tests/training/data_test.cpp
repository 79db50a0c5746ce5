#include "support/files.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/dataset.hpp"
#include "training/game_file.hpp"
#include "training/shuffle.hpp"
#include "training/win_model_fit.hpp"

namespace vancura::test {
namespace {

using namespace training;

std::string from_hex(std::string_view text) {
    std::string bytes;
    for (const auto word : split_words(text)) {
        for (std::size_t i = 0; i < word.size(); i += 2) {
            bytes.push_back(static_cast<char>(std::stoi(std::string(word.substr(i, 2)), nullptr, 16)));
        }
    }
    return bytes;
}

GameRecord record_of(std::string_view fen, std::string_view moves, GameResult result,
                     const std::vector<int>& scores = {}) {
    GameRecord game{position_of(fen), result};
    Position position = game.start;
    for (const auto text : split_words(moves)) {
        const int score = scores.empty() ? 0 : scores[game.moves.size()];
        game.moves.push_back({move_of(position, text), static_cast<std::int16_t>(score)});
        position = position.after(game.moves.back().move);
    }
    return game;
}

GameRecord short_game() {
    return record_of(start_fen, "e2e4 e7e5 d1h5 e8e7 h5e5", GameResult::WhiteWins,
                     {10, 20, -30, 32'767, 32'767});
}

Result<FileSummary> skim(const std::filesystem::path& path) {
    return read_games(path, [](const GameRecord&, std::string_view) {});
}

}  // namespace

TEST_CASE("A game is written as the example in viriformat's description has it") {
    const std::string published = from_hex(
        "ffff00000000ffff 1642256100000000 888888889ecaade9 40 00 0100 0000 02 00 "
        "0c070a00 34091400 c309e2ff 3c0dff7f 2709ff7f 00000000");
    CHECK(encode(short_game()) == published);
    CHECK(unwrap(decode(published)) == short_game());
}

TEST_CASE("Special moves have viriformat's codes, and survive a round trip") {
    const GameRecord game =
        record_of("1r2k3/P7/8/8/3pP3/8/8/4K2R b K e3 0 30", "d4e3 e1g1 e8e7 a7b8r", GameResult::Draw);
    CHECK(game.moves[0].move.bits() == (27 | 20 << 6 | 1 << 14));
    CHECK(game.moves[1].move.bits() == (4 | 7 << 6 | 2 << 14));
    CHECK(game.moves[3].move.bits() == (48 | 57 << 6 | 2 << 12 | 3 << 14));
    CHECK(encode(game)[24] == static_cast<char>(128 + 20));
    CHECK(unwrap(decode(encode(game))) == game);
}

TEST_CASE("A tail torn at any byte costs that game alone, and appending mends it") {
    const ScratchFolder folder;
    const std::string game = encode(short_game());
    for (std::size_t torn = 0; torn < game.size(); ++torn) {
        unwrap(write_file_atomically(folder / "games", game + game.substr(0, torn)));
        const FileSummary read = unwrap(skim(folder / "games"));
        REQUIRE((read.games == 1 && read.torn_bytes == torn));
        unwrap(unwrap(GameAppender::open(folder / "games")).append(short_game()));
        REQUIRE(unwrap(read_file(folder / "games", 1000)) == game + game);
    }
}

TEST_CASE("Zeros at the end, as a power cut leaves them, are a torn tail") {
    const ScratchFolder folder;
    const std::string game = encode(short_game());
    unwrap(write_file_atomically(folder / "games",
                                 game + game.substr(0, GENERATE(0, 10, 37)) + std::string(4096, '\0')));
    unwrap(unwrap(GameAppender::open(folder / "games")).append(short_game()));
    CHECK(unwrap(read_file(folder / "games", 1000)) == game + game);
}

TEST_CASE("Damage names its game, and a foreign file is neither read nor cut") {
    const ScratchFolder folder;
    const std::string game = encode(short_game());
    unwrap(
        write_file_atomically(folder / "games", game + std::string(game).replace(32, 1, 1, '\x0b') + game));
    CHECK(contains(error_of(skim(folder / "games")), "game 2, at byte 56: its move d2e4 is illegal"));

    for (const std::string& notes : {std::string("short"), std::string(300, 'z')}) {
        unwrap(write_file_atomically(folder / "notes", notes));
        CHECK(contains(error_of(GameAppender::open(folder / "notes")), "not viriformat"));
        CHECK(unwrap(read_file(folder / "notes", 1000)) == notes);
    }
}

TEST_CASE("Any number of threads loads the samples in the order of their files, even as these change") {
    const ScratchFolder folder;
    std::vector<std::filesystem::path> files;
    std::array<std::vector<float>, 2> expected;
    for (int number = 0; number < 20; ++number) {
        const GameRecord game = record_of(start_fen, "e2e4 d7d5", GameResult::Draw, {number, 100 + number});
        files.push_back(folder / std::to_string(number));
        unwrap(write_file_atomically(files.back(), encode(game)));
        for (const Sample& sample : samples_of(game, {}))
            expected[is_held_out(encode(game), 50)].push_back(sample.target);
    }
    const int threads = GENERATE(1, 3);
    const Census census = Census::take(files, {}, 50, threads);
    unwrap(unwrap(GameAppender::open(files[3])).append(short_game()));
    const Dataset data = unwrap(Dataset::load(census, threads));
    CHECK(std::ranges::equal(data.training, expected[0], {}, &Sample::target));
    CHECK(std::ranges::equal(data.validation, expected[1], {}, &Sample::target));
    CHECK(!data.validation.empty());

    unwrap(write_file_atomically(files[5], ""));
    CHECK(contains(error_of(Dataset::load(census, threads)), "5' lost games"));
}

TEST_CASE("Samples are the quiet positions, with targets for the side to move") {
    const GameRecord game =
        record_of(start_fen, "e2e4 d7d5 f1b5 c7c6 e4d5 a7a6", GameResult::WhiteWins, {0, 400, 0, 0, 0, 5000});
    const auto targets = [&](const Labelling& labelling) {
        std::vector<long> permille;
        for (const Sample& sample : samples_of(game, labelling))
            permille.push_back(std::lround(sample.target * 1000));
        return permille;
    };
    CHECK(targets({}) == std::vector<long>{500, 269, 500});
    CHECK(targets({.first_ply = 2}) == std::vector<long>{500});
    CHECK(targets({.result_weight = 0.5}) == std::vector<long>{750, 134, 750});
    CHECK(targets({.lookahead = 1}) == std::vector<long>{1000, 0, 1000});
    CHECK(targets({.lookahead = 0.5}).back() == 562);
}

TEST_CASE("A shuffle visits every index once, far from its neighbours") {
    const auto size = GENERATE(1U, 2U, 1000U, 4096U);
    const Shuffle shuffle(size, Random(size));
    std::vector<int> visits(size);
    unsigned close = 0;
    for (unsigned i = 0; i < size; ++i) {
        ++visits.at(shuffle(i));
        close += i > 0 && shuffle(i) / 10 == shuffle(i - 1) / 10;
    }
    CHECK(std::ranges::count(visits, 1) == size);
    CHECK(close <= 25);
}

TEST_CASE("A game that is cut short is marked in the spare byte, and its targets end in its last score") {
    GameRecord game = record_of(start_fen, "e2e4 d7d5", GameResult::WhiteWins, {0, 400});
    std::string bytes = encode(game);
    game.is_cut_short = true;
    bytes[31] = 'C';
    CHECK(encode(game) == bytes);
    CHECK(unwrap(decode(bytes)) == game);
    CHECK(std::lround(1000 * white_targets(game, {.lookahead = 1}).front()) == 731);
    CHECK(std::lround(1000 * white_targets(game, {.result_weight = 1}).front()) == 731);

    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "games", bytes));
    CHECK(contains(vancura_train({"inspect", (folder / "games").string()}).out, "cut short"));
    CHECK(contains(vancura_train({"fit", (folder / "games").string()}).log, "--cut 0"));
}

TEST_CASE("The fit recovers the win model that made the results") {
    const search::WinModel truth{{300, 180}, {70, 120}};
    Random random(3);
    WinModelFit fit;
    for (const auto fen : {start_fen, std::string_view("4k3/8/8/8/8/8/4P3/4K3 w - -")}) {
        GameRecord game = record_of(fen, "e2e4", GameResult::Draw);
        const double fullness = search::WinModel::fullness(game.start);
        for (int i = 0; i < 10'000; ++i) {
            const int score = game.moves[0].score = static_cast<std::int16_t>(random.below(61) * 16 - 480);
            const double luck = random.fraction();
            game.result = static_cast<GameResult>(1 + (luck < truth.win_chance(score, fullness)) -
                                                  (1 - luck < truth.win_chance(-score, fullness)));
            fit.add(game);
        }
    }
    const search::WinModel found = fit.solve();
    for (const int end : {0, 1}) {
        CHECK(std::abs(found.midpoint[end] - truth.midpoint[end]) < 12);
        CHECK(std::abs(found.spread[end] - truth.spread[end]) < 8);
    }
}

}  // namespace vancura::test
