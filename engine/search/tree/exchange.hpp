#pragma once

#include "chess/position.hpp"
#include "search/parameters.hpp"

namespace vancura::search {

/// What a piece is worth in an exchange; nothing for a king or for no piece.
inline int exchange_value(PieceType type) {
    VANCURA_TUNED_CONSTANT std::array values{tuned::pawn_value,
                                             tuned::knight_value,
                                             tuned::bishop_value,
                                             tuned::rook_value,
                                             tuned::queen_value,
                                             0,
                                             0};
    return values[to_int(type)];
}

/// What a move wins before any reply.
inline int immediate_gain(const Position& position, Move move) {
    const int promotion = move.is_promotion() ? exchange_value(move.promotion()) - exchange_value(Pawn) : 0;
    return exchange_value(position.captured_by(move)) + promotion;
}

/// `surplus` is what the side that captured last can lose and still get its way, and `at_stake` the worth of
/// its piece on the square.
bool survives_recaptures(const Position& position, Move move, int surplus, int at_stake);

/// Static exchange evaluation (SEE): whether a move wins at least `threshold` if both sides then capture on
/// its square, cheapest piece first, for as long as it pays.
VANCURA_HOT bool see_reaches(const Position& position, Move move, int threshold) {
    if (move.is_castling()) return threshold <= 0;
    const PieceType mover = move.is_promotion() ? move.promotion() : type_of(position.piece_on(move.from()));
    const int surplus = immediate_gain(position, move) - threshold;
    if (surplus < 0) return false;
    const int at_stake = exchange_value(mover);
    return surplus >= at_stake || survives_recaptures(position, move, surplus, at_stake);
}

}  // namespace vancura::search
