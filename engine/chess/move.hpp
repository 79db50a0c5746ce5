#pragma once

#include <concepts>
#include <cstdint>

#include "chess/types.hpp"
#include "support/fixed_vector.hpp"

namespace vancura {

/// Sixteen bits: from, to, promotion piece, kind. Castling is stored as king takes rook.
/// `Move{}` is no move; a plain `Move move;` is uninitialised, so that lists cost nothing to make.
class Move {
public:
    enum class Kind : std::uint8_t { Normal, EnPassant, Castling, Promotion };

    Move() = default;
    constexpr Move(Square from, Square to, Kind kind = Kind::Normal)
        : bits_(static_cast<std::uint16_t>(to_int(from) | to_int(to) << 6 | to_int(kind) << 14)) {}
    /// A promotion to a knight, bishop, rook or queen.
    constexpr Move(Square from, Square to, PieceType promotion) : Move(from, to, Kind::Promotion) {
        bits_ |= static_cast<std::uint16_t>((to_int(promotion) - to_int(Knight)) << 12);
    }

    static constexpr Move from_bits(std::uint16_t bits) {
        Move move{};
        move.bits_ = bits;
        return move;
    }

    constexpr std::uint16_t bits() const { return bits_; }
    constexpr Square from() const { return static_cast<Square>(bits_ & 63); }
    constexpr Square to() const { return static_cast<Square>((bits_ >> 6) & 63); }
    constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 14); }
    /// Meaningful for promotions only.
    constexpr PieceType promotion() const {
        return static_cast<PieceType>(to_int(Knight) + ((bits_ >> 12) & 3));
    }

    constexpr bool is_en_passant() const { return kind() == Kind::EnPassant; }
    constexpr bool is_castling() const { return kind() == Kind::Castling; }
    constexpr bool is_promotion() const { return kind() == Kind::Promotion; }

    /// Where the king and the rook end up after castling.
    constexpr Square castled_king() const { return make_square(to() > from() ? 6 : 2, rank_of(from())); }
    constexpr Square castled_rook() const { return make_square(to() > from() ? 5 : 3, rank_of(from())); }
    /// Where the pawn that is taken en passant stands.
    constexpr Square en_passant_victim() const { return make_square(file_of(to()), rank_of(from())); }

    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr bool operator==(const Move&) const = default;

private:
    std::uint16_t bits_;
};

/// A normal move whose squares are still apart. Code that takes it as it is lets the compiler do a piece's
/// share of the work once for all its moves.
class UnpackedMove {
public:
    constexpr UnpackedMove(Square from, Square to) : from_(from), to_(to) {}

    constexpr Square from() const { return from_; }
    constexpr Square to() const { return to_; }
    constexpr operator Move() const { return {from_, to_}; }

private:
    Square from_;
    Square to_;
};

template <class T>
concept AnyMove = std::convertible_to<T, Move>;

/// Enough for any composed position: n pieces have at most 27n moves and reach each of the other 64 - n
/// squares at most 16 ways, which never allows over 640; promotions add at most 66, and castling 2.
inline constexpr std::size_t max_moves = 720;

using MoveList = FixedVector<Move, max_moves>;

}  // namespace vancura
