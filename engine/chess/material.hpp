#pragma once

#include "chess/position.hpp"

namespace vancura {

/// Whether the pieces alone rule out mate by either side: bare kings, one knight, or only bishops that all
/// stand on one colour.
inline bool insufficient_material(const Position& position) {
    if (position.pieces(Pawn) | position.straight_sliders()) return false;
    const Bitboard bishops = position.pieces(Bishop);
    if (position.pieces(Knight)) return !(position.pieces(Knight) | bishops).has_several();
    return !(bishops & light_squares) || !(bishops - light_squares);
}

}  // namespace vancura
