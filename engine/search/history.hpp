#pragma once

#include <algorithm>
#include <cstdlib>

#include "chess/position.hpp"

namespace vancura::search {

/// A running tally that saturates: the nearer its limit, the less a bonus moves it further out.
template <int Limit>
class Tally {
public:
    int value() const { return value_; }
    void add(int bonus) {
        bonus = std::clamp(bonus, -Limit, Limit);
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / Limit);
    }

private:
    std::int16_t value_;
};

template <class T>
using ByPieceAndSquare = EnumTable<Piece, EnumTable<Square, T>>;

using MoveTally = Tally<12'288>;
/// How each quiet move has fared some plies after one given move.
using Continuation = ByPieceAndSquare<MoveTally>;

/// How moves have fared elsewhere in the tree, which predicts how they will fare here.
class MoveHistory {
public:
    /// Kept apart by whether the move leaves or enters a square in `threats`.
    MoveTally& quiet(Color side, Bitboard threats, Move move) {
        return quiet_[side][threats.contains(move.from())][move.from()][move.to()]
                     [threats.contains(move.to())];
    }
    MoveTally& noisy(const Position& position, Move move) {
        return noisy_[position.piece_on(move.from())][move.to()][to_int(position.piece_on(move.to())) / 2];
    }
    Continuation& after(Piece piece, Square to, bool was_noisy) { return after_[was_noisy][piece][to]; }
    /// Stands in where there is no earlier move.
    Continuation& after_nothing() { return after(Piece::WhitePawn, Square::A1, false); }

private:
    template <class T>
    using ByThreat = std::array<T, 2>;

    EnumTable<Color, ByThreat<EnumTable<Square, EnumTable<Square, ByThreat<MoveTally>>>>> quiet_;
    ByPieceAndSquare<std::array<MoveTally, count_of<PieceType> + 1>> noisy_;
    std::array<ByPieceAndSquare<Continuation>, 2> after_;
};

}  // namespace vancura::search
