#include "perft/hunt/hunter.hpp"

#include "chess/coordinate_notation.hpp"
#include "chess/movegen.hpp"

namespace vancura::perft {
namespace {

using Kind = Fault::Kind;

bool is_in_total(const Fault& fault) { return fault.kind == Kind::TooMany || fault.kind == Kind::TooFew; }

bool is_in_list(const Fault& fault) {
    return fault.kind == Kind::MadeUp || fault.kind == Kind::Doubled || fault.kind == Kind::Missed;
}

}  // namespace

std::optional<Finding> Hunter::hunt(const Path& path, int depth) {
    for (int tried = 1; tried <= depth; ++tried) {
        auto finding = examine(path, tried);
        if (!finding) continue;
        if (!diagnostician_.explain(*finding)) finding->clue = find_clue(*finding);
        finding->commands = suspect_.transcript({finding->path, finding->depth});
        return finding;
    }
    return std::nullopt;
}

std::optional<Finding> Hunter::examine(const Path& path, int depth) {
    const Faults faults = check(counter_, suspect_, {path, depth});
    if (faults.empty()) return std::nullopt;
    if (depth > 1) {
        if (auto finding = is_in_list(faults.front()) ? examine(path, 1) : std::nullopt) return finding;
        for (const Move move : moves_to_follow(path, faults)) {
            if (auto finding = examine(path.then(move), depth - 1)) return finding;
        }
    }
    return Finding{path, depth, faults};
}

/// Those that the engine miscounted, or all where it does not tell which.
std::vector<Move> Hunter::moves_to_follow(const Path& path, const Faults& faults) const {
    const Fault& first = faults.front();
    if (first.kind == Kind::Crash || (is_in_total(first) && !suspect_.habits().lists_moves)) {
        const MoveList moves = legal_moves(path.end());
        return {moves.begin(), moves.end()};
    }
    std::vector<Move> moves;
    for (const Fault& fault : faults) {
        if (fault.kind == Kind::Miscounted) moves.push_back(*parse_uci_move(path.end(), fault.move));
    }
    return moves;
}

std::string Hunter::find_clue(const Finding& finding) {
    const std::string inner_clue =
        "Look at what only a running count uses: unmaking moves, bulk counting, the hash table.";
    const Fault& fault = finding.faults.front();
    if (fault.is_failure()) return "";
    if (is_in_total(fault) && suspect_.habits().lists_moves) {
        return "Its line for each move is right, so look at how it adds them up.";
    }
    if (finding.depth == 1) return suspect_.dialect().takes_moves() ? blame_history(finding.path) : "";
    if (is_in_list(fault)) return "At depth 1 its moves are right. " + inner_clue;

    const std::string move = is_in_total(fault) ? "each move" : "such a move";
    if (!suspect_.dialect().takes_moves()) {
        return "It counts right from the FEN after " + move +
               ". Look at how it makes and unmakes moves, and at bulk counting and the hash table.";
    }
    const std::string player =
        suspect_.dialect().takes_arguments() ? "it is told to play " : "'position' plays ";
    return "It counts right when " + player + move + ". " + inner_clue;
}

/// Tells the same position from ever earlier FENs: the first move that brings the fault back causes it.
std::string Hunter::blame_history(const Path& path) {
    const std::size_t length = path.moves().size();
    for (std::size_t plies = length + 1; plies-- > 0 && length > 0;) {
        if (check(counter_, suspect_, {path.without_first(plies), 1}).empty()) continue;
        if (plies == length) return "It is wrong from this FEN alone too.";
        return "It is right from this FEN alone, so playing " + to_uci(path.moves()[plies], path.variant()) +
               " (move " + std::to_string(plies + 1) + " above) leaves it in the wrong state.\n" +
               "Look at how that move updates castling rights, the en passant square and the board.";
    }
    return length == 0 ? "" : "Asked again it is right, so something is left over from earlier commands.";
}

}  // namespace vancura::perft
