#include "training/shared_options.hpp"

#include <random>

#include "training/start_positions.hpp"

namespace vancura::training {

void declare_games(cxxopts::Options& options, const std::string& cut_percent,
                   const std::string& ending_percent) {
    auto add = options.add_options();
    add("nodes", "No iteration starts after this many nodes a move", with_default("60"), "N");
    add("take-back", "Take back a move that proves a blunder within this many plies", with_default("4"), "N");
    add("starts", "Start games near the positions or openings of this EPD or PGN file; may be repeated",
        cxxopts::value<std::string>(), "FILE");
    add("chess960", "The share of openings from double Chess960", with_default("5"), "PERCENT");
    add("random", "The share of openings that are eight or nine random plies", with_default("5"), "PERCENT");
    add("revisit", "The share of games that start where the last one proved a score most wrong",
        with_default("0"), "PERCENT");
    add("cut", "The share of games that stop where the ending begins or one side is winning",
        with_default(cut_percent), "PERCENT");
    add("endings", "The share of games that start from a random ending of three to seven pieces",
        with_default(ending_percent), "PERCENT");
    add("syzygy", "Take the scores of endings from the tablebases in these folders",
        cxxopts::value<std::string>(), "PATH");
}

GameSettings read_game_settings(Arguments& arguments) {
    GameSettings settings{static_cast<std::uint64_t>(arguments.number("nodes", 1, 100'000'000)),
                          arguments.number("take-back", 0, 8),
                          arguments.number("cut", 0, 100),
                          arguments.number("revisit", 0, 90),
                          {arguments.number("random", 0, 100), arguments.number("chess960", 0, 100)},
                          arguments.number("endings", 0, 100)};
    if (const auto folders = arguments.texts("syzygy"); !folders.empty())
        settings.tablebases = arguments.take(knowledge::Tablebases::open(folders.back())).value_or(nullptr);
    // The default share of random openings gives way to a given one of Chess960, and the other way round.
    OpeningMix& mix = settings.openings;
    if (mix.random_percent + mix.chess960_percent > 100) {
        if (arguments.texts("chess960").empty()) {
            mix.chess960_percent = 100 - mix.random_percent;
        } else if (!arguments.texts("random").empty()) {
            arguments.fail("--chess960 and --random add up to more than 100");
        }
    }
    if (arguments.status()) {
        if (auto starts = arguments.take(read_start_positions(arguments.paths("starts"))))
            settings.openings.starts = *std::move(starts);
    }
    return settings;
}

std::uint64_t read_seed(Arguments& arguments) {
    const auto seed = arguments.number<std::int64_t>("seed", 0, std::numeric_limits<std::int64_t>::max());
    return seed != 0 ? seed : std::random_device{}();
}

void declare_growth(cxxopts::Options& options, const std::string& usual_width) {
    auto add = options.add_options();
    add("width", "Hidden neurons a side, a multiple of 32; 0 for " + usual_width, with_default("0"), "N");
    add("king-buckets", "Sets of inputs, chosen by the king's square: 1, 2, 4, 8, 32, or a layout",
        cxxopts::value<std::string>(), "N");
    add("threats", "Add the threat inputs and their 64 neurons, if the network lacks them");
    add("byte-weights", "Clip the hidden weights to 8 bits, and keep them so: a faster network");
}

Growth read_growth(Arguments& arguments) {
    Growth growth{arguments.number("width", 0, nnue::max_width)};
    if (growth.width != 0) arguments.take(nnue::check_width(growth.width));
    for (const std::string& text : arguments.texts("king-buckets"))
        growth.king_buckets = arguments.take(nnue::parse_king_buckets(text));
    growth.adds_threats = arguments.flag("threats");
    growth.narrows_weights = arguments.flag("byte-weights");
    return growth;
}

void declare_labelling(cxxopts::Options& options, const std::string& lookahead,
                       const std::string& first_ply) {
    auto add = options.add_options();
    add("result-weight", "The share of a target that is the game's result", with_default("0"), "X");
    add("lookahead", "The weight of each later score in a target, relative to the one before",
        with_default(lookahead), "X");
    add("score-limit", "Leave out positions scored beyond this", with_default("3000"), "N");
    add("first-ply", "Leave out positions before this ply", with_default(first_ply), "N");
    add("noisy", "The share of positions before a capture that is kept (default: 12 with threats, or 0)",
        cxxopts::value<std::string>(), "PERCENT");
}

Labelling read_labelling(Arguments& arguments) {
    return {arguments.number("result-weight", 0.0, 1.0), arguments.number("lookahead", 0.0, 1.0),
            arguments.number("score-limit", 0, 32'767), arguments.number("first-ply", 0, 1000),
            arguments.number_if_given("noisy", 0, 100)};
}

}  // namespace vancura::training
