#include "review/problem.hpp"

#include "game/san.hpp"
#include "support/text.hpp"

namespace vancura::review {
namespace {

Result<> take_operand(Problem& problem, const Position& position, const std::string& opcode,
                      std::string_view operand) {
    if (opcode == "dm" || (opcode == "bm" && operand.starts_with('#'))) {
        problem.mate = parse_integer<std::int16_t>(operand.substr(operand.starts_with('#')));
        if (problem.mate.value_or(0) == 0)
            return Error{opcode + " needs a number of moves, not " + quote(operand)};
        return {};
    }
    const auto move = parse_san(position, operand);
    if (!move) return Error{opcode + ' ' + quote(operand) + " cannot be played: " + move.error().message};
    (opcode == "bm" ? problem.best : problem.avoid).push_back(*move);
    return {};
}

}  // namespace

Result<Problem> Problem::of(const EpdRecord& record) {
    Problem problem;
    for (const EpdOperation& operation : record.operations) {
        const std::string opcode = operation.empty() ? "" : to_lower(operation.front());
        if (opcode == "id" && operation.size() > 1) problem.id = printable(operation[1]);
        if (opcode != "bm" && opcode != "am" && opcode != "dm") continue;
        if (operation.size() == 1) return Error{opcode + " is followed by nothing"};
        if (!problem.demand.empty()) problem.demand += "; ";
        problem.demand += opcode;
        for (const std::string& operand : std::span(operation).subspan(1)) {
            if (auto taken = take_operand(problem, record.position, opcode, operand); !taken)
                return taken.error();
            problem.demand += ' ' + printable(operand);
        }
    }
    if (problem.demand.empty()) return Error{"it has no bm, am or dm"};
    return problem;
}

bool Problem::is_solved_by(const search::Variation& answer) const {
    const Move move = answer.moves.empty() ? Move{} : answer.moves.front();
    const bool mates =
        !mate || ((answer.score > 0) == (*mate > 0) && search::mates_within(answer.score, std::abs(*mate)));
    return mates && (best.empty() || std::ranges::count(best, move) != 0) &&
           std::ranges::count(avoid, move) == 0;
}

}  // namespace vancura::review
