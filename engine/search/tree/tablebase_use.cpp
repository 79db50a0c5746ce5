#include "search/tree/tablebase_use.hpp"

#include "chess/fifty_moves.hpp"

namespace vancura::search {
namespace {

using knowledge::TablebaseMove;
using knowledge::Wdl;

/// Whether a win or loss is sure to come in time. A distance may be a ply short, but not one of a single ply,
/// nor one that takes all the fifty moves.
bool is_sure_by_distance(const TablebaseMove& move, int counter) {
    return move.distance == 1 || counter == 0 || counter + move.distance < fifty_move_plies;
}

/// Without distances, that is known only where the counter starts again, after the move or before it.
bool is_sure_without_distance(const TablebaseMove& move, std::optional<Wdl> wdl_at_root) {
    return move.distance == 1 || move.wdl == wdl_at_root;
}

}  // namespace

std::vector<KnownResult> TablebaseUse::narrow(const Root& root, std::vector<Move>& choices, int least) const {
    const Position& position = root.position();
    if (position.occupied().count() > most_pieces) return {};
    auto moves = syzygy->probe_moves(position);
    const bool has_distances = !moves.empty();
    if (!has_distances) moves = syzygy->probe_moves_without_distances(position);
    const auto wdl_at_root = syzygy->probe(position);

    // The winner may take any way that leaves time to spare, until a repetition shows that it is drifting.
    // From then on only the shortest will do. The loser holds out as long as possible.
    const int leisure = root.has_repeated() ? 0 : 70 - position.halfmove_clock();
    std::vector<KnownResult> results;
    for (const TablebaseMove& move : moves) {
        if (std::ranges::count(choices, move.move) == 0) continue;
        const int outcome = to_int(move.wdl);
        const int haste = outcome > 0 ? -std::max(move.distance, leisure) : move.distance;
        const bool is_sure = !fifty_move_rule || std::abs(outcome) < 2 ||
                             (has_distances ? is_sure_by_distance(move, position.halfmove_clock())
                                            : is_sure_without_distance(move, wdl_at_root));
        results.push_back({move.move,
                           is_sure ? std::optional(score_of(move.wdl, 0, 0)) : std::nullopt,
                           {outcome, outcome != 0 ? haste : 0},
                           !is_sure || (!has_distances && outcome != 0)});
    }
    if (results.empty()) return {};

    std::ranges::stable_sort(results, std::greater{}, &KnownResult::merit);
    choices.clear();
    for (const KnownResult& result : results) {
        if (result.merit == results.front().merit || std::ssize(choices) < least)
            choices.push_back(result.move);
    }
    return results;
}

}  // namespace vancura::search
