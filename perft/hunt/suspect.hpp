#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "perft/hunt/conversation.hpp"

namespace vancura::perft {

/// The engine under test. After a crash or a hang, the next question starts it afresh.
class Suspect {
public:
    /// `timeout` is the time allowed for each answer. Without one, it is ten seconds plus a generous
    /// multiple of what the engine's speed so far predicts. Without a dialect, `connect` finds one.
    Suspect(std::string command, std::optional<Seconds> timeout, std::optional<Dialect> dialect = {})
        : command_(std::move(command)), timeout_(timeout), named_dialect_(std::move(dialect)) {}

    /// Starts the engine and learns how to talk to it. All the rest needs this to have succeeded.
    Result<> connect();

    const Dialect& dialect() const { return conversation_->dialect(); }
    const Habits& habits() const { return conversation_->habits(); }
    bool plays_chess960() const { return habits().offers_chess960; }

    /// `leaves` is the true count, from which the time allowed follows.
    Answer ask(const Path& path, int depth, Count leaves) { return ask({path, depth}, leaves); }
    Answer ask(const Question& question, Count leaves);
    /// As `ask`, but soon takes the engine for hung: for trials of which many may hang.
    Answer ask_in_haste(const Question& question, Count leaves);
    /// Makes the next question the first that the engine hears.
    void restart() { conversation_->hang_up(); }

    /// What a person types to ask the question.
    std::vector<std::string> transcript(const Question& question) const {
        return conversation_->transcript(question);
    }

private:
    Seconds allowance(Count leaves) const;
    Seconds predicted_time(Count leaves) const { return time_per_leaf_ * static_cast<double>(leaves); }

    std::string command_;
    std::optional<Seconds> timeout_;
    std::optional<Dialect> named_dialect_;
    std::unique_ptr<Conversation> conversation_;
    Count most_leaves_ = 0;  ///< the largest count so far, which measures the engine's speed best
    Seconds time_per_leaf_{0};
    Seconds first_answer_time_{0};  ///< which includes starting the engine
};

}  // namespace vancura::perft
