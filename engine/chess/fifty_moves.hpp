#pragma once

#include "chess/movegen.hpp"

namespace vancura {

inline constexpr int fifty_move_plies = 100;

inline bool fifty_moves_have_passed(const Position& position) {
    return position.halfmove_clock() >= fifty_move_plies;
}

/// Whether the fifty-move rule allows a draw. Checkmate outranks it.
inline bool is_fifty_move_draw(const Position& position) {
    return fifty_moves_have_passed(position) && (!position.in_check() || !legal_moves(position).empty());
}

}  // namespace vancura
