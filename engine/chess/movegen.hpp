#pragma once

#include "chess/position.hpp"

namespace vancura {

/// Noisy moves are captures and promotions to a queen; quiet ones are all the rest.
enum class MoveSet : std::uint8_t { Noisy, Quiet, All };

inline bool is_noisy(const Position& position, Move move) {
    return position.is_capture(move) || (move.is_promotion() && move.promotion() == Queen);
}

/// The squares that the side to move's king may not step on; it does not shield those behind it.
VANCURA_HOT Bitboard king_danger(const Position& position) {
    const Color us = position.side_to_move();
    return position.attacks_by(!us, position.occupied() - position.king(us));
}

/// Where a piece other than the king must land to answer any check.
inline Bitboard check_answers(const Position& position) {
    const Bitboard checkers = position.checkers();
    if (!checkers) return all_squares;
    if (checkers.has_several()) return {};
    return checkers | between(position.king(position.side_to_move()), checkers.first());
}

/// The squares that the king crosses or lands on in castling.
inline Bitboard castling_king_path(Move castling) {
    return between(castling.from(), castling.castled_king()) | castling.castled_king();
}

/// The pieces in the way of castling.
inline Bitboard castling_obstacles(const Position& position, Move castling) {
    const Bitboard rook_path = between(castling.to(), castling.castled_rook()) | castling.castled_rook();
    return (castling_king_path(castling) | rook_path) &
           (position.occupied() - castling.from() - castling.to());
}

/// Whether a castling that the rights allow is legal now. In Chess960 the rook itself may be pinned.
inline bool can_castle(const Position& position, Move castling, Bitboard danger) {
    return !position.in_check() && !castling_obstacles(position, castling) &&
           !(castling_king_path(castling) & danger) && !position.pinned().contains(castling.to());
}

namespace detail {

template <MoveSet Set, class Emit>
VANCURA_HOT void pawn_moves(const Position& position, Bitboard answers, Emit& emit) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const int up = forward(us);
    const Bitboard pawns = position.pieces(us, Pawn);
    const Bitboard empty = ~position.occupied();

    const Bitboard pushers = pawns - (position.pinned() - file_squares(file_of(king)));
    const Bitboard pushes = pushers.stepped(up) & empty;
    for (const Square to : pushes& answers& back_ranks) {
        if (Set != MoveSet::Quiet) emit(Move(to - up, to, Queen));
        if (Set == MoveSet::Noisy) continue;
        for (const PieceType type : {Knight, Rook, Bishop}) emit(Move(to - up, to, type));
    }
    if (Set != MoveSet::Noisy) {
        const Bitboard double_pushes = (pushes & rank_squares(us, 2)).stepped(up) & empty;
        for (const Square to : (pushes & answers) - back_ranks) emit(UnpackedMove(to - up, to));
        for (const Square to : double_pushes& answers) emit(UnpackedMove(to - 2 * up, to));
    }
    if (Set == MoveSet::Quiet) return;

    const Bitboard victims = position.pieces(!us) & answers;
    for (const Square from : pawns& pawn_set_attacks(!us, victims)) {
        const Bitboard allowed = position.pinned().contains(from) ? line_through(king, from) : all_squares;
        for (const Square to : pawn_attacks(us, from) & victims & allowed) {
            if (back_ranks.contains(to)) [[unlikely]] {
                for (const PieceType type : {Queen, Knight, Rook, Bishop}) emit(Move(from, to, type));
            } else {
                emit(Move(from, to));
            }
        }
    }
    if (const Square target = position.en_passant(); target != Square::None) {
        for (const Square from : pawns& pawn_attacks(!us, target)) {
            if (position.en_passant_is_safe(from, target)) emit(Move(from, target, Move::Kind::EnPassant));
        }
    }
}

template <class Emit>
VANCURA_HOT void piece_moves(const Position& position, Bitboard targets, Emit& emit) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const Bitboard occupied = position.occupied();
    const auto slide_to = [&](Square from, Bitboard reach) {
        const Bitboard allowed = position.pinned().contains(from) ? line_through(king, from) : all_squares;
        for (const Square to : reach& targets& allowed) emit(UnpackedMove(from, to));
    };
    for (const Square from : position.pieces(us, Knight) - position.pinned()) {
        for (const Square to : knight_attacks(from) & targets) emit(UnpackedMove(from, to));
    }
    for (const Square from : position.pieces(us) & position.diagonal_sliders()) {
        slide_to(from, bishop_attacks(from, occupied));
    }
    for (const Square from : position.pieces(us) & position.straight_sliders()) {
        slide_to(from, rook_attacks(from, occupied));
    }
}

}  // namespace detail

/// Calls `emit(move)` with `AnyMove` for each legal one of the set. `danger` is `king_danger(position)`,
/// which callers often have at hand; only its squares next to the king and on its castling paths matter.
template <MoveSet Set, class Emit>
VANCURA_HOT void generate_moves(const Position& position, Bitboard danger, Emit emit) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const Bitboard answers = check_answers(position);
    Bitboard targets;
    if (Set != MoveSet::Quiet) targets |= position.pieces(!us);
    if (Set != MoveSet::Noisy) targets |= ~position.occupied();

    detail::pawn_moves<Set>(position, answers, emit);
    detail::piece_moves(position, targets & answers, emit);
    for (const Square to : (king_attacks(king) & targets) - danger) emit(UnpackedMove(king, to));
    if (Set == MoveSet::Noisy) return;
    for (const Square rook : position.castling_rooks() & position.pieces(us)) {
        const Move castling(king, rook, Move::Kind::Castling);
        if (can_castle(position, castling, danger)) emit(castling);
    }
}

MoveList legal_moves(const Position& position);

/// Whether the generator would yield this move; any 16 bits may be asked about.
bool is_legal(const Position& position, Move move);

}  // namespace vancura
