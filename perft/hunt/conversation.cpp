#include "perft/hunt/conversation.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace vancura::perft {
namespace {

using Status = Answer::Status;
using Errors = ChildProcess::Errors;

constexpr Seconds first_ping_delay{0.02};
constexpr Seconds time_to_quit{1};

std::string chess960_command(Variant variant) {
    return std::string("setoption name UCI_Chess960 value ") +
           (variant == Variant::Chess960 ? "true" : "false");
}

bool echoes(std::string_view line, const std::vector<std::string>& commands) {
    return std::ranges::any_of(commands, [&](const std::string& command) {
        return to_lower(line).find(to_lower(command)) != std::string::npos;
    });
}

}  // namespace

bool Conversation::hang_up() {
    if (!process_) return false;
    process_->dismiss();
    const Deadline deadline = after(time_to_quit);
    bool counts_trailed = false;
    while (const auto line = process_->read_line(deadline)) {
        counts_trailed = counts_trailed || parse_move_line(*line) || parse_total_line(*line);
    }
    process_.reset();
    return counts_trailed;
}

std::vector<std::string> Conversation::transcript(const Question& question) const {
    std::vector<std::string> phrases = dialect_.phrase(question);
    if (dialect_.takes_arguments()) return {ChildProcess::command_line(command_, phrases)};
    if (habits_.offers_chess960 && question.path.variant() == Variant::Chess960) {
        phrases.insert(phrases.begin(), chess960_command(Variant::Chess960));
    }
    return phrases;
}

Answer Conversation::put(const Question& question, Seconds allowed, bool probing) {
    Answer answer;
    // The perftree protocol leaves the error stream to the program.
    if (!process_) answer = start(question, dialect_.takes_arguments() ? Errors::Dropped : Errors::Merged);
    if (answer.given() && !dialect_.takes_arguments()) answer = send(question);
    if (answer.given()) answer = read_answer(question, allowed, probing);
    if (answer.status == Status::Crashed && dialect_.takes_arguments()) {
        answer = explain_failure(question, allowed, std::move(answer));
    }
    if (!answer.given() || habits_.runs_once) process_.reset();
    return answer;
}

Answer Conversation::start(const Question& question, Errors errors) {
    const auto arguments =
        dialect_.takes_arguments() ? dialect_.phrase(question) : std::vector<std::string>();
    auto child = ChildProcess::start(ChildProcess::command_line(command_, arguments), errors);
    if (!child) return {Status::Refused, "did not start: " + child.error().message};
    if (dialect_.takes_arguments()) child->close_input();
    process_.emplace(*std::move(child));
    variant_ = Variant::Standard;

    if (habits_.speaks_uci) process_->send("uci");
    if (!habits_.answers_isready) return {};
    if (!habits_.speaks_uci || process_->await("uciok", after(patience_))) return await_ready();
    Answer answer = process_->failure(patience_, "answer to 'uci'");
    if (answer.status == Status::Crashed) answer.failure = "did not start: it " + answer.failure;
    return answer;
}

Answer Conversation::send(const Question& question) {
    if (habits_.offers_chess960 && question.path.variant() != variant_) {
        variant_ = question.path.variant();
        process_->send(chess960_command(variant_));
    }
    const std::vector<std::string> lines = dialect_.phrase(question);
    for (std::size_t i = 0; i + 1 < lines.size(); ++i) process_->send(lines[i]);
    // Waiting for this also discards whatever followed the last total.
    if (Answer ready = habits_.answers_isready ? await_ready() : Answer(); !ready.given()) return ready;
    process_->send(lines.back());
    if (habits_.runs_once) process_->dismiss();
    return {};
}

Answer Conversation::await_ready() {
    const Deadline deadline = after(patience_);
    bool ready = !process_->awaits_pong() || process_->await("readyok", deadline);
    if (ready) {
        process_->ping();
        ready = process_->await("readyok", deadline);
    }
    return ready ? Answer() : process_->failure(patience_, "answer to 'isready'");
}

Answer Conversation::read_answer(const Question& question, Seconds allowed, bool probing) {
    const Deadline deadline = after(allowed);
    Seconds silence = first_ping_delay;
    int totals_to_come = habits_.counts_each_depth ? question.depth : 1;
    std::optional<std::string> rejection;
    Answer answer;
    while (!has_passed(deadline) && !process_->output_ended()) {
        const auto line = process_->read_line(std::min(deadline, after(silence)));
        if (!line) {
            // Some engines flush their output only when they answer this.
            if (habits_.answers_isready && !habits_.runs_once) process_->ping();
            silence *= 2;
        } else if (auto move = parse_move_line(*line)) {
            if (answer.moves.size() < 2 * max_moves) answer.moves.push_back(*std::move(move));
        } else if (probing && answer.moves.empty() && shows_no_perft(*line)) {
            if (!rejection) rejection = *line;
            // Without `isready` to read past it, the line may be part of a greeting.
            if (habits_.answers_isready || shows_search(*line) || echoes(*line, dialect_.phrase(question)))
                break;
        } else if (const auto total = parse_total_line(*line)) {
            // A loop that reads word by word may echo the depth as it rejects it.
            if (rejection && answer.moves.empty() && *total == static_cast<Count>(question.depth)) continue;
            answer.total = *total;
            if (--totals_to_come == 0) return answer;
            answer.moves.clear();
        }
    }
    if (rejection && answer.moves.empty()) return {Status::Refused, "answered " + quote(*rejection)};
    return unfinished(std::move(answer), allowed);
}

/// What an answer without a total amounts to.
Answer Conversation::unfinished(Answer answer, Seconds allowed) {
    const bool has_quit = habits_.runs_once && process_->output_ended() && process_->ended_well();
    if (has_quit && !habits_.gives_total) {
        for (const ListedMove& move : answer.moves) answer.total += move.count;
        return answer;
    }
    Answer failed = process_->failure(allowed, "total for " + quote(dialect_.name()));
    if (has_quit) failed = {Status::Refused, "ended without giving a total"};
    failed.moves = std::move(answer.moves);
    return failed;
}

/// Runs a program that failed once more, to hear its last words on the error stream.
Answer Conversation::explain_failure(const Question& question, Seconds allowed, Answer answer) {
    if (!start(question, Errors::Merged).given()) return answer;
    const Deadline deadline = after(allowed);
    while (process_->read_line(deadline)) {
    }
    if (process_->output_ended() && !process_->ended_well()) {
        answer.failure = process_->failure(allowed, "").failure;
    }
    return answer;
}

}  // namespace vancura::perft
