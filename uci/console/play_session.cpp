#include "uci/console/play_session.hpp"

#include <cmath>
#include <ctime>
#include <utility>

#include "chess/names.hpp"
#include "game/pgn_writer.hpp"
#include "game/san.hpp"
#include "game/scoresheet.hpp"
#include "game/typed_move.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "support/watch.hpp"

namespace vancura {
namespace {

constexpr std::string_view engine_name = "Vancura " VANCURA_VERSION;

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::string date = "????.??.??";
    if (const std::tm* const day = std::localtime(&now))
        std::strftime(date.data(), date.size() + 1, "%Y.%m.%d", day);
    return date;
}

search::Milliseconds in_milliseconds(double seconds) {
    return std::chrono::round<search::Milliseconds>(std::chrono::duration<double>(seconds));
}

}  // namespace

PlaySession::PlaySession(Game game, PlaySettings settings, Adviser& adviser, std::istream& input,
                         std::ostream& output)
    : game_(std::move(game)),
      settings_(std::move(settings)),
      adviser_(adviser),
      input_(input),
      output_(output),
      game_in_source_(settings_.origin) {}

void PlaySession::run() {
    output_ << "Type a move, such as e4, Nf3 or g1f3, or help.\n";
    begin_game();
    while (!leaving_ && !was_interrupted()) {
        if (is_engines_turn()) {
            play_engine_move();
        } else if (const auto line = ask(game_.outcome() ? "> " : name(side_to_move()) + " to move> ")) {
            if (const auto done = obey(*line); !done) output_ << capitalised(done.error().message) << ".\n";
        }
    }
    leave_game();
    output_ << std::flush;
}

void PlaySession::begin_game() {
    if (settings_.origin.tags.empty()) {
        settings_.origin.tags = {{"Event", "Casual game"}, {"Date", today()}, {"Round", "-"}};
        if (settings_.engine_side)
            settings_.origin.set_tag(name(*settings_.engine_side), std::string(engine_name));
        tag_engine();
    }
    conduct_ = {};
    if (settings_.time_control) {
        clock_.emplace(*settings_.time_control, side_to_move(), settings_.seconds());
        clock_->resume(settings_.origin);
    }
    saved_pgn_ = game_as_pgn();
    show_board();
}

void PlaySession::leave_game() {
    if (const std::string pgn = game_as_pgn(); pgn != saved_pgn_ && !game_.moves().empty())
        output_ << "The game was not saved, so here it is.\n\n" << pgn;
}

/// A game that was taken up keeps the ratings of other players, but the engine's must say how it plays now.
void PlaySession::tag_engine() {
    if (!settings_.engine_side || settings_.origin.tag(name(*settings_.engine_side)) != engine_name) return;
    const std::string tag = name(*settings_.engine_side) + "Elo";
    settings_.elo ? settings_.origin.set_tag(tag, std::to_string(*settings_.elo))
                  : settings_.origin.erase_tag(tag);
}

PgnRecord PlaySession::record() const {
    PgnRecord record = record_of(game_, settings_.origin);
    if (clock_) clock_->annotate(record);
    return record;
}

std::string PlaySession::game_as_pgn() const { return *to_pgn(record()); }

bool PlaySession::flag_falls() {
    return clock_ && !game_.outcome() && clock_->has_fallen(settings_.seconds()) &&
           game_.flag_fell(side_to_move());
}

void PlaySession::report_flag() {
    output_ << name(side_to_move()) << "'s flag has fallen.\n";
    show_state();
}

std::optional<std::string> PlaySession::ask(const std::string& prompt) {
    output_ << prompt << std::flush;
    std::optional<Line> line;
    try {
        // This thread only waits meanwhile, so the game is the watcher's to end.
        const Watch watch([&] {
            if (!flag_falls()) return;
            output_ << '\n';
            report_flag();
            output_ << "> " << std::flush;
        });
        line = input_.next();
    } catch (const std::ios_base::failure&) {
        // A terminal that hangs up fails the read, which is one more way for the input to end.
        line.reset();
    }
    if (flag_falls()) report_flag();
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
    // The flag may have fallen over the question of a promotion.
    if (auto going = game_.check_in_progress(); !going) return going;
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
    if (clock_) clock_->press(settings_.seconds());
    output_ << name(before.side_to_move()) << " plays " << move_number(before) << ' ' << to_san(before, move)
            << '\n';
    show_board();
}

void PlaySession::play_engine_move() {
    output_ << std::flush;
    const Color engine = side_to_move();
    std::optional<search::Clock> time;
    if (clock_)
        time = {in_milliseconds(clock_->remaining(engine, settings_.seconds())),
                in_milliseconds(clock_->control().increment)};
    const Advice advice = adviser_.choose(game_, settings_.elo, time);
    if (was_interrupted()) return;
    if (flag_falls()) return report_flag();
    tag_engine();
    const auto claims = game_.draw_claims();
    if (!claims.empty() && Conduct::claims_draw(advice.centipawns) &&
        game_.claim_draw(claims.front().announced)) {
        if (clock_ && claims.front().announced) clock_->press(settings_.seconds());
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

void PlaySession::show_board() {
    const Color viewer = settings_.engine_side ? !*settings_.engine_side : side_to_move();
    const Move last_move = game_.moves().empty() ? Move{} : game_.moves().back();
    output_ << '\n'
            << draw_board(game_.position(), flipped_ ? !viewer : viewer, settings_.style, last_move) << '\n';
    show_state();
}

void PlaySession::show_state() {
    if (clock_) {
        const double now = settings_.seconds();
        if (game_.outcome()) clock_->stop(now);
        // Rounded up, so that 0:00 means a fallen flag.
        const auto face = [&](Color side) {
            return name(side) + ' ' + clock_face(std::ceil(clock_->remaining(side, now)));
        };
        output_ << face(White) << "   " << face(Black) << '\n';
    }
    if (const auto& outcome = game_.outcome()) {
        output_ << capitalised(describe(*outcome)) << ": " << result_text(outcome)
                << ". You can review, save, undo, start a new game or quit.\n";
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
