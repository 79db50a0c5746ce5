#include "perft/hunt/greeting.hpp"

#include <algorithm>

namespace vancura::perft {
namespace {

/// Whether `uciok` comes before the deadline, the end of the output or, if asked, a line that rejects `uci`.
bool hear_uciok(EngineProcess& engine, Deadline deadline, bool until_rejection) {
    constexpr int most_lines = 10'000;  // a first loop may answer the end of its input for ever
    for (int lines = 0; lines < most_lines; ++lines) {
        const auto line = engine.read_line(deadline);
        if (!line || (until_rejection && !line->starts_with("option") && shows_no_perft(*line))) return false;
        if (line->ends_with("uciok")) return true;
    }
    return false;
}

Result<EngineProcess> start_with_uci(const std::string& command) {
    auto child = ChildProcess::start(command);
    if (!child) return child.error();
    EngineProcess engine(*std::move(child));
    engine.send("uci");
    return engine;
}

Greeting finish_handshake(EngineProcess& engine, Seconds patience) {
    Greeting greeting;
    engine.ping();
    greeting.habits.speaks_uci = true;
    greeting.habits.answers_isready = engine.await("readyok", after(patience));
    greeting.habits.offers_chess960 = engine.offers_chess960();
    return greeting;
}

}  // namespace

Result<Greeting> greet(const std::string& command, Seconds brief, Seconds patience) {
    const auto started = ChildProcess::Clock::now();
    auto engine = start_with_uci(command);
    if (!engine) return engine.error();
    if (hear_uciok(*engine, after(brief), true)) return finish_handshake(*engine, patience);

    engine->dismiss();
    Greeting greeting;
    if (!hear_uciok(*engine, after(patience), false)) {
        greeting.quits = engine->output_ended();
        if (greeting.quits && !engine->ended_well()) {
            greeting.failure = engine->failure(patience, "").failure;
        }
        return greeting;
    }

    // It is slow to start, or it was quitting that flushed its output.
    const Seconds taken = ChildProcess::Clock::now() - started;
    greeting.habits.speaks_uci = true;
    greeting.habits.offers_chess960 = engine->offers_chess960();
    engine = start_with_uci(command);
    if (!engine) return engine.error();
    const bool flushes = hear_uciok(*engine, after(std::min(patience, 4 * taken)), false);
    return flushes ? finish_handshake(*engine, patience) : greeting;
}

}  // namespace vancura::perft
