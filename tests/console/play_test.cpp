#include "support/files.hpp"
#include "tests/helpers/games.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "uci/console/play_session.hpp"

namespace vancura::test {
namespace {

struct Transcript {
    std::string text;
    Game game;
};

/// Plays its first legal move, and always gives White the same score.
struct FixedAdviser : Adviser {
    int whites_score = 0;

    Advice analyse(const Game& game) override {
        const Position& position = game.position();
        return {legal_moves(position).front(),
                position.side_to_move() == White ? whites_score : -whites_score, "score", "line"};
    }
    Advice choose(const Game& game, std::optional<int> /*elo*/,
                  std::optional<search::Clock> /*clock*/) override {
        return analyse(game);
    }
    Result<std::string> review(const PgnRecord& /*record*/, std::optional<int> /*elo*/) override {
        return Error{"no review"};
    }
    void new_game() override {}
};

Transcript session(const std::string& typed, PlaySettings settings = {}, std::string_view fen = start_fen,
                   int whites_score = 0) {
    FixedAdviser adviser;
    adviser.whites_score = whites_score;
    std::istringstream input(typed);
    std::ostringstream output;
    PlaySession playing(game_of(fen), std::move(settings), adviser, input, output);
    playing.run();
    return {output.str(), playing.game()};
}

std::string a_line_each(std::string words) {
    std::ranges::replace(words, ' ', '\n');
    return words;
}

}  // namespace

TEST_CASE("rule 1: the board has a light h1 from either side") {
    const Position position = position_of("k7/8/8/8/8/8/8/K7 w - -");
    CHECK(draw_board(position, White, {})
              .ends_with(" 1  K  .  :  .  :  .  :  .\n    a  b  c  d  e  f  g  h\n"));
    CHECK(draw_board(position, Black, {}).starts_with(" 1  .  :  .  :  .  :  .  K\n"));
    CHECK(draw_board(position, Black, {}).ends_with("    h  g  f  e  d  c  b  a\n"));
    CHECK(contains(draw_board(position, White, {.unicode = true}), "♔"));
    CHECK(draw_board(position, Black, {.color = true}).starts_with(" 1 \x1b[48;5;180m   \x1b[48;5;137m"));
}

TEST_CASE("two people play to mate, typing as they like") {
    const auto [text, game] = session("F2F3\n e5 \n\ng4\nqh4\na3\n");
    CHECK(game.outcome() == Outcome{Ending::Checkmate, Black});
    CHECK(contains(text, "Black wins by checkmate: 0-1."));
    CHECK(contains(text, "The game is over: Black wins by checkmate."));
    CHECK(contains(text, "1. f3 e5 2. g4 Qh4# {Black wins by checkmate} 0-1"));
}

TEST_CASE("what cannot be played is explained") {
    const auto [text, game] = session("Bc4\nO-O\nhello\nresign now\naccept\nclaim\nundo\n");
    CHECK(contains(text, "You cannot play Bc4: only knights jump, and the pawn on e2 is in the way."));
    CHECK(contains(text, "castling needs empty squares"));
    CHECK(contains(text, "'hello' is neither a move"));
    CHECK(contains(text, "Type resign on its own."));
    CHECK(contains(text, "No offer of a draw from Black stands."));
    CHECK(contains(text, "A claim needs the same position three times"));
    CHECK(contains(text, "You have no move to take back."));
    CHECK(!game.outcome());
}

TEST_CASE("a promotion without a piece brings a question") {
    constexpr std::string_view fen = "8/P7/8/7k/8/8/7P/K7 w - -";
    CHECK(session("a8\nking\nKnight\n", {}, fen).game.position().piece_on(Square::A8) == Piece::WhiteKnight);
    CHECK(session("a7a8\nr\n", {}, fen).game.position().piece_on(Square::A8) == Piece::WhiteRook);
    CHECK(session("a8\n", {}, fen).game.moves().empty());
}

TEST_CASE("two people offer, answer and claim draws, and resign") {
    CHECK(session("draw\ne4\naccept\n").game.outcome() == Outcome{Ending::Agreement});
    CHECK(!session("draw\ndecline\naccept\n").game.outcome());
    CHECK(!session("draw\ne4\ne5\naccept\n").game.outcome());
    CHECK(session("e4\nresign\n").game.outcome() == Outcome{Ending::Resignation, White});

    const auto [text, game] =
        session(a_line_each(std::string(knight_dance) + "Nf3 Nf6 Ng1 ") + "claim Ng8\n");
    CHECK(contains(text, "To draw by threefold repetition, type claim Ng8."));
    CHECK(game.outcome() == Outcome{Ending::ThreefoldRepetition});
}

TEST_CASE("the engine replies, and undo returns to the person's turn") {
    CHECK(session("", {.engine_side = White}).game.moves().size() == 1);
    CHECK(session("e4\nd4\nundo\n", {.engine_side = Black}).game.moves().size() == 2);
    CHECK(session("e5\nundo\nundo\n", {.engine_side = White}).game.moves().size() == 1);
    CHECK(session("Ra8\nundo\n", {.engine_side = Black}, "7k/8/6K1/8/8/8/8/R7 w - -").game.moves().empty());
}

TEST_CASE("the engine answers offers, claims and resigns by its evaluation") {
    const auto outcome = [](const std::string& typed, int whites_score, std::string_view fen = start_fen) {
        return session(typed, {.engine_side = Black}, fen, whites_score).game.outcome();
    };
    CHECK(outcome("draw\n", 0, "6rk/8/8/8/8/8/8/KR6 w - -") == Outcome{Ending::Agreement});
    CHECK(!outcome("e4\ndraw\n", 60));
    CHECK(outcome("draw\n", 300) == Outcome{Ending::Agreement});
    const std::string_view queen_odds = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
    CHECK(!outcome("e3\nd3\nh3\ng3\ndraw\n", 900, queen_odds));
    CHECK(!outcome("Rb2\nRb3\nRb4\nRb5\n", 900, "7k/8/8/8/8/8/8/KR6 w - -"));
    CHECK(!outcome("draw\naccept\n", -100));
    CHECK(outcome("Kb2\n", 50, "6rk/8/8/8/8/8/8/KR6 w - - 99 80") == Outcome{Ending::FiftyMoves});
    CHECK(!outcome("Kb2\n", -50, "6rk/8/8/8/8/8/8/KR6 w - - 99 80"));
    CHECK(!outcome("e3\nd3\n", 900));
    CHECK(outcome("e3\nd3\nh3\n", 900) == Outcome{Ending::Resignation, White});
    CHECK(!session("e3\nd3\nh3\n", {.engine_side = Black, .engine_resigns = false}, start_fen, 900)
               .game.outcome());
}

TEST_CASE("moves, hint, fen and help say what they promise") {
    const auto [text, game] = session("moves\nhint\nfen\nhelp\nquit\nKb1\n", {}, "7k/8/8/8/8/P7/8/K7 w - -");
    CHECK(contains(text, "Ka2 Kb1 Kb2 a4\n"));
    CHECK(contains(text, "Try a4.\nThe engine expects line.\n"));
    CHECK(contains(text, "7k/8/8/8/8/P7/8/K7 w - - 0 1\n"));
    CHECK(contains(text, "  claim [MOVE]  claim a draw"));
    CHECK(game.moves().empty());
}

TEST_CASE("a capture of nothing is queried") {
    const auto [text, game] = session("Nxf3\ne4\na6\ne5\nd5\nexd6\n");
    CHECK(contains(text, "There is nothing to capture on f3; if you mean Nf3, type that."));
    CHECK(game.moves().size() == 5);
}

TEST_CASE("eval, level and new say what they promise") {
    const auto [text, game] = session("eval\nlevel\nlevel 5\nlevel 21\ne4\nnew black\nlevel 2000\npgn\n",
                                      {.engine_side = Black}, start_fen, -120);
    CHECK(contains(text, "Black is clearly better (score)."));
    CHECK(contains(text, "The engine plays at full strength."));
    CHECK(contains(text, "Level takes 0 to 20, or a rating"));
    CHECK(contains(text, "[BlackElo \"1200\"]\n[PlyCount \"2\"]\n\n1. e4 "));
    CHECK(contains(text, "[WhiteElo \"2000\"]"));
    CHECK(game.moves().size() == 1);
}

TEST_CASE("the clock adds its increment, and goes back with the moves") {
    ChessClock clock({60, 2}, Black, 100);
    clock.press(110);
    clock.press(111);
    CHECK(clock.remaining(Black, 115) == 48);
    CHECK(clock.remaining(White, 115) == 61);
    CHECK(!clock.has_fallen(162));
    CHECK(clock.has_fallen(163));
    clock.stop(120);
    CHECK(clock.remaining(Black, 999) == 43);
    clock.take_back(1, 1000);
    CHECK(clock.remaining(White, 1001) == 59);
    clock.take_back(2, 1000);
    CHECK(clock.remaining(White, 1001) == 59);
    CHECK(clock.remaining(Black, 1001) == 60);
}

TEST_CASE("the clock goes on from a record's times, at the same control only") {
    const PgnRecord record =
        records_of(
            "[TimeControl \"60+2\"] 1. e4 {[%clk 0:00:50]} e5 {[%clk 0:00:40]} 2. d4 {[%clk 0:00:30]} *")
            .front();
    ChessClock same({60, 2}, Black, 0);
    same.resume(record);
    CHECK(same.remaining(Black, 1) == 39);
    CHECK(same.remaining(White, 1) == 30);
    ChessClock other({300, 2}, Black, 0);
    other.resume(record);
    CHECK(other.remaining(White, 1) == 300);
}

TEST_CASE("no draw is agreed once the flag has fallen over the engine's answer") {
    struct SlowAdviser : FixedAdviser {
        double now = 0;
        Advice analyse(const Game& game) override {
            now += 100;
            return FixedAdviser::analyse(game);
        }
    } adviser;
    adviser.whites_score = 900;
    std::istringstream input("draw\n");
    std::ostringstream output;
    PlaySession playing(
        Game(),
        {.engine_side = Black, .time_control = TimeControl{60, 0}, .seconds = [&] { return adviser.now; }},
        adviser, input, output);
    playing.run();
    CHECK(playing.game().outcome() == Outcome{Ending::Timeout, Black});
}

TEST_CASE("what the engine has lost in play from an even start is not taken for odds") {
    Game game = game_of("rnbqkbrn/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBRN w KQkq - 0 1");
    CHECK_FALSE(Conduct().accepts_draw(game, -900));
    for (int ply = 0; ply < 4; ++ply) unwrap(game.play(legal_moves(game.position()).front()));
    CHECK(Conduct().accepts_draw(game, -900));
}

TEST_CASE("a fallen flag loses, unless the opponent cannot mate") {
    const auto on_the_clock = [](const std::string& typed, double seconds_a_look, std::string_view fen) {
        PlaySettings settings{.time_control = TimeControl{60, 0}};
        settings.seconds = [now = 0.0, seconds_a_look]() mutable { return now += seconds_a_look; };
        return session(typed, settings, fen);
    };
    CHECK(contains(on_the_clock("e4\n", 0, start_fen).text,
                   "[TimeControl \"60+0\"]\n\n1. e4 {[%clk 0:01:00]} *"));
    const auto [text, game] = on_the_clock("e4\n", 100, start_fen);
    CHECK(contains(text, "White's flag has fallen.\nWhite 0:00   Black 1:00\n"));
    CHECK(game.outcome() == Outcome{Ending::Timeout, Black});
    CHECK(game.moves().empty());
    CHECK(on_the_clock("Rb2\n", 100, "7k/8/8/8/8/8/8/KR6 w - -").game.outcome() == Outcome{Ending::Timeout});
}

TEST_CASE("save writes PGN, and asks before it replaces another file") {
    const ScratchFolder folder;
    const std::string file = (folder / "my game.pgn").string();
    const auto saved_moves = [&] { return records_of(unwrap(read_file(file, 1000))).at(0).moves; };

    CHECK(!contains(session("e4\nsave " + file + "\ne5\nsave\n").text, "not saved"));
    CHECK(saved_moves() == std::vector<std::string>{"e4", "e5"});
    CHECK(contains(session("d4\nsave " + file + "\nn\n").text, "not saved"));
    CHECK(saved_moves().size() == 2);
    session("d4\nsave " + file + "\ny\n");
    CHECK(saved_moves() == std::vector<std::string>{"d4"});
    CHECK(contains(session("save " + (folder / "absent/game.pgn").string()).text, "Cannot write"));
}

}  // namespace vancura::test
