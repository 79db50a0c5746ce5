#include "uci/console/engine_adviser.hpp"

#include "review/wording.hpp"
#include "support/interruption.hpp"
#include "support/watch.hpp"

namespace vancura {
namespace {

constexpr std::chrono::seconds usual_move_time{1};

}  // namespace

EngineAdviser::EngineAdviser(std::optional<search::Milliseconds> move_time, bool paced)
    : move_time_(move_time) {
    engine_.settings.move_overhead = {};
    engine_.settings.human_pace = paced;
}

Result<> EngineAdviser::use_book(const std::filesystem::path& path) {
    engine_.settings.use_book = true;
    return engine_.set_book(path);
}

Advice EngineAdviser::choose(const Game& game, std::optional<int> elo, std::optional<search::Clock> clock) {
    // Someone who plays without a clock does not want to wait long.
    constexpr search::Clock casual_clock{std::chrono::minutes(3)};
    engine_.settings.elo = elo;
    engine_.settings.analysing = false;
    search::Limits limits{.move_time = move_time_, .clock = clock};
    if (!clock && elo && engine_.settings.human_pace) limits.clock = casual_clock;
    if (!limits.bounded()) limits.move_time = usual_move_time;
    return think(game, limits);
}

Advice EngineAdviser::analyse(const Game& game) {
    engine_.settings.analysing = true;
    return think(game, {.move_time = move_time_.value_or(usual_move_time)});
}

Result<std::string> EngineAdviser::review(const PgnRecord& record, std::optional<int> elo) {
    review::Terms terms;
    terms.elo = elo;
    terms.threads = core_count();
    terms.progress = [](std::size_t /*done*/) { return !was_interrupted(); };
    const auto reviewed = engine_.review(record, terms);
    if (!reviewed) return reviewed.error();
    return review::as_text(*reviewed);
}

Advice EngineAdviser::think(const Game& game, const search::Limits& limits) {
    search::Root root(game.start());
    for (const Move move : game.moves()) root.play(move);
    search::Control control;
    // A signal's handler may not stop a search itself.
    const Watch watch([&] {
        if (was_interrupted()) control.stop();
    });
    const search::Report report = engine_.think(root, limits, control);
    const Position& position = game.position();
    return {report.best_move(), search::win_model.centipawns(report.best().score, position),
            review::evaluation(report.best().score, position),
            review::numbered_line(position, report.best())};
}

}  // namespace vancura
