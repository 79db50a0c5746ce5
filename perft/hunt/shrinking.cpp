#include "perft/hunt/shrinking.hpp"

#include <algorithm>
#include <set>

#include "perft/hunt/simplifications.hpp"

namespace vancura::perft {
namespace {

constexpr Seconds time_to_shrink{60};

/// Keeps the count behind a suite line within what a slow engine can do.
constexpr Count most_suite_leaves = 5'000'000;

bool share_a_fault(const Faults& some, const Faults& others) {
    return std::ranges::find_first_of(some, others, &Fault::resembles) != some.end();
}

/// A count that runs through the finding's moves, if the engine gets that wrong too.
std::string find_suite_line(const Counter& counter, Suspect& suspect, const Finding& finding) {
    const Path start(finding.path.start(), finding.path.start_setup().en_passant, finding.path.variant());
    const bool has_moves = !finding.path.moves().empty();
    const int depth = finding.depth + static_cast<int>(finding.path.moves().size());
    if (depth > max_depth) return "";
    Count leaves = 0;
    for (int ply = has_moves ? 1 : depth; ply <= depth; ++ply) {
        leaves = counter.divide(start.end(), ply).value().total;
        if (has_moves && leaves > most_suite_leaves) return "";
    }
    if (has_moves && check(counter, suspect, {start, depth}).empty()) return "";
    return start.start_fen() + " ;D" + std::to_string(depth) + ' ' + to_string(leaves);
}

}  // namespace

SmallestCase shrink(const Counter& counter, Suspect& suspect, const Finding& finding) {
    const bool hangs = finding.faults.front().kind == Fault::Kind::Hang;
    const Deadline deadline = after(time_to_shrink);
    const Path& found = finding.path;
    const Path sent = suspect.dialect().takes_moves() ? found : found.without_first(found.moves().size());
    Finding smallest{sent, finding.depth, finding.faults};
    std::set<std::string> tried;

    const auto keeps_fault = [&](const Path& path) {
        if (has_passed(deadline) || !tried.insert(path.uci_command()).second) return false;
        const Question question{path, finding.depth};
        const Division truth = counter.divide(path.end(), finding.depth).value();
        const Answer answer =
            hangs ? suspect.ask_in_haste(question, truth.total) : suspect.ask(question, truth.total);
        const Faults faults = compare(question, truth, answer, suspect.habits().lists_moves);
        if (!share_a_fault(faults, finding.faults)) return false;
        smallest = {path, finding.depth, faults};
        return true;
    };
    while (offer_simplifications(Path(smallest.path), keeps_fault)) {
    }
    const bool ran_out_of_time = has_passed(deadline);

    const auto is_smaller = [&] { return smallest.path.uci_command() != sent.uci_command(); };
    if (hangs && is_smaller()) {
        // Haste may have taken a slow answer for none.
        smallest.faults = check(counter, suspect, {smallest.path, finding.depth});
        if (!share_a_fault(smallest.faults, finding.faults)) smallest = {sent, finding.depth, finding.faults};
    }
    smallest.commands = suspect.transcript({smallest.path, smallest.depth});
    return {smallest, is_smaller(), ran_out_of_time, find_suite_line(counter, suspect, smallest)};
}

std::string describe(const SmallestCase& smallest) {
    const std::string pieces = std::to_string(smallest.finding.path.start().occupied().count()) + " pieces";
    std::string text =
        smallest.ran_out_of_time ? "\nThe smallest case found in the time" : "\nThe smallest case";
    text += smallest.is_smaller ? " has " + pieces + ":\n\n" + describe(smallest.finding)
                                : " is this one, with " + pieces + ".\n";
    if (smallest.suite_line.empty())
        return text + "\nIt has no line for a suite, since it needs its moves.\n";
    return text + "\nFor a suite:\n  " + smallest.suite_line + '\n';
}

}  // namespace vancura::perft
