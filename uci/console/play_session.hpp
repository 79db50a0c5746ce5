#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "game/chess_clock.hpp"
#include "game/conduct.hpp"
#include "game/pgn_record.hpp"
#include "support/line_reader.hpp"
#include "uci/console/adviser.hpp"
#include "uci/console/board_view.hpp"

namespace vancura {

struct PlaySettings {
    std::optional<Color> engine_side{};  ///< none between two people
    bool engine_resigns = true;
    BoardStyle style{};
    PgnRecord origin{};              ///< what the game came with, or just the tags of a new one
    std::filesystem::path source{};  ///< the file whose first game that is
    std::optional<int> elo{};        ///< the engine's; none for full strength
    std::optional<TimeControl> time_control{};
    /// Where a new game starts, given the engine's side.
    std::function<Result<Position>(std::optional<Color>)> new_start = [](auto) { return Position::start(); };
    std::function<double()> seconds = [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
};

/// The engine's side if the person takes `white`, `black` or `random`, and nothing for `both`.
Result<std::optional<Color>> engine_side_against(std::string_view persons_side);

/// A game at a prompt: it reads moves and commands, shows the board, and moves for the engine.
/// What each command does is in play_actions.cpp.
class PlaySession {
public:
    PlaySession(Game game, PlaySettings settings, Adviser& adviser, std::istream& input,
                std::ostream& output);

    /// Until `quit`, an interruption or the end of the input. A game that is not saved by then is printed.
    void run();

    const Game& game() const { return game_; }

private:
    struct Command {
        std::string_view name;
        std::string_view argument;  ///< empty if it takes none
        std::string_view help;
        Result<> (PlaySession::*action)(std::string_view argument);
    };
    static const std::vector<Command>& commands();

    void begin_game();
    void leave_game();
    bool flag_falls();
    void report_flag();
    Result<> obey(std::string_view line);
    Result<Move> read_move(std::string_view text);
    Result<> play_typed_move(std::string_view text);
    void play_engine_move();
    void play_and_announce(Move move);

    Result<> resign(std::string_view argument);
    Result<> offer_draw(std::string_view argument);
    Result<> accept_draw(std::string_view argument);
    Result<> decline_draw(std::string_view argument);
    Result<> claim_draw(std::string_view move);
    Result<> undo(std::string_view argument);
    Result<> hint(std::string_view argument);
    Result<> evaluate(std::string_view argument);
    Result<> review(std::string_view argument);
    Result<> level(std::string_view argument);
    Result<> new_game(std::string_view side);
    Result<> list_moves(std::string_view argument);
    Result<> board(std::string_view argument);
    Result<> flip(std::string_view argument);
    Result<> fen(std::string_view argument);
    Result<> pgn(std::string_view argument);
    Result<> save(std::string_view file);
    Result<> help(std::string_view argument);
    Result<> quit(std::string_view argument);

    Color side_to_move() const { return game_.position().side_to_move(); }
    bool is_engines_turn() const { return !game_.outcome() && settings_.engine_side == side_to_move(); }
    Color answering_side() const;
    std::optional<std::string> ask(const std::string& prompt);
    PgnRecord record() const;
    std::string game_as_pgn() const;
    void tag_engine();
    void show_board();
    void show_state();

    Game game_;
    PlaySettings settings_;
    Adviser& adviser_;
    LineReader input_;
    std::ostream& output_;
    std::filesystem::path saved_file_;
    std::string saved_pgn_;
    PgnRecord game_in_source_;  ///< as it was last read or written
    Conduct conduct_;
    std::optional<ChessClock> clock_;
    bool flipped_ = false;
    bool leaving_ = false;
};

}  // namespace vancura
