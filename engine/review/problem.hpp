#pragma once

#include "game/epd.hpp"
#include "search/report.hpp"

namespace vancura::review {

/// What a line of a test suite asks for. A solution meets all of it.
struct Problem {
    std::string id;
    std::vector<Move> best;   ///< `bm`: one of these
    std::vector<Move> avoid;  ///< `am`: none of these
    std::optional<int>
        mate;            ///< `dm`, or `bm #3`: in at most so many moves; negative for the side that is mated
    std::string demand;  ///< as it was written

    /// Fails if the line asks for nothing, or for a move that cannot be played.
    static Result<Problem> of(const EpdRecord& record);

    bool is_solved_by(const search::Variation& answer) const;
};

}  // namespace vancura::review
