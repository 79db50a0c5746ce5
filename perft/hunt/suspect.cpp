#include "perft/hunt/suspect.hpp"

#include <algorithm>

#include "perft/hunt/detection.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

constexpr Seconds base_allowance{10};
constexpr Seconds hasty_allowance{0.25};
constexpr Seconds longest_allowance = std::chrono::hours(24 * 365);
constexpr double slowdown_allowed = 10;

}  // namespace

Result<> Suspect::connect() {
    const auto manner = detect_manner(command_, named_dialect_, allowance(0));
    if (!manner) return Error{"the engine " + quote(command_) + ' ' + manner.error().message};
    conversation_ = std::make_unique<Conversation>(command_, manner->dialect, manner->habits, allowance(0));
    return {};
}

Answer Suspect::ask(const Question& question, Count leaves) {
    const auto asked = ChildProcess::Clock::now();
    Answer answer = conversation_->ask(question, allowance(leaves));
    if (answer.given() && leaves > most_leaves_) {
        const Seconds taken = ChildProcess::Clock::now() - asked;
        if (most_leaves_ == 0) first_answer_time_ = taken;
        most_leaves_ = leaves;
        time_per_leaf_ = taken / static_cast<double>(leaves);
    }
    return answer;
}

Answer Suspect::ask_in_haste(const Question& question, Count leaves) {
    const Seconds allowed = hasty_allowance + 2 * (first_answer_time_ + predicted_time(leaves));
    return conversation_->ask(question, std::min(allowed, allowance(leaves)));
}

Seconds Suspect::allowance(Count leaves) const {
    return std::min(timeout_.value_or(base_allowance + slowdown_allowed * predicted_time(leaves)),
                    longest_allowance);
}

}  // namespace vancura::perft
