#include "perft/hunt/engine_process.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/text.hpp"

namespace vancura::perft {

Deadline after(Seconds time) {
    return ChildProcess::Clock::now() + std::chrono::duration_cast<Deadline::duration>(time);
}

void EngineProcess::ping() {
    if (!std::exchange(awaits_pong_, true)) send("isready");
}

void EngineProcess::dismiss() {
    send("quit");
    process_.close_input();
}

std::optional<std::string> EngineProcess::read_line(Deadline deadline) {
    constexpr std::size_t longest_line = 1 << 16;
    while (unread_.find('\n') == std::string::npos && unread_.size() < longest_line) {
        const auto more = process_.read(deadline);
        output_ended_ = !more && unread_.empty();
        if (output_ended_ || (more && more->empty())) return std::nullopt;
        unread_ += more.value_or("\n");
    }
    const std::size_t end = std::min(unread_.find('\n'), unread_.size());
    std::string line(trim(std::string_view(unread_).substr(0, end)));
    unread_.erase(0, end + 1);
    const bool pong = line.ends_with("readyok");
    if (pong) awaits_pong_ = false;
    if (!line.empty()) last_line_ = pong ? "" : line;
    if (to_lower(line).find("name uci_chess960") != std::string::npos) offers_chess960_ = true;
    return line;
}

bool EngineProcess::await(std::string_view wanted, Deadline deadline) {
    while (const auto line = read_line(deadline)) {
        if (line->ends_with(wanted)) return true;  // a prompt may stand before it
    }
    return false;
}

std::optional<std::string> EngineProcess::ending() { return process_.wait(after(Seconds(1))); }

Answer EngineProcess::failure(Seconds allowed, const std::string& awaited) {
    if (!output_ended_) {
        return {Answer::Status::Hung, "hung: it gave no " + awaited + " within " +
                                          std::to_string(std::llround(std::ceil(allowed.count()))) +
                                          " s (see --timeout)"};
    }
    const auto how = ending();
    Answer answer{Answer::Status::Crashed, how ? "crashed with " + *how : "closed its output"};
    if (how && ended_well()) answer.failure = "quit unasked";
    if (!last_line_.empty()) answer.failure += ", after printing " + quote(last_line_);
    return answer;
}

}  // namespace vancura::perft
