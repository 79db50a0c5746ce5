#include "training/self_play.hpp"

#include <set>

#include "support/files.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "training/endings.hpp"
#include "training/start_positions.hpp"

namespace vancura::test {

using namespace training;

TEST_CASE("Self-play games are legal, and depend on their seed alone") {
    search::Searcher searcher(embedded_network());
    const GameSettings settings{30, GENERATE(0, 4), 100, 30, {30, 30}};
    const auto games = play_games(searcher, settings, Random(1));
    CHECK(games.front().moves.size() >= 8);
    for (const GameRecord& game : games) {
        // A game that revisits another may start just before a mate, but none is cut that soon.
        CHECK(game.moves.size() >= (game.is_cut_short ? 8U : 1U));
        CHECK(unwrap(decode(encode(game))) == game);
    }
    CHECK(play_games(searcher, settings, Random(2)) != games);
    CHECK(play_games(searcher, settings, Random(1)) == games);
}

TEST_CASE("Taking moves back leaves far fewer blunders in the games", "[.slow]") {
    search::Searcher searcher(embedded_network());
    const auto blunders_a_move = [&](int take_back_plies) {
        double blunders = 0;
        double moves = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const GameRecord game = play_games(searcher, {30, take_back_plies}, Random(seed)).back();
            for (std::size_t ply = 1; ply < game.moves.size(); ++ply) {
                const int before = game.moves[ply - 1].score;
                if (std::abs(before) > 300) continue;
                blunders += std::abs(game.moves[ply].score - before) > 250;
                ++moves;
            }
        }
        return blunders / moves;
    };
    CHECK(blunders_a_move(4) < blunders_a_move(0) / 2);
}

TEST_CASE("A game that is cut short is the start of the whole one") {
    search::Searcher searcher(embedded_network());
    int cut = 0;
    for (int seed = 0; seed < 4; ++seed) {
        const GameRecord whole = play_games(searcher, {10, 0, 0}, Random(seed)).back();
        const GameRecord part = play_games(searcher, {10, 0, 100}, Random(seed)).back();
        CHECK_FALSE(whole.is_cut_short);
        REQUIRE(part.moves.size() <= std::min<std::size_t>(80, whole.moves.size()));
        CHECK(std::equal(part.moves.begin(), part.moves.end(), whole.moves.begin()));
        cut += part.is_cut_short;
    }
    CHECK(cut > 0);
}

TEST_CASE("Games start near the given positions, even those that are over") {
    search::Searcher searcher(embedded_network());
    const Position ending = position_of("4k3/pp3ppp/8/8/8/8/PP3PPP/4K3 w - - 0 30");
    const GameRecord game = play_games(searcher, {10, 0, 100, 0, {0, 0, {ending}}}, Random(1)).back();
    CHECK(game.start != ending);
    CHECK(game.start.occupied().count() == 12);

    const Position mate = position_of("R3k3/8/4K3/8/8/8/8/8 b - -");
    const GameRecord over = play_games(searcher, {10, 4, 100, 90, {0, 0, {mate}}}, Random(1)).back();
    CHECK(over == GameRecord{mate, GameResult::WhiteWins});
}

TEST_CASE("Games from endings start with three to seven pieces, and are played out", "[.slow]") {
    search::Searcher searcher(embedded_network());
    std::set<int> sizes;
    for (int seed = 0; seed < 120; ++seed) {
        const GameRecord game = play_games(searcher, {10, 0, 100, 0, {}, 100}, Random(seed)).back();
        CHECK(unwrap(decode(encode(game))) == game);
        CHECK_FALSE(game.is_cut_short);
        sizes.insert(game.start.occupied().count());
    }
    CHECK(sizes == std::set{3, 4, 5, 6, 7});
}

TEST_CASE("A small ending is played on while one side has more pieces, however level its score") {
    search::Searcher searcher(embedded_network());
    const Position two_knights = position_of("8/8/3k4/8/8/2NN4/3K4/8 w - - 0 60");
    std::size_t longest = 0;
    for (int seed = 0; seed < 5; ++seed) {
        const auto games = play_games(searcher, {10, 0, 0, 0, {0, 0, {two_knights}}}, Random(seed));
        CHECK(games.back().result == GameResult::Draw);
        longest = std::max(longest, games.back().moves.size());
    }
    CHECK(longest > 8);  // after which a level game is otherwise called
}

TEST_CASE("A book ending comes up far more often than by chance") {
    search::Searcher searcher(embedded_network());
    Random random(1);
    int rook_against_bishop = 0;
    for (int draw = 0; draw < 300; ++draw) {
        const Position ending = choose_ending(searcher, random);
        rook_against_bishop +=
            ending.occupied().count() == 4 && ending.pieces(White, Rook) && ending.pieces(Black, Bishop);
    }
    CHECK(rook_against_bishop >= 10);
}

TEST_CASE("Starting positions come from lists and from the openings of games, each once") {
    const ScratchFolder folder;
    const auto read = [&](const std::string& text) {
        unwrap(write_file_atomically(folder / "starts", text));
        return read_start_positions({{folder / "starts"}});
    };
    const std::string fen(kiwipete);
    CHECK(unwrap(read("\xef\xbb\xbf" + fen + "\r\n" + fen + "\r\n")) == std::vector{position_of(kiwipete)});
    CHECK(unwrap(read("1. e4 e5 2. Nf3 Nc6 *\n\n1. Nf3 Nc6 2. e4 e5 *\n")).size() == 1);
    CHECK(unwrap(read("1. e4 *")).front().side_to_move() == Black);
    CHECK(contains(error_of(read("4k3/8/8/8/8/8/8/4K3 w - -")), "the game is over"));
    CHECK(contains(error_of(read("")), "holds no position"));
    CHECK(contains(error_of(read(fen + "\n8/8/8/8/8/8/8/8 w - -")), "line 2"));
    CHECK(contains(error_of(read("1. e4 e4 *")), "illegal"));
    CHECK(contains(error_of(read("rnbqkbnr/pppppppp/8/8/8/N7/PPPPPPPP/RNBQKBNR w - -")),
                   "more than 32 pieces"));
}

}  // namespace vancura::test
