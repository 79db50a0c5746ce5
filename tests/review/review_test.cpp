#include "engine.hpp"
#include "game/pgn_writer.hpp"
#include "review/annotation.hpp"
#include "review/page.hpp"
#include "review/problem.hpp"
#include "review/wording.hpp"
#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

using namespace review;

GameReview reviewed(const std::string& pgn, int threads = 1) {
    Terms terms;
    terms.limits.nodes = 2000;
    terms.threads = threads;
    return unwrap(Engine().review(records_of(pgn).front(), terms));
}

std::string annotated_pgn(const std::string& pgn, int threads = 1) {
    return unwrap(to_pgn(annotated(reviewed(pgn, threads), {})));
}

std::string on_one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

}  // namespace

TEST_CASE("A review marks a blunder, names mates, and gives the better line") {
    const std::string pgn =
        on_one_line(annotated_pgn("[BlackElo \"800\"] 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 a6 *"));
    CHECK(contains(pgn, "3... Nf6?? {[%eval #1] Blunder. It allows mate in 1. "));
    CHECK(contains(pgn, "Of players rated 800, "));
    CHECK(contains(pgn, "4. Qf3?? "));
    CHECK(contains(pgn, "Missed mate in 1 with Qxf7#. Of players rated 1500, "));
    CHECK(contains(pgn, "(4. Qxf7#)"));
    CHECK(contains(pgn, "0 mistakes, 1 blunder. Black: "));
    CHECK(contains(on_one_line(annotated_pgn("1. f3 e5 2. g4 Qh4# 0-1")), "{[%eval #-1] Blunder."));
    CHECK(contains(on_one_line(annotated_pgn("1. f3 e5 2. g4 Qh4# 0-1")), "Qh4# {[%eval #0]} 0-1"));
}

TEST_CASE("A review scores for White, in pawns") {
    const auto last_score = [](const std::string& game) {
        constexpr std::string_view tag = "[%eval ";
        const std::string pgn = on_one_line(annotated_pgn(game));
        return std::stod(pgn.substr(pgn.rfind(tag) + tag.size()));
    };
    CHECK(std::abs(last_score("1. e4 *")) < 0.6);
    CHECK(last_score("1. e4 e5 2. Nf3 Qh4 3. Nxh4 *") > 3);
    CHECK(last_score("1. e4 e5 2. Qh5 Nf6 3. a3 Nxh5 *") < -3);
}

TEST_CASE("A review keeps the game's own notes, and adds nothing the second time or on more threads",
          "[.slow]") {
    const std::string game = "{start} 1. f3 $14 {mine} (1. d4 {also}) e5 2. g4! Qh4# {end} 0-1";
    const std::string once = annotated_pgn(game);
    for (const char* kept :
         {"{start}", " $14 {[%eval", "{mine} (1. d4 {also})", "2. g4! {[%eval", "{end} 0-1"})
        CHECK(contains(on_one_line(once), kept));
    CHECK(annotated_pgn(once) == once);
    CHECK(annotated_pgn(game, 3) == once);
}

TEST_CASE("A new review replaces the notes of an earlier one, unless somebody has added to them", "[.slow]") {
    const std::string game = "1. f3 e5 2. g4 (2. e4) Qh4# 0-1";
    const std::string stale =
        "{White: accuracy 9%, 0 inaccuracies, 1 mistake, 0 blunders. Black: accuracy 9%, 0 inaccuracies, "
        "0 mistakes, 1 blunder.} 1. f3 {[%eval 7.00]} e5?? {[%eval 9.00] Blunder. a6 was better. Of players "
        "rated 1500, under 1% find a6 and under 1% play e5.} (1... a6 2. a3) 2. g4 {[%eval 1.00]} (2. e4) "
        "Qh4# 0-1";
    CHECK(annotated_pgn(stale) == annotated_pgn(game));

    std::string edited = stale;
    edited.insert(edited.find("} (1... a6"), " I disagree.");
    CHECK(contains(on_one_line(annotated_pgn(edited)), "play e5. I disagree.} (1... a6 2. a3)"));
    CHECK(contains(annotated_pgn("1. e4 {[%eval 7.00]} *"), "[%eval 7.00]"));
}

TEST_CASE("A review names a mate in two that begins with a quiet sacrifice") {
    const std::string start = "[FEN \"2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1\"] ";
    CHECK(contains(on_one_line(annotated_pgn(start + "1. Ne8 *")), "Missed mate in 2 with Qg6."));
    CHECK(contains(annotated_pgn(start + "1. Qg6 *"), "Qg6 {[%eval #1]}"));
}

TEST_CASE("A game of a player against itself counts once") {
    Roster roster;
    roster.add(reviewed(R"([White "X"] [Black "X"] 1. e4 e5 *)"));
    CHECK(roster.regulars().empty());
}

TEST_CASE("The page shows the words of a comment, and not its commands") {
    std::ostringstream out;
    Page(out).add(reviewed("1. e4 {[%clk 0:01:00] my note [%cal Ge2e4]} e5 {[%clk 0:01:00]} *"));
    CHECK(contains(out.str(), ">my note</i>"));
    CHECK_FALSE(contains(out.str(), "%clk"));
}

TEST_CASE("Marks go by lost winning chances, and not by pawns") {
    const auto mark = [](search::Score best, search::Score played) {
        return MoveReview{.score = played, .better = {.score = best}}.mark();
    };
    CHECK(mark(30, 0) == Mark::None);
    CHECK(mark(30, -50) == Mark::Inaccuracy);
    CHECK(mark(30, -110) == Mark::Mistake);
    CHECK(mark(30, -200) == Mark::Blunder);
    CHECK(mark(2000, 1000) == Mark::None);
    CHECK(mark(-1000, search::mated_in(8)) == Mark::Mistake);
    CHECK(mark(search::mate_in(3), 4000) == Mark::Inaccuracy);
    CHECK(mark(search::mate_in(3), search::mate_in(5)) == Mark::None);
}

TEST_CASE("A level's moves look like its rating, and more of them narrow the interval", "[.slow]") {
    const auto estimates = [](int elo) {
        Engine engine;
        human::Player player(human::embedded_model(), engine.network());
        engine.settings.elo = elo;
        RatingEvidence evidence;
        std::vector<RatingEstimate> found;
        for (engine.settings.seed = 1; engine.settings.seed <= 4; ++engine.settings.seed) {
            search::Root root(Position::start());
            for (int ply = 0; ply < 30 && !legal_moves(root.position()).empty(); ++ply) {
                const Move move = engine.think(root, {}, search::Control()).best_move();
                evidence += RatingEvidence::of(player, root, move);
                root.play(move);
            }
            if (const auto estimate = evidence.estimate()) found.push_back(*estimate);
        }
        return found;
    };
    const auto weak = estimates(900);
    CHECK(weak.back().most < estimates(2300).back().least);
    CHECK(weak.back().most - weak.back().least < weak.front().most - weak.front().least);
    CHECK(!RatingEvidence().estimate());
}

TEST_CASE("The roster adds up named players, and keeps the regulars when it is full") {
    Roster roster;
    const auto add = [&](const std::string& white, const std::string& black) {
        GameReview game;
        game.record.tags = {{"White", white}, {"Black", black}};
        roster.add(game);
    };
    add("Regular", "?");
    add("?", "Regular");
    for (std::size_t other = 0; other <= Roster::most_names; ++other) add(std::to_string(other), "");
    add("0", "Regular");
    REQUIRE(roster.regulars().size() == 1);
    CHECK(roster.regulars().front().total.games == 3);
}

TEST_CASE("Names and comments stay text on the page") {
    std::ostringstream out;
    Page page(out);
    page.add(
        reviewed("[White \"<script>a\"] [Event \"'><img>\"] 1. f3 {<b onclick=x> & é} e5 2. g4 Qh4# 0-1"));
    page.add_fault("<iframe>");
    page.finish({});
    for (const char* markup : {"<script", "<img", "<b onclick", "<iframe", "//"})
        CHECK(!contains(out.str(), markup));
    CHECK(contains(out.str(), "&#60;b onclick=x&#62; &#38; é"));
    CHECK(contains(out.str(), "<a href='#game1-ply2'>"));
    CHECK(contains(out.str(), "<figure id='game1-ply2'>"));
}

TEST_CASE("A problem is solved only by an answer that meets all of it") {
    const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w - - ";
    const auto solves = [&](const std::string& demand, std::string_view move, search::Score score) {
        search::Variation answer{.score = score};
        answer.moves.push_back(move_of(position_of(fen), move));
        return unwrap(Problem::of(unwrap(parse_epd(fen + demand)))).is_solved_by(answer);
    };
    CHECK(solves("bm Ra7 a1a8;", "a1a8", 0));
    CHECK(!solves("bm Ra8#;", "a1a7", 0));
    CHECK(solves("am Ra7;", "a1a8", 0));
    CHECK(!solves("am Ra7 Ra8;", "a1a8", 0));
    CHECK(solves("dm 2;", "a1a8", search::mate_in(3)));
    CHECK(!solves("dm 2;", "a1a8", search::mate_in(5)));
    CHECK(!solves("dm 2;", "a1a8", search::mated_in(2)));
    CHECK(solves("bm #-1;", "a1a8", search::mated_in(2)));
    CHECK(!solves("bm Ra8; dm 1;", "a1a8", 900));
    CHECK(error_of(Problem::of(unwrap(parse_epd(fen + "id \"x\";")))) == "it has no bm, am or dm");
    CHECK(contains(error_of(Problem::of(unwrap(parse_epd(fen + "bm Qa8;")))), "White has no queen"));
}

}  // namespace vancura::test
