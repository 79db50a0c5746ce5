#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "perft/hunt/answer.hpp"
#include "support/child_process.hpp"

namespace vancura::perft {

using Seconds = std::chrono::duration<double>;
using Deadline = ChildProcess::Clock::time_point;

Deadline after(Seconds time);
inline bool has_passed(Deadline deadline) { return ChildProcess::Clock::now() >= deadline; }

/// One run of the engine under test, line by line.
class EngineProcess {
public:
    explicit EngineProcess(ChildProcess process) : process_(std::move(process)) {}

    void send(const std::string& line) { process_.write(line + '\n'); }
    /// Sends `isready`, unless one is still unanswered.
    void ping();
    bool awaits_pong() const { return awaits_pong_; }
    /// Tells it to end, in both ways that a command loop may know.
    void dismiss();

    /// The next line, trimmed; nothing at the deadline or the end of the output.
    std::optional<std::string> read_line(Deadline deadline);
    /// Reads up to this line, and says whether it came.
    bool await(std::string_view wanted, Deadline deadline);
    bool output_ended() const { return output_ended_; }
    /// Whether a line so far has offered the option `UCI_Chess960`.
    bool offers_chess960() const { return offers_chess960_; }

    /// Whether it exits with status 0 within a moment.
    bool ended_well() { return ending() == "exit status 0"; }
    /// The crash or the hang that kept `awaited` from coming in the time allowed.
    Answer failure(Seconds allowed, const std::string& awaited);

private:
    std::optional<std::string> ending();

    ChildProcess process_;
    std::string unread_;
    std::string last_line_;
    bool awaits_pong_ = false;
    bool output_ended_ = false;
    bool offers_chess960_ = false;
};

}  // namespace vancura::perft
