#include <random>

#include "chess/names.hpp"
#include "game/epd.hpp"
#include "game/game_in_file.hpp"
#include "game/odds.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/terminal.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/engine_adviser.hpp"
#include "uci/console/given_options.hpp"
#include "uci/console/play_session.hpp"

namespace vancura {
namespace {

cxxopts::Options play_options() {
    cxxopts::Options options("vancura play", "Plays a game of chess in the terminal.");
    auto add = options.set_width(100).add_options();
    add("side", "The side that you play: white, black, random, or both for two people", text_value(), "SIDE");
    add("level", "The engine's strength, from 0 to 20 (default: 20, full strength)", text_value(), "N");
    add("elo", "The engine's strength as a rating, from 600 to 3000", text_value(), "N");
    add("clock", "Minutes for each side, and seconds added with each move, as in 10+5", text_value(), "M+S");
    add("time", "The engine's time for a move (default: by the clock, or 1)", text_value(), "SECONDS");
    add("odds", "Pieces that the engine gives, as in knight or queen,rook", text_value(), "PIECES");
    add("chess960", "Start from a random Chess960 array");
    add("book", "The engine's openings, as a Polyglot book", text_value(), "FILE");
    add("fen", "Start from this position", text_value(), "FEN");
    add("pgn", "Go on with the first game of this file", text_value(), "FILE");
    add("no-pace", "Make a level move at once, and not take time as a person would");
    add("no-resign", "Make the engine play on to mate");
    add("ascii", "Show the pieces as letters");
    add("no-color", "Show the board without colour");
    add("h,help", "Show this help");
    return options;
}

/// Nothing for full strength.
Result<std::optional<int>> chosen_elo(const Given& given) {
    const auto level = option(given, "level");
    const auto elo = option(given, "elo");
    if (level && elo) return Error{"give --level or --elo, not both"};
    if (!level && !elo) return std::optional<int>();
    const auto number = elo ? parse_in_range("--elo", *elo, human::least_elo, human::most_elo)
                            : parse_in_range("--level", *level, 0, human::most_skill_level);
    if (!number) return number.error();
    return elo ? *number : human::limit_of_skill_level(*number);
}

Result<std::optional<TimeControl>> chosen_clock(const Given& given) {
    const auto text = option(given, "clock");
    if (!text) return std::optional<TimeControl>();
    const std::size_t plus = text->find('+');
    const auto minutes = parse_in_range("--clock's minutes", text->substr(0, plus), 0.01, 600.0);
    if (!minutes) return minutes.error();
    const auto increment = parse_in_range("--clock's increment",
                                          plus == std::string::npos ? "0" : text->substr(plus + 1), 0, 600);
    if (!increment) return increment.error();
    return std::optional(TimeControl{std::round(60 * *minutes), static_cast<double>(*increment)});
}

/// Between two people, White gives the odds.
Result<Position> chosen_start(const Given& given, std::optional<Color> engine_side) {
    const auto fen = option(given, "fen");
    const int array = given["chess960"].as<bool>()
                          ? static_cast<int>(std::random_device{}() % chess960_arrays)
                          : standard_array;
    auto start = fen ? parse_position_line(*fen) : Position::from_setup(starting_setup(array, array));
    const auto odds = option(given, "odds");
    return start && odds ? with_odds(*start, engine_side.value_or(White), *odds) : start;
}

/// It also gives the settings the game's record and its file.
Result<Game> saved_game(const std::string& path, PlaySettings& settings) {
    const auto entry = first_entry(typed_path(path));
    if (!entry) return entry.error();
    if (const auto* const listed = std::get_if<EpdRecord>(&*entry)) return Game(listed->position);
    settings.origin = std::get<PgnRecord>(*entry);
    settings.source = typed_path(path);
    auto game = settings.origin.omission ? *settings.origin.omission : replay(settings.origin);
    if (!game) return Error{"cannot take up " + quote(path) + ": " + game.error().message};
    return game;
}

/// It also gives the settings the engine's side.
Result<Game> chosen_game(const Given& given, PlaySettings& settings) {
    for (const auto& [one, other] :
         {std::pair{"fen", "pgn"}, {"fen", "chess960"}, {"chess960", "pgn"}, {"odds", "pgn"}}) {
        if (given.count(one) != 0 && given.count(other) != 0)
            return Error{std::string("give --") + one + " or --" + other + ", not both"};
    }
    const auto path = option(given, "pgn");
    auto game = path ? saved_game(*path, settings) : Game();
    if (!game) return game;
    const auto engine_side =
        engine_side_against(option(given, "side").value_or(name(game->position().side_to_move())));
    if (!engine_side) return Error{"--side " + engine_side.error().message};
    settings.engine_side = *engine_side;
    if (path) return game;
    const auto start = chosen_start(given, *engine_side);
    if (!start) return start.error();
    return Game(*start);
}

Result<> play(const Given& given, std::istream& input, std::ostream& output) {
    if (!given.unmatched().empty())
        return Error{"play takes only options, not " + quote(given.unmatched().front()) +
                     "; a FEN needs quotes"};
    const auto elo = chosen_elo(given);
    if (!elo) return elo.error();
    const auto limits = given_limits(given);
    if (!limits) return limits.error();
    const auto clock = chosen_clock(given);
    if (!clock) return clock.error();

    PlaySettings settings{.engine_resigns = !given["no-resign"].as<bool>(),
                          .style = terminal_board_style(),
                          .elo = *elo,
                          .time_control = *clock,
                          .new_start = [&](std::optional<Color> side) { return chosen_start(given, side); }};
    settings.style.color &= !given["no-color"].as<bool>();
    settings.style.unicode &= !given["ascii"].as<bool>();
    auto game = chosen_game(given, settings);
    if (!game) return game.error();

    EngineAdviser adviser(limits->move_time, is_terminal(Stream::Input) && is_terminal(Stream::Output) &&
                                                 !given["no-pace"].as<bool>());
    if (const auto book = option(given, "book")) {
        if (auto opened = adviser.use_book(typed_path(*book)); !opened) return opened;
    }
    const InterruptionGuard guard;
    PlaySession(std::move(*game), std::move(settings), adviser, input, output).run();
    return {};
}

}  // namespace

Result<int> play_command(Arguments arguments, std::istream& input, std::ostream& output) {
    auto options = play_options();
    const auto given = options.parse(static_cast<int>(arguments.size()), arguments.data());
    if (given.count("help") != 0) {
        output << options.help();
    } else if (const auto played = play(given, input, output); !played) {
        return played.error();
    }
    return 0;
}

}  // namespace vancura
