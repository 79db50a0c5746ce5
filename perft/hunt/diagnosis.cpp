#include "perft/hunt/diagnosis.hpp"

#include <algorithm>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

Question question_of(const Control& control) {
    const Position start = control.fen.empty() ? Position::start() : *parse_fen(control.fen);
    Path path(start, start.en_passant(), Variant::Standard);
    for (const std::string_view word : split_words(control.moves)) {
        path = path.then(*parse_uci_move(path.end(), word));
    }
    return {path, control.depth, control.fen.empty()};
}

}  // namespace

bool Diagnostician::explain(Finding& finding) {
    // Each test might hang too, and cost its whole time limit.
    const bool hangs = finding.faults.front().kind == Fault::Kind::Hang;
    // What is left over would spoil every other test, so it comes first.
    const bool is_passing = !hangs && is_right_when_fresh(finding);
    std::optional<Diagnosis> diagnosis = hangs ? std::nullopt : find_leftover();
    if (!diagnosis && is_passing) {
        finding.clue =
            "Started afresh it is right, so something is left over from earlier commands.\n"
            "Look at what setting a position resets, and at the hash table.";
        finding.lies_in_position = false;
        return true;
    }
    if (!diagnosis) diagnosis = find_depth_fault(finding);
    if (!diagnosis && !hangs) diagnosis = find_misreading(finding.path);
    if (!diagnosis && !hangs) diagnosis = find_misprint(finding.path);
    if (!diagnosis) return false;

    // Its answer is about some other position, so the differences would only mislead.
    finding.faults.resize(1);
    finding.faults.front().text = diagnosis->fault;
    finding.clue = diagnosis->advice;
    finding.lies_in_position = false;
    return true;
}

bool Diagnostician::is_right_when_fresh(const Finding& finding) {
    if (suspect_.habits().runs_once) return false;
    suspect_.restart();
    return check(counter_, suspect_, {finding.path, finding.depth}).empty();
}

/// Asks one question again and again, and sees which other question in between changes the answer.
std::optional<Diagnostician::Diagnosis> Diagnostician::find_leftover() {
    if (suspect_.habits().runs_once) return std::nullopt;
    constexpr Control repeated{"4k3/8/8/3pP3/8/8/8/4K2R w - -", "", 2};
    constexpr std::string_view advice = "Start each position from an empty board, with no rights.";
    suspect_.restart();
    const Answer first = ask(repeated);
    const Answer second = first.given() ? ask(repeated) : first;
    if (!second.given()) return std::nullopt;
    if (second.total != first.total) {
        if (second.total != 2 * first.total) return std::nullopt;
        return Diagnosis{"adds each count to the one before", "Set its node counter to zero for each count."};
    }
    using Leftover = std::pair<std::string_view, std::string_view>;
    for (const auto& [fen, fault] :
         {Leftover{"4k3/8/8/3pP3/1N6/8/8/4K2R w - -", "keeps the pieces of the position before"},
          Leftover{"4k3/8/8/3pP3/8/8/8/4K2R w K -", "keeps the castling rights of the position before"},
          Leftover{"4k3/8/8/3pP3/8/8/8/4K2R w - d6", "keeps the en passant square of the position before"}}) {
        if (!ask({fen, "", 2}).given()) return std::nullopt;
        if (const Answer again = ask(repeated); again.given() && again.total != first.total) {
            return Diagnosis{fault, advice};
        }
    }
    return std::nullopt;
}

std::optional<Diagnostician::Diagnosis> Diagnostician::find_depth_fault(const Finding& finding) {
    const Answer& answer = answer_to({plain_fen, "", 2});
    if (!answer.given() || answer.total == 0) return std::nullopt;
    if (finding.depth == 1 && finding.faults.front().is_failure() && !answer_to({plain_fen, "", 1}).given()) {
        return Diagnosis{
            "cannot count to depth 1, though it can to depth 2",
            "After a first move at depth 1, depth 0 is left. That must count 1, and go no deeper."};
    }
    if (!gives({plain_fen, "", 3}, answer.total)) return std::nullopt;
    return Diagnosis{"gives the same count at every depth", "Look at how it reads the depth."};
}

std::optional<Diagnostician::Diagnosis> Diagnostician::find_misreading(const Path& path) {
    const bool takes_moves = suspect_.dialect().takes_moves();
    const Path sent = takes_moves ? path : path.without_first(path.moves().size());
    for (const auto& [fault, advice, affects, asked, taken_for, witness] : common_misreadings()) {
        if (!affects(sent) || gives(asked, true_count(asked))) continue;
        if (taken_for.depth > 0 && !takes_for(asked, taken_for)) continue;
        if (witness.depth > 0 && !gives(witness, true_count(witness))) continue;
        return Diagnosis{fault, advice};
    }
    return std::nullopt;
}

/// Faults in the lines for each move, where the total is right.
std::optional<Diagnostician::Diagnosis> Diagnostician::find_misprint(const Path& path) {
    constexpr Control plain{plain_fen, "", 2};
    if (!gives(plain, true_count(plain)) || answer_to(plain).moves.empty()) return std::nullopt;
    const Answer& answer = answer_to(plain);
    const Position position = question_of(plain).path.end();
    const auto is_readable = [&](const ListedMove& move) { return !!parse_uci_move(position, move.text); };
    if (std::ranges::none_of(answer.moves, is_readable)) {
        return Diagnosis{"counts right, but gives its moves the wrong squares",
                         "Look at how it prints a move: from, then to, with a1 at White's left."};
    }
    if (answer.moves.size() > 1 && answer.moves.back().count == answer.total) {
        return Diagnosis{"prints a running total beside each move", "Each line must count that move alone."};
    }
    constexpr Control promotion{"8/P7/8/8/8/7k/8/K7 w - -", "", 1};
    if (std::ranges::any_of(legal_moves(path.end()), &Move::is_promotion) &&
        std::ranges::count(answer_to(promotion).moves, "a7a8", &ListedMove::text) == 4) {
        return Diagnosis{"prints promotions without their letter", "Write them as in a7a8q and a7a8n."};
    }
    return std::nullopt;
}

Count Diagnostician::true_count(const Control& control) const {
    return counter_.divide(question_of(control).path.end(), control.depth).value().total;
}

Answer Diagnostician::ask(const Control& control) {
    return suspect_.ask(question_of(control), true_count(control));
}

const Answer& Diagnostician::answer_to(const Control& control) {
    const auto [entry, is_new] = answers_.try_emplace({control.fen, control.moves, control.depth});
    if (is_new) entry->second = ask(control);
    return entry->second;
}

/// One equal total may be chance, so the next depth must agree too.
bool Diagnostician::takes_for(const Control& asked, const Control& other) {
    const auto deeper = [](const Control& control) {
        return Control{control.fen, control.moves, control.depth + 1};
    };
    return gives(asked, true_count(other)) && gives(deeper(asked), true_count(deeper(other)));
}

bool Diagnostician::gives(const Control& control, Count total) {
    const Answer& answer = answer_to(control);
    return answer.given() && answer.total == total;
}

}  // namespace vancura::perft
