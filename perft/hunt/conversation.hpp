#pragma once

#include <optional>
#include <string>

#include "perft/hunt/dialect.hpp"
#include "perft/hunt/engine_process.hpp"

namespace vancura::perft {

/// What an engine needs and does, beyond the words of its dialect.
struct Habits {
    bool speaks_uci = false;
    bool offers_chess960 = false;
    bool answers_isready = false;
    bool runs_once = false;     ///< is started for each question, and told to quit straight after it
    bool holds_output = false;  ///< prints nothing to a pipe until it ends
    bool lists_moves = false;
    bool counts_each_depth = false;  ///< prints the totals of the lesser depths first
    bool gives_total = true;         ///< if not, its answer ends when it does
};

/// Puts questions to an engine whose ways are known or guessed. After a crash or a hang, the next question
/// starts it afresh.
class Conversation {
public:
    /// `patience` is the time allowed for all but counting.
    Conversation(std::string command, Dialect dialect, Habits habits, Seconds patience)
        : command_(std::move(command)), dialect_(std::move(dialect)), habits_(habits), patience_(patience) {}
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;
    ~Conversation() { hang_up(); }

    const Dialect& dialect() const { return dialect_; }
    const Habits& habits() const { return habits_; }

    Answer ask(const Question& question, Seconds allowed) { return put(question, allowed, false); }
    /// As `ask`, but sees whether the engine rejects the command or takes it for a search.
    Answer probe(const Question& question, Seconds allowed) { return put(question, allowed, true); }

    /// Ends the engine, and says whether it had printed further counts after its last answer.
    bool hang_up();
    /// What a person types to ask the question.
    std::vector<std::string> transcript(const Question& question) const;

private:
    Answer put(const Question& question, Seconds allowed, bool probing);
    Answer start(const Question& question, ChildProcess::Errors errors);
    Answer send(const Question& question);
    Answer await_ready();
    Answer read_answer(const Question& question, Seconds allowed, bool probing);
    Answer unfinished(Answer answer, Seconds allowed);
    Answer explain_failure(const Question& question, Seconds allowed, Answer answer);

    std::string command_;
    Dialect dialect_;
    Habits habits_;
    Seconds patience_;
    std::optional<EngineProcess> process_;
    Variant variant_ = Variant::Standard;
};

}  // namespace vancura::perft
