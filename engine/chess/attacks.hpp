#pragma once

#include "chess/bitboard.hpp"
#include "chess/geometry.hpp"

namespace vancura {

/// One square's perfect hash from the pieces that block a slider to its attacks.
struct Magic {
    Bitboard mask;
    std::uint64_t factor;
    const std::uint64_t* attacks;
    int shift;

    Bitboard look_up(Bitboard occupied) const {
        return Bitboard(attacks[((occupied & mask).bits() * factor) >> shift]);
    }
};

// All are computed by the compiler, so nothing needs initialising.
namespace tables {
using BySquare = EnumTable<Square, Bitboard>;
extern const EnumTable<Square, Magic> bishop_magics, rook_magics;
extern const EnumTable<Color, BySquare> pawn_attacks;
extern const BySquare knight_attacks, king_attacks, diagonals, straights;
extern const EnumTable<Square, BySquare> between, lines;
}  // namespace tables

inline Bitboard pawn_attacks(Color color, Square from) { return tables::pawn_attacks[color][from]; }
inline Bitboard knight_attacks(Square from) { return tables::knight_attacks[from]; }
inline Bitboard king_attacks(Square from) { return tables::king_attacks[from]; }

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return tables::bishop_magics[from].look_up(occupied);
}
inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    return tables::rook_magics[from].look_up(occupied);
}

/// What a bishop or a rook attacks on an empty board.
inline Bitboard diagonals_from(Square from) { return tables::diagonals[from]; }
inline Bitboard straights_from(Square from) { return tables::straights[from]; }

/// The squares strictly between two that share a line; otherwise none.
inline Bitboard between(Square a, Square b) { return tables::between[a][b]; }
/// The whole line, edge to edge, through two different squares that share one; otherwise none.
inline Bitboard line_through(Square a, Square b) { return tables::lines[a][b]; }

/// The attacks of a set of pawns toward the a-file, toward the h-file, and both ways.
constexpr Bitboard west_attacks(Color color, Bitboard pawns) {
    return (pawns - file_squares(0)).stepped(forward(color) - 1);
}
constexpr Bitboard east_attacks(Color color, Bitboard pawns) {
    return (pawns - file_squares(7)).stepped(forward(color) + 1);
}
constexpr Bitboard pawn_set_attacks(Color color, Bitboard pawns) {
    return west_attacks(color, pawns) | east_attacks(color, pawns);
}

inline Bitboard attacks_of(Piece piece, Square from, Bitboard occupied) {
    switch (type_of(piece)) {
        case Pawn: return pawn_attacks(color_of(piece), from);
        case Knight: return knight_attacks(from);
        case Bishop: return bishop_attacks(from, occupied);
        case Rook: return rook_attacks(from, occupied);
        case Queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
        default: return king_attacks(from);
    }
}

}  // namespace vancura
