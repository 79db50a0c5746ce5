#pragma once

#include "chess/coverage.hpp"
#include "chess/movegen.hpp"

// What a player sees on the board without moving a piece.

namespace vancura::human {

/// What one side attacks, and how freely its pieces move.
struct Reach : Coverage {
    int mobility = 0;  ///< of all but the king and pawns

    VANCURA_HOT Reach(const Position& position, Color side) {
        cover(position, side,
              [&](Bitboard squares) { mobility += (squares - position.pieces(side)).count(); });
    }

    /// 0, 1, or 2 for any more.
    int count(Square square) const { return once.contains(square) + twice.contains(square); }

    PieceType least_attacker(Square square) const {
        if (!once.contains(square)) return PieceType::None;
        return *std::ranges::find_if(all<PieceType>,
                                     [&](PieceType type) { return by[type].contains(square); });
    }
};

/// The pieces of `side` that are undefended, outnumbered or attacked by something cheaper.
inline Bitboard en_prise(const Position& position, Color side, const Reach& defence, const Reach& attack) {
    const Bitboard by_minors = attack.by[Knight] | attack.by[Bishop];
    const Bitboard by_cheaper = (attack.by[Pawn] - position.pieces(Pawn)) |
                                (by_minors & position.straight_sliders()) |
                                (attack.by[Rook] & position.pieces(Queen));
    const Bitboard outnumbered = attack.twice - defence.twice - defence.by[Pawn];
    return ((attack.once - defence.once) | by_cheaper | outnumbered) &
           (position.pieces(side) - position.pieces(King));
}

/// 0 for none, and then pawn, minor piece, rook and queen.
inline int dearest(const Position& position, Bitboard pieces) {
    if (pieces & position.pieces(Queen)) return 4;
    if (pieces & position.pieces(Rook)) return 3;
    if (pieces - position.pieces(Pawn)) return 2;
    return pieces ? 1 : 0;
}

/// Whether the side to move mates by a direct check from a piece, which is how nearly all mates come.
inline bool has_mate_in_one(const Position& position, const Reach& attack, const Reach& defence) {
    const Color us = position.side_to_move();
    const Square king = position.king(!us);
    const Bitboard flights = king_attacks(king) - position.pieces(!us) - attack.once;
    const Bitboard guarded = (defence.once - defence.by[King]) | defence.twice;
    if (flights.count() > 4) return false;
    for (const PieceType type : {Queen, Rook, Bishop, Knight}) {
        const Piece piece = make_piece(us, type);
        const Bitboard checks =
            (attacks_of(piece, king, position.occupied()) & attack.by[type]) - position.pieces(us) - guarded;
        for (const Square to : checks) {
            for (const Square from : attacks_of(piece, to, position.occupied()) & position.pieces(us, type)) {
                const Move move(from, to);
                if (is_legal(position, move) && legal_moves(position.after(move)).empty()) return true;
            }
        }
    }
    return false;
}

/// The squares ahead of a pawn on its own file and the two beside it.
inline Bitboard front_span(Color side, Square pawn) {
    const Bitboard ahead = ray(pawn, {0, side == White ? 1 : -1}, {});
    return ahead | (ahead - file_squares(0)).stepped(-1) | (ahead - file_squares(7)).stepped(1);
}

}  // namespace vancura::human
