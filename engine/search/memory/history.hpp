#pragma once

#include <algorithm>
#include <cstdlib>

#include "chess/position.hpp"

namespace vancura::search {

/// A running total that saturates (history gravity): the nearer its limit, the less a bonus moves it further
/// out.
template <int Limit>
class HistoryEntry {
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

using MoveHistoryEntry = HistoryEntry<12'288>;
/// How each quiet move has fared some plies after one given move.
using ContinuationHistory = ByPieceAndSquare<MoveHistoryEntry>;

/// How moves have fared elsewhere in the tree, which predicts how they will fare here.
class alignas(64) MoveHistory {
public:
    /// Kept apart by whether the move leaves or enters a square in `threats`.
    MoveHistoryEntry& quiet(Color side, Bitboard threats, AnyMove auto move) {
        return quiet_[side][threats.contains(move.from())][threats.contains(move.to())][move.from()]
                     [move.to()];
    }
    MoveHistoryEntry& noisy(const Position& position, Move move) {
        return noisy_[position.piece_on(move.from())][move.to()][to_int(position.piece_on(move.to())) / 2];
    }
    ContinuationHistory& after(Piece piece, Square to, bool was_noisy) {
        return after_[was_noisy][piece][to];
    }
    /// Stands in where there is no earlier move.
    ContinuationHistory& after_nothing() { return after(Piece::WhitePawn, Square::A1, false); }

private:
    template <class T>
    using ByThreat = std::array<T, 2>;

    EnumTable<Color, ByThreat<ByThreat<EnumTable<Square, EnumTable<Square, MoveHistoryEntry>>>>> quiet_;
    ByPieceAndSquare<std::array<MoveHistoryEntry, count_of<PieceType> + 1>> noisy_;
    std::array<ByPieceAndSquare<ContinuationHistory>, 2> after_;
};

}  // namespace vancura::search
