#include "search/tree/exchange.hpp"

namespace vancura::search {

VANCURA_OUT_OF_LINE bool survives_recaptures(const Position& position, Move move, int surplus, int at_stake) {
    const Square to = move.to();
    Bitboard occupied = position.occupied() - move.from();
    if (move.is_en_passant()) occupied -= move.en_passant_victim();
    Bitboard attackers = position.attackers_to(to, occupied) & occupied;
    Color leader = position.side_to_move();
    while (const Bitboard recapturers = attackers & position.pieces(!leader)) {
        PieceType type = Pawn;
        while (!(recapturers & position.pieces(type))) type = static_cast<PieceType>(to_int(type) + 1);
        if (type == King && (attackers & position.pieces(leader))) break;

        leader = !leader;
        surplus = at_stake - surplus - 1;
        at_stake = exchange_value(type);
        if (surplus >= at_stake) break;

        occupied -= (recapturers & position.pieces(type)).first();
        attackers |= (bishop_attacks(to, occupied) & position.diagonal_sliders()) |
                     (rook_attacks(to, occupied) & position.straight_sliders());
        attackers &= occupied;
    }
    return leader == position.side_to_move();
}

}  // namespace vancura::search
