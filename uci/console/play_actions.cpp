#include <random>

#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "chess/names.hpp"
#include "game/game_in_file.hpp"
#include "game/san.hpp"
#include "human/level.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "uci/console/play_session.hpp"

namespace vancura {

Result<std::optional<Color>> engine_side_against(std::string_view persons_side) {
    const std::string side = to_lower(persons_side);
    if (side == "both") return std::optional<Color>();
    if (side == "random") return std::optional(std::random_device{}() % 2 == 0 ? White : Black);
    if (side == "white" || side == "black") return std::optional(side == "white" ? Black : White);
    return Error{"takes white, black, random or both, not " + quote(side)};
}

const std::vector<PlaySession::Command>& PlaySession::commands() {
    static const std::vector<Command> table{
        {"moves", "", "list the legal moves", &PlaySession::list_moves},
        {"hint", "", "ask the engine for a move", &PlaySession::hint},
        {"eval", "", "ask the engine who stands better", &PlaySession::evaluate},
        {"review", "", "go through the game's mistakes", &PlaySession::review},
        {"undo", "", "take back your last move", &PlaySession::undo},
        {"draw", "", "offer a draw", &PlaySession::offer_draw},
        {"accept", "", "accept the offer of a draw", &PlaySession::accept_draw},
        {"decline", "", "decline the offer of a draw", &PlaySession::decline_draw},
        {"claim", "[MOVE]", "claim a draw by repetition or fifty moves, now or with MOVE",
         &PlaySession::claim_draw},
        {"resign", "", "give up the game", &PlaySession::resign},
        {"new", "[SIDE]", "start again, as white, black, random or both", &PlaySession::new_game},
        {"level", "[N]", "show the engine's strength, or set it: 0 to 20, or 600 to 3000",
         &PlaySession::level},
        {"board", "", "show the board again", &PlaySession::board},
        {"flip", "", "turn the board round", &PlaySession::flip},
        {"fen", "", "print the position", &PlaySession::fen},
        {"pgn", "", "print the game so far", &PlaySession::pgn},
        {"save", "[FILE]", "save the game as PGN; --pgn FILE takes it up again", &PlaySession::save},
        {"help", "", "show this list", &PlaySession::help},
        {"quit", "", "leave", &PlaySession::quit},
    };
    return table;
}

Result<> PlaySession::resign(std::string_view /*argument*/) {
    auto resigned = game_.resign(side_to_move());
    if (resigned) show_state();
    return resigned;
}

Result<> PlaySession::offer_draw(std::string_view /*argument*/) {
    if (auto offered = game_.offer_draw(side_to_move()); !offered) return offered;
    if (const auto engine = settings_.engine_side) {
        const bool content = conduct_.accepts_draw(game_, -adviser_.analyse(game_).centipawns);
        if (was_interrupted()) return {};
        if (flag_falls()) {
            report_flag();
            return {};
        }
        if (auto answered = content ? game_.accept_draw(*engine) : game_.decline_draw(*engine); !answered)
            return answered;
        output_ << name(*engine) << (content ? " accepts" : " declines") << " the draw.\n";
    }
    show_state();
    return {};
}

/// Two people share the keyboard, so the answer need not wait for its side's turn.
Color PlaySession::answering_side() const { return !game_.draw_offer().value_or(!side_to_move()); }

Result<> PlaySession::accept_draw(std::string_view /*argument*/) {
    auto accepted = game_.accept_draw(answering_side());
    if (accepted) show_state();
    return accepted;
}

Result<> PlaySession::decline_draw(std::string_view /*argument*/) {
    const Color side = answering_side();
    auto declined = game_.decline_draw(side);
    if (declined) output_ << name(side) << " declines the draw.\n";
    return declined;
}

Result<> PlaySession::claim_draw(std::string_view move) {
    if (auto going = game_.check_in_progress(); !going) return going;
    const auto announced = move.empty() ? Move{} : read_move(move);
    if (!announced) return announced.error();
    if (auto claimed = game_.claim_draw(*announced); !claimed) return claimed;
    if (clock_ && *announced) clock_->press(settings_.seconds());
    *announced ? show_board() : show_state();
    return {};
}

Result<> PlaySession::undo(std::string_view /*argument*/) {
    // Back to the last position in which a person moved.
    const std::size_t plies = settings_.engine_side == !side_to_move() ? 2 : 1;
    if (game_.moves().size() < plies) return Error{"you have no move to take back"};
    for (std::size_t ply = 0; ply < plies; ++ply) {
        if (auto undone = game_.undo(); !undone) return undone;
    }
    conduct_.take_back();
    if (clock_) clock_->take_back(plies, settings_.seconds());
    show_board();
    return {};
}

Result<> PlaySession::hint(std::string_view /*argument*/) {
    if (auto going = game_.check_in_progress(); !going) return going;
    const Advice advice = adviser_.analyse(game_);
    output_ << "Try " << to_san(game_.position(), advice.move) << ".\nThe engine expects " << advice.line
            << ".\n";
    return {};
}

Result<> PlaySession::evaluate(std::string_view /*argument*/) {
    if (auto going = game_.check_in_progress(); !going) return going;
    const Advice advice = adviser_.analyse(game_);
    const int lead = std::abs(advice.centipawns);
    const std::string leader = name(advice.centipawns > 0 ? side_to_move() : !side_to_move());
    const std::string standing =
        lead < 100 ? " is a little better" : (lead < 250 ? " is clearly better" : " is winning");
    output_ << (lead < 40 ? "The game is level" : leader + standing) << " (" << advice.evaluation << ").\n";
    return {};
}

Result<> PlaySession::review(std::string_view /*argument*/) {
    if (game_.moves().empty()) return Error{"there is no move to review"};
    output_ << "Reviewing the game.\n" << std::flush;
    const auto text = adviser_.review(record(), settings_.elo);
    if (!text) return text.error();
    output_ << *text;
    return {};
}

Result<> PlaySession::level(std::string_view argument) {
    if (!argument.empty()) {
        const int number = parse_integer<int>(argument).value_or(-1);
        const bool is_rating = number >= human::least_elo && number <= human::most_elo;
        if (!is_rating && (number < 0 || number > human::most_skill_level))
            return Error{"level takes 0 to 20, or a rating from 600 to 3000, not " + quote(argument)};
        settings_.elo = is_rating ? number : human::limit_of_skill_level(number);
        tag_engine();
    }
    output_ << "The engine plays at " << (settings_.elo ? std::to_string(*settings_.elo) : "full strength")
            << ".\n";
    return {};
}

Result<> PlaySession::new_game(std::string_view side) {
    const auto engine_side = side.empty() ? settings_.engine_side : engine_side_against(side);
    if (!engine_side) return Error{"new " + engine_side.error().message};
    const auto start = settings_.new_start(*engine_side);
    if (!start) return start.error();
    leave_game();
    game_ = Game(*start);
    settings_.engine_side = *engine_side;
    // The old game's file is no longer this game's to replace unasked.
    settings_.origin = {};
    settings_.source.clear();
    saved_file_.clear();
    flipped_ = false;
    adviser_.new_game();
    begin_game();
    return {};
}

Result<> PlaySession::list_moves(std::string_view /*argument*/) {
    if (auto going = game_.check_in_progress(); !going) return going;
    constexpr std::size_t per_line = 10;
    std::vector<std::string> moves;
    for (const Move move : legal_moves(game_.position())) moves.push_back(to_san(game_.position(), move));
    std::ranges::sort(moves);
    for (std::size_t count = 1; count <= moves.size(); ++count)
        output_ << moves[count - 1] << (count % per_line == 0 || count == moves.size() ? '\n' : ' ');
    return {};
}

Result<> PlaySession::board(std::string_view /*argument*/) {
    show_board();
    return {};
}

Result<> PlaySession::flip(std::string_view /*argument*/) {
    flipped_ = !flipped_;
    show_board();
    return {};
}

Result<> PlaySession::fen(std::string_view /*argument*/) {
    output_ << to_fen(game_.position()) << '\n';
    return {};
}

Result<> PlaySession::pgn(std::string_view /*argument*/) {
    output_ << game_as_pgn();
    return {};
}

Result<> PlaySession::save(std::string_view file) {
    std::filesystem::path path = typed_path(file);
    if (path.empty()) path = saved_file_.empty() ? "game.pgn" : saved_file_;
    std::error_code ignored;
    const bool exists = std::filesystem::is_regular_file(path, ignored);
    const bool is_source = exists && std::filesystem::equivalent(path, settings_.source, ignored);
    if (exists && path != saved_file_) {
        const std::string question =
            is_source ? " exists. Replace its first game (y, n)? " : " exists. Replace it (y, n)? ";
        const std::string answer = to_lower(ask(quote(path.string()) + question).value_or(""));
        if (answer != "y" && answer != "yes") return Error{"nothing was saved"};
    }
    const std::string pgn = game_as_pgn();
    if (is_source) {
        auto replaced = replace_first_game(path, game_in_source_, pgn);
        if (!replaced) return replaced.error();
        game_in_source_ = *std::move(replaced);
    } else if (auto written = write_file_atomically(path, pgn); !written) {
        return written;
    }
    saved_file_ = path;
    saved_pgn_ = pgn;
    output_ << "Saved as " << quote(path.string()) << ".\n";
    return {};
}

Result<> PlaySession::help(std::string_view /*argument*/) {
    constexpr std::size_t column = 16;
    output_ << "Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its squares, as g1f3. The commands are:\n";
    for (const Command& command : commands()) {
        std::string usage = "  " + std::string(command.name) + ' ' + std::string(command.argument);
        usage.resize(column, ' ');
        output_ << usage << command.help << '\n';
    }
    return {};
}

Result<> PlaySession::quit(std::string_view /*argument*/) {
    leaving_ = true;
    return {};
}

}  // namespace vancura
