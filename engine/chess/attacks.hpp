#pragma once

#include "chess/bitboard.hpp"
#include "chess/geometry.hpp"

namespace vancura {

/// One square's perfect hash from the pieces that block a bishop to its attacks.
struct Magic {
    Bitboard mask;
    std::uint64_t factor;
    const std::uint64_t* attacks;
    int shift;

    Bitboard look_up(Bitboard occupied) const {
        return Bitboard(attacks[((occupied & mask).bits() * factor) >> shift]);
    }
};

// A rook's two lines are hashed apart, and moved to the a-file and the first rank. Whole magics would take
// 800 KB, and push the network out of the cache.

/// Six bits for the blockers on a file. The factor is a diagonal, which shifts each rank to a bit of its own.
constexpr int file_blockers(Bitboard occupied, int file) {
    constexpr Bitboard inner = file_squares(0) - back_ranks;
    constexpr Bitboard factor = ray(Square::B1, {1, 1}, {});
    return static_cast<int>(((occupied.bits() >> file) & inner.bits()) * factor.bits() >> 58);
}

/// Likewise for a rank.
constexpr int rank_blockers(Bitboard occupied, int rank) {
    return static_cast<int>(occupied.bits() >> (8 * rank + 1) & 63);
}

// All are computed by the compiler, so nothing needs initialising.
namespace tables {
using BySquare = EnumTable<Square, Bitboard>;
template <class Attacks>
using ByPlaceAndBlockers = std::array<std::array<Attacks, 64>, 8>;
extern const EnumTable<Square, Magic> bishop_magics;
extern const ByPlaceAndBlockers<std::uint64_t> file_slides;
extern const ByPlaceAndBlockers<std::uint8_t> rank_slides;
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
    const int file = file_of(from);
    const int rank = rank_of(from);
    return Bitboard(tables::file_slides[rank][file_blockers(occupied, file)] << file |
                    std::uint64_t{tables::rank_slides[file][rank_blockers(occupied, rank)]} << 8 * rank);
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
