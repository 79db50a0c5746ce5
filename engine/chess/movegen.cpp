#include "chess/movegen.hpp"

namespace vancura {

VANCURA_COLD MoveList legal_moves(const Position& position) {
    MoveList moves;
    generate_moves<MoveSet::All>(position, king_danger(position), [&](Move move) { moves.push_back(move); });
    return moves;
}

VANCURA_OUT_OF_LINE bool is_legal(const Position& position, Move move) {
    const Color us = position.side_to_move();
    const Square from = move.from();
    const Square to = move.to();
    const Bitboard occupied = position.occupied();
    if (!position.pieces(us).contains(from)) return false;
    if (!move.is_promotion() && move != Move(from, to, move.kind())) return false;  // stray promotion bits
    const PieceType type = type_of(position.piece_on(from));

    if (move.is_castling()) {
        return type == King && (position.castling_rooks() & position.pieces(us)).contains(to) &&
               can_castle(position, move, king_danger(position));
    }
    if (move.is_en_passant()) {
        return type == Pawn && to == position.en_passant() && pawn_attacks(us, from).contains(to) &&
               position.en_passant_is_safe(from, to);
    }
    if (move.is_promotion() != (type == Pawn && back_ranks.contains(to))) return false;

    Bitboard reach = attacks_of(position.piece_on(from), from, occupied) - position.pieces(us);
    if (type == King) {
        return reach.contains(to) && !(position.attackers_to(to, occupied - from) & position.pieces(!us));
    }
    if (type == Pawn) {
        const Bitboard push = Bitboard(from + forward(us)) - occupied;
        reach = (reach & occupied) | push | ((push & rank_squares(us, 2)).stepped(forward(us)) - occupied);
    }
    if (position.pinned().contains(from)) reach &= line_through(position.king(us), from);
    return (reach & check_answers(position)).contains(to);
}

}  // namespace vancura
