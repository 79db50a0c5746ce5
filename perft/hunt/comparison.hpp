#pragma once

#include <string>
#include <vector>

#include "perft/counter.hpp"
#include "perft/hunt/suspect.hpp"

namespace vancura::perft {

/// One way in which an answer is wrong.
struct Fault {
    enum class Kind : std::uint8_t { Crash, Hang, MadeUp, Doubled, Missed, Miscounted, TooMany, TooFew };

    Kind kind;
    std::string move;  ///< the one that it concerns, if any
    std::string text;  ///< follows "The engine", such as "missed e5d6: ..."

    /// Whether this could be the other, met again in a changed position.
    bool resembles(const Fault& other) const { return kind == other.kind && move == other.move; }
    bool is_failure() const { return kind == Kind::Crash || kind == Kind::Hang; }
};

using Faults = std::vector<Fault>;

/// The faults of the most basic sort that the answer has: a failure, else wrong moves, else wrong counts
/// for moves, else a wrong total.
Faults compare(const Question& question, const Division& truth, const Answer& answer, bool lists_moves);

/// Asks one question and judges the answer. The counter must have no stop flag.
Faults check(const Counter& counter, Suspect& suspect, const Question& question);

}  // namespace vancura::perft
