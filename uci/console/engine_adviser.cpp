#include "uci/console/engine_adviser.hpp"

#include <memory>
#include <thread>

#include "engine.hpp"
#include "support/interruption.hpp"
#include "support/threads.hpp"

namespace vancura {
namespace {

/// A signal's handler may not stop a search itself, so a second thread watches for one.
search::Report think_until_interrupted(Engine& engine, const search::Root& root,
                                       const search::Limits& limits) {
    search::Control control;
    std::optional<search::Report> report;
    const auto think_or_watch = [&](int index) {
        if (index == 0) {
            report = engine.think(root, limits, control);
        } else {
            while (!control.stopped() && !was_interrupted())
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        control.stop();
    };
    run_on_available_threads(2, think_or_watch, [&] { control.stop(); });
    return *std::move(report);
}

}  // namespace

Adviser engine_adviser(std::optional<int> elo, std::chrono::milliseconds move_time) {
    return [=, engine = std::shared_ptr<Engine>()](const Game& game, Effort effort) mutable {
        if (!engine) engine = std::make_shared<Engine>();
        engine->settings.elo = effort == Effort::ChosenStrength ? elo : std::nullopt;
        engine->settings.move_overhead = {};

        search::Root root(game.start());
        for (const Move move : game.moves()) root.play(move);
        const search::Report report = think_until_interrupted(*engine, root, {.move_time = move_time});
        return Advice{report.best_move(), search::win_model.centipawns(report.best().score, game.position())};
    };
}

}  // namespace vancura
