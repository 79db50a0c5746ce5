#pragma once

#include <optional>

#include "search/score.hpp"
#include "search/tree/exchange.hpp"

namespace vancura::search {

inline bool has_bare_king(const Position& position) {
    return !position.pieces(White).has_several() || !position.pieces(Black).has_several();
}

/// A score that leads to mate where one side has a bare king and the other the pieces to force it. Every
/// such position is simply won to the network, which therefore cannot tell progress.
inline std::optional<Score> mating_progress(const Position& position) {
    const Color strong = position.pieces(White).has_several() ? White : Black;
    const Bitboard bishops = position.pieces(Bishop);
    const bool by_force =
        position.straight_sliders() || ((bishops & light_squares) && (bishops - light_squares));
    if (!by_force && !(bishops && position.pieces(Knight))) return std::nullopt;

    const Square prey = position.king(!strong);
    const auto from_centre = [](int line) { return std::max(line - 4, 3 - line); };
    Score score =
        4000 - 24 * distance(position.king(strong), prey) -
        8 * (file_distance(position.king(strong), prey) + rank_distance(position.king(strong), prey)) +
        40 * (from_centre(file_of(prey)) + from_centre(rank_of(prey)));
    if (!by_force) {
        // Bishop and knight mate only in a corner of the bishop's colour.
        const int file = (bishops & light_squares) ? 7 - file_of(prey) : file_of(prey);
        score += 90 * std::abs(file + rank_of(prey) - 7);
    }
    for (const Square square : position.pieces(strong))
        score += exchange_value(type_of(position.piece_on(square)));
    return position.side_to_move() == strong ? score : -score;
}

}  // namespace vancura::search
