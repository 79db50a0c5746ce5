#include "uci/console/play_session.hpp"

#include <utility>

#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "chess/names.hpp"
#include "game/game_in_file.hpp"
#include "game/pgn_writer.hpp"
#include "game/san.hpp"
#include "game/scoresheet.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

std::string capitalised(std::string text) {
    if (!text.empty()) text.front() = to_upper(text.front());
    return text;
}

/// People type `nf3` and `E2E4`. The text as typed comes first, so that `bxc3` stays a pawn's capture.
Result<Move> parse_typed_move(const Position& position, std::string_view text, PieceType default_promotion) {
    std::optional<Error> objection;
    for (const std::string& spelling : {std::string(text), capitalised(to_lower(text)), to_lower(text)}) {
        auto move = parse_san(position, spelling, default_promotion);
        if (move) return move;
        if (!objection && is_move_text(spelling))
            objection = Error{"you cannot play " + printable(text) + ": " + move.error().message};
    }
    return objection.value_or(
        Error{quote(text) + " is neither a move, such as e4, Nf3 or g1f3, nor a command; try help"});
}

std::optional<PieceType> parse_promotion(std::string_view answer) {
    for (const PieceType type : {Queen, Rook, Bishop, Knight}) {
        const std::string initial{letter(make_piece(White, type))};
        if (equal_ignoring_case(answer, name(type)) || equal_ignoring_case(answer, initial)) return type;
    }
    return std::nullopt;
}

}  // namespace

PlaySession::PlaySession(Game game, PlaySettings settings, Adviser adviser, std::istream& input,
                         std::ostream& output)
    : game_(std::move(game)),
      settings_(std::move(settings)),
      adviser_(std::move(adviser)),
      input_(input),
      output_(output),
      saved_pgn_(game_as_pgn()),
      game_in_source_(settings_.origin) {}

const std::vector<PlaySession::Command>& PlaySession::commands() {
    static const std::vector<Command> table{
        {"moves", "", "list the legal moves", &PlaySession::list_moves},
        {"hint", "", "ask the engine for a move", &PlaySession::hint},
        {"undo", "", "take back your last move", &PlaySession::undo},
        {"draw", "", "offer a draw", &PlaySession::offer_draw},
        {"accept", "", "accept the offer of a draw", &PlaySession::accept_draw},
        {"decline", "", "decline the offer of a draw", &PlaySession::decline_draw},
        {"claim", "[MOVE]", "claim a draw by repetition or fifty moves, now or with MOVE",
         &PlaySession::claim_draw},
        {"resign", "", "give up the game", &PlaySession::resign},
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

void PlaySession::run() {
    output_ << "Type a move, such as e4, Nf3 or g1f3, or help.\n";
    show_board();
    while (!leaving_ && !was_interrupted()) {
        if (is_engines_turn()) {
            play_engine_move();
        } else if (const auto line = ask(game_.outcome() ? "> " : name(side_to_move()) + " to move> ")) {
            if (const auto done = obey(*line); !done) output_ << capitalised(done.error().message) << ".\n";
        }
    }
    if (const std::string pgn = game_as_pgn(); pgn != saved_pgn_ && !game_.moves().empty())
        output_ << "The game was not saved, so here it is.\n\n" << pgn;
    output_ << std::flush;
}

std::string PlaySession::game_as_pgn() const { return *to_pgn(record_of(game_, settings_.origin)); }

std::optional<std::string> PlaySession::ask(const std::string& prompt) {
    output_ << prompt << std::flush;
    std::optional<Line> line;
    try {
        line = input_.next();
    } catch (const std::ios_base::failure&) {
        // A terminal that hangs up fails the read, which is one more way for the input to end.
        line.reset();
    }
    if (line && output_ && !was_interrupted()) return std::string(trim(line->text));
    output_ << '\n';
    leaving_ = true;
    return std::nullopt;
}

Result<> PlaySession::obey(std::string_view line) {
    if (line.empty()) return {};
    const std::string_view word = split_words(line).front();
    const std::string_view argument = trim(line.substr(word.size()));
    for (const Command& command : commands()) {
        if (!equal_ignoring_case(word, command.name)) continue;
        if (command.argument.empty() && !argument.empty())
            return Error{"type " + std::string(command.name) + " on its own"};
        return (this->*command.action)(argument);
    }
    return play_typed_move(line);
}

Result<Move> PlaySession::read_move(std::string_view text) {
    const Position& position = game_.position();
    auto move = parse_typed_move(position, text, PieceType::None);
    if (move || !parse_typed_move(position, text, Queen)) return move;
    while (const auto answer = ask("Promote to a queen, rook, bishop or knight (q, r, b, n)? ")) {
        if (const auto piece = parse_promotion(*answer)) return parse_typed_move(position, text, *piece);
        if (answer->empty() || equal_ignoring_case(*answer, "quit")) break;
    }
    return Error{"no piece was chosen, so the pawn stays"};
}

Result<> PlaySession::play_typed_move(std::string_view text) {
    if (auto going = game_.check_in_progress(); !going) return going;
    const auto move = read_move(text);
    if (!move) return move.error();
    play_and_announce(*move);
    return {};
}

void PlaySession::play_and_announce(Move move) {
    const Position before = game_.position();
    if (const auto played = game_.play(move); !played) {
        output_ << capitalised(played.error().message) << ".\n";
        leaving_ = true;
        return;
    }
    output_ << name(before.side_to_move()) << " plays " << move_number(before) << ' ' << to_san(before, move)
            << '\n';
    show_board();
}

void PlaySession::play_engine_move() {
    output_ << std::flush;
    const Color engine = side_to_move();
    const Advice advice = adviser_(game_, Effort::ChosenStrength);
    if (was_interrupted()) return;
    const auto claims = game_.draw_claims();
    if (!claims.empty() && Conduct::claims_draw(advice.centipawns) &&
        game_.claim_draw(claims.front().announced)) {
        output_ << name(engine) << " claims a draw.\n";
        show_board();
    } else if (settings_.engine_resigns && conduct_.resigns(game_, advice.centipawns) &&
               game_.resign(engine)) {
        output_ << name(engine) << " resigns.\n";
        show_state();
    } else {
        play_and_announce(advice.move);
    }
}

Result<> PlaySession::resign(std::string_view /*argument*/) {
    auto resigned = game_.resign(side_to_move());
    if (resigned) show_state();
    return resigned;
}

Result<> PlaySession::offer_draw(std::string_view /*argument*/) {
    if (auto offered = game_.offer_draw(side_to_move()); !offered) return offered;
    if (const auto engine = settings_.engine_side) {
        const bool content = Conduct::accepts_draw(-adviser_(game_, Effort::FullStrength).centipawns);
        if (was_interrupted()) return {};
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
    conduct_ = {};
    show_board();
    return {};
}

Result<> PlaySession::hint(std::string_view /*argument*/) {
    if (auto going = game_.check_in_progress(); !going) return going;
    output_ << "Try " << to_san(game_.position(), adviser_(game_, Effort::FullStrength).move) << ".\n";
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

void PlaySession::show_board() {
    const Color viewer = settings_.engine_side ? !*settings_.engine_side : side_to_move();
    const Move last_move = game_.moves().empty() ? Move{} : game_.moves().back();
    output_ << '\n'
            << draw_board(game_.position(), flipped_ ? !viewer : viewer, settings_.style, last_move) << '\n';
    show_state();
}

void PlaySession::show_state() {
    if (const auto& outcome = game_.outcome()) {
        output_ << capitalised(describe(*outcome)) << ": " << result_text(outcome)
                << ". You can save, undo or quit.\n";
        return;
    }
    if (game_.position().in_check()) output_ << name(side_to_move()) << " is in check.\n";
    if (is_engines_turn()) return;
    if (const auto side = game_.draw_offer())
        output_ << name(*side) << " offers a draw. " << name(!*side) << " may accept, decline or play on.\n";
    for (const auto& [ground, announced] : game_.draw_claims()) {
        output_ << "To draw by " << name(ground) << ", type claim"
                << (announced ? ' ' + to_san(game_.position(), announced) : "") << ".\n";
    }
}

}  // namespace vancura
