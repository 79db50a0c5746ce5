#pragma once

#include "knowledge/tablebases.hpp"
#include "search/root.hpp"
#include "search/score.hpp"

namespace vancura::search {

/// What the tables say of a root move.
struct KnownResult {
    Move move;
    std::optional<Score> score;  ///< none where they cannot tell whether the fifty-move rule comes first
    std::pair<int, int> merit;   ///< moves of equal merit are left for the search to choose between
    bool needs_probes;  ///< whether the search must find the way to the next capture or pawn move itself
};

/// How a search consults the endgame tables.
struct TablebaseUse {
    const knowledge::Tablebases* tables = nullptr;
    int most_men = 0;  ///< 0 where there are no tables
    bool fifty_move_rule = true;

    /// The score of a position in the tree, if the tables have it.
    std::optional<Score> probe(const Position& position, int ply, Score draw) const {
        if (position.halfmove_clock() != 0 || position.occupied().count() > most_men) return std::nullopt;
        const auto verdict = tables->probe(position);
        return verdict ? std::optional(score_of(*verdict, ply, draw)) : std::nullopt;
    }

    /// Where the tables have the root, keeps just the moves that hold its result, or the best `least` if
    /// those are more. The search then chooses, which looks more natural than the tables' own choice.
    std::vector<KnownResult> narrow(const Root& root, std::vector<Move>& choices, int least) const;

private:
    Score score_of(knowledge::Verdict verdict, int ply, Score draw) const {
        const int sign =
            to_int(verdict) / 2 != 0 || !fifty_move_rule ? std::clamp(to_int(verdict), -1, 1) : 0;
        return sign != 0 ? sign * (tablebase_win - ply) : draw;
    }
};

}  // namespace vancura::search
