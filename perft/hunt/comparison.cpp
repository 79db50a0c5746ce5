#include "perft/hunt/comparison.hpp"

#include <algorithm>

#include "chess/coordinate_notation.hpp"
#include "chess/movegen.hpp"
#include "perft/hunt/move_kinds.hpp"

namespace vancura::perft {
namespace {

Faults wrong_moves(const Path& path, const Answer& answer) {
    Faults faults;
    MoveList listed;
    for (const ListedMove& entry : answer.moves) {
        const auto move = parse_uci_move(path.end(), entry.text);
        if (!move) {
            const std::string& message = move.error().message;
            faults.push_back({Fault::Kind::MadeUp, entry.text,
                              "made up " + entry.text + message.substr(message.find(':'))});
        } else if (listed.contains(*move)) {
            faults.push_back({Fault::Kind::Doubled, entry.text, "listed " + entry.text + " more than once"});
        } else {
            listed.push_back(*move);
        }
    }
    for (const Move move : legal_moves(path.end())) {
        if (listed.contains(move)) continue;
        const std::string text = to_uci(move, path.variant());
        faults.push_back({Fault::Kind::Missed, text, "missed " + text + ": " + kind_of(path.end(), move)});
    }
    return faults;
}

Faults wrong_counts(const Path& path, const Division& truth, const Answer& answer) {
    Faults faults;
    for (const ListedMove& entry : answer.moves) {
        const Move move = *parse_uci_move(path.end(), entry.text);
        const Count count = std::ranges::find(truth.moves, move, &MoveCount::move)->count;
        if (entry.count == count) continue;
        faults.push_back(
            {Fault::Kind::Miscounted, entry.text,
             "counted " + to_string(entry.count) + " after " + entry.text + ", not " + to_string(count)});
    }
    return faults;
}

/// Which kinds of move could make up the difference between two counts at depth 1.
std::string fitting_moves(const Path& path, Count given, Count legal) {
    const int excess = static_cast<int>(std::min<Count>(given, 2 * max_moves)) - static_cast<int>(legal);
    std::string text;
    for (const std::string& explanation : explain_move_count(path, excess)) {
        text.append(text.empty() ? ". That fits if it " : ",\nor if it ").append(explanation);
    }
    return text.empty() ? ". No one kind of move fits the difference" : text;
}

}  // namespace

Faults compare(const Question& question, const Division& truth, const Answer& answer, bool lists_moves) {
    if (!answer.given()) {
        return {{answer.status == Answer::Status::Hung ? Fault::Kind::Hang : Fault::Kind::Crash, "",
                 answer.failure}};
    }
    // Some engines list no moves at depth 1, and some write 0 beside each.
    const bool at_leaves = question.depth == 1;
    const bool divided = lists_moves && !(at_leaves && answer.moves.empty() && answer.total > 0);
    if (divided) {
        Faults faults = wrong_moves(question.path, answer);
        if (faults.empty() && !at_leaves) faults = wrong_counts(question.path, truth, answer);
        if (!faults.empty()) return faults;
    }
    if (answer.total == truth.total) return {};
    std::string text = "gave a total of " + to_string(answer.total) + ", not " + to_string(truth.total);
    if (at_leaves && !divided) text += fitting_moves(question.path, answer.total, truth.total);
    return {{answer.total > truth.total ? Fault::Kind::TooMany : Fault::Kind::TooFew, "", text}};
}

Faults check(const Counter& counter, Suspect& suspect, const Question& question) {
    const Division truth = counter.divide(question.path.end(), question.depth).value();
    return compare(question, truth, suspect.ask(question, truth.total), suspect.habits().lists_moves);
}

}  // namespace vancura::perft
