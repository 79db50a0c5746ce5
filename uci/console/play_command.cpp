#include <cmath>
#include <ctime>
#include <cxxopts.hpp>
#include <random>

#include "game/epd.hpp"
#include "game/game_in_file.hpp"
#include "human/level.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/engine_adviser.hpp"

namespace vancura {
namespace {

using Given = cxxopts::ParseResult;

cxxopts::Options play_options() {
    cxxopts::Options options("vancura play", "Plays a game of chess in the terminal.");
    const auto text = [] { return cxxopts::value<std::string>(); };
    auto add = options.set_width(100).add_options();
    add("side", "The side that you play: white, black, random, or both for two people", text(), "SIDE");
    add("level", "The engine's strength, from 0 to 20 (default: 20, full strength)", text(), "N");
    add("elo", "The engine's strength as a rating, from 600 to 3000", text(), "N");
    add("time", "The engine's time for a move", text()->default_value("1"), "SECONDS");
    add("fen", "Start from this position", text(), "FEN");
    add("pgn", "Go on with the first game of this file", text(), "FILE");
    add("no-resign", "Make the engine play on to mate");
    add("ascii", "Show the pieces as letters");
    add("no-color", "Show the board without colour");
    add("h,help", "Show this help");
    return options;
}

std::optional<std::string> option(const Given& given, const std::string& name) {
    if (given.count(name) == 0) return std::nullopt;
    return given[name].as<std::string>();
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
    if (level && *number == human::most_skill_level) return std::optional<int>();
    return std::optional(elo ? *number : human::elo_of_skill_level(*number));
}

Result<std::chrono::milliseconds> chosen_time(const Given& given) {
    const auto text = given["time"].as<std::string>();
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds >= 0.001 && seconds <= 3600)
        return std::chrono::milliseconds(std::lround(seconds * 1000));
    return Error{"--time takes from 0.001 to 3600 seconds, not " + quote(text)};
}

/// Nothing between two people.
Result<std::optional<Color>> chosen_engine_side(const Given& given, Color persons_default) {
    const std::string side =
        to_lower(option(given, "side").value_or(persons_default == White ? "white" : "black"));
    if (side == "both") return std::optional<Color>();
    if (side == "random") return std::optional(std::random_device{}() % 2 == 0 ? White : Black);
    if (side == "white" || side == "black") return std::optional(side == "white" ? Black : White);
    return Error{"--side takes white, black, random or both, not " + quote(side)};
}

/// A saved game also gives the settings its record and its file.
Result<Game> chosen_game(const Given& given, PlaySettings& settings) {
    const auto fen = option(given, "fen");
    const auto path = option(given, "pgn");
    if (fen && path) return Error{"give --fen or --pgn, not both"};
    if (!path) {
        const auto start = fen ? parse_position_line(*fen) : Position::start();
        if (!start) return start.error();
        return Game(*start);
    }
    const auto entry = first_entry(typed_path(*path));
    if (!entry) return entry.error();
    if (const auto* const listed = std::get_if<EpdRecord>(&*entry)) return Game(listed->position);
    settings.origin = std::get<PgnRecord>(*entry);
    settings.source = typed_path(*path);
    auto game = settings.origin.omission ? *settings.origin.omission : replay(settings.origin);
    if (!game) return Error{"cannot take up " + quote(*path) + ": " + game.error().message};
    return game;
}

std::vector<PgnTag> new_game_tags(std::optional<Color> engine_side, std::optional<int> elo) {
    const std::time_t now = std::time(nullptr);
    std::string date = "????.??.??";
    if (const std::tm* const today = std::localtime(&now))
        std::strftime(date.data(), date.size() + 1, "%Y.%m.%d", today);
    std::vector<PgnTag> tags{{"Event", "Casual game"}, {"Date", date}, {"Round", "-"}};
    if (engine_side) {
        const std::string side = engine_side == White ? "White" : "Black";
        tags.push_back({side, "Vancura " VANCURA_VERSION});
        if (elo) tags.push_back({side + "Elo", std::to_string(*elo)});
    }
    return tags;
}

Result<> play(const Given& given, std::istream& input, std::ostream& output) {
    if (!given.unmatched().empty())
        return Error{"play takes only options, not " + quote(given.unmatched().front()) +
                     "; a FEN needs quotes"};
    const auto elo = chosen_elo(given);
    if (!elo) return elo.error();
    const auto time = chosen_time(given);
    if (!time) return time.error();

    PlaySettings settings{.engine_resigns = !given["no-resign"].as<bool>(), .style = terminal_board_style()};
    settings.style.color &= !given["no-color"].as<bool>();
    settings.style.unicode &= !given["ascii"].as<bool>();
    auto game = chosen_game(given, settings);
    if (!game) return game.error();
    const auto engine_side =
        chosen_engine_side(given, option(given, "pgn") ? game->position().side_to_move() : White);
    if (!engine_side) return engine_side.error();
    settings.engine_side = *engine_side;
    if (settings.origin.tags.empty()) settings.origin.tags = new_game_tags(*engine_side, *elo);

    const InterruptionGuard guard;
    PlaySession(std::move(*game), std::move(settings), engine_adviser(*elo, *time), input, output).run();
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
