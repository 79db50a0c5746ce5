#pragma once

#include "knowledge/tablebases.hpp"
#include "search/root.hpp"
#include "search/score.hpp"

namespace vancura::search {

/// What the tablebases say of a root move.
struct KnownResult {
    Move move;
    std::optional<Score> score;  ///< none where they cannot tell whether the fifty-move rule comes first
    std::pair<int, int> merit;   ///< moves of equal merit are left for the search to choose between
    bool needs_probes;  ///< whether the search must find the way to the next capture or pawn move itself
};

/// How a search consults the endgame tablebases.
struct TablebaseUse {
    const knowledge::Tablebases* syzygy = nullptr;
    int most_pieces = 0;  ///< 0 where there are no tablebases
    bool fifty_move_rule = true;

    /// The score of a position in the tree, if the tablebases have it.
    std::optional<Score> probe(const Position& position, int ply, Score draw) const {
        if (position.halfmove_clock() != 0 || position.occupied().count() > most_pieces) return std::nullopt;
        const auto wdl = syzygy->probe(position);
        return wdl ? std::optional(score_of(*wdl, ply, draw)) : std::nullopt;
    }

    /// Where the tablebases have the root, keeps just the moves that hold its result, or the best `least` if
    /// those are more. The search then chooses, which looks more natural than the tablebases' own choice.
    std::vector<KnownResult> narrow(const Root& root, std::vector<Move>& choices, int least) const;

private:
    Score score_of(knowledge::Wdl wdl, int ply, Score draw) const {
        const int sign = to_int(wdl) / 2 != 0 || !fifty_move_rule ? std::clamp(to_int(wdl), -1, 1) : 0;
        return sign != 0 ? sign * (tablebase_win - ply) : draw;
    }
};

}  // namespace vancura::search
