#pragma once

#include "search/memory/history.hpp"
#include "search/parameters.hpp"
#include "search/score.hpp"

namespace vancura::search {

using CorrectionEntry = HistoryEntry<1024>;

/// The correction history entries: how far the static evaluation has been off in positions that resemble one
/// position.
struct Correction {
    CorrectionEntry* by_pawns;
    EnumTable<Color, CorrectionEntry*> by_non_pawns;
    CorrectionEntry* by_moves;

    Score value() const {
        return (by_pawns->value() * tuned::correction_pawns +
                (by_non_pawns[White]->value() + by_non_pawns[Black]->value()) * tuned::correction_pieces +
                by_moves->value() * tuned::correction_moves) /
               512;
    }

    VANCURA_HOT void prefetch() const {
        for (const CorrectionEntry* entry : {by_pawns, by_non_pawns[White], by_non_pawns[Black], by_moves})
            __builtin_prefetch(entry);
    }

    void learn(Score error, int depth) const {
        const int bonus = std::clamp(error * depth / tuned::correction_bonus_divisor,
                                     -tuned::correction_bonus_limit, +tuned::correction_bonus_limit);
        for (CorrectionEntry* entry : {by_pawns, by_non_pawns[White], by_non_pawns[Black], by_moves})
            entry->add(bonus);
    }
};

class CorrectionHistory {
public:
    /// `recent_moves` is any number that identifies the last two moves. The keys come straight from the
    /// bitboards, so none can go stale.
    VANCURA_HOT Correction of(const Position& position, std::uint64_t recent_moves) {
        auto& histories = histories_[position.side_to_move()];
        const auto pawns = [&](Color side) { return position.pieces(side, Pawn).bits(); };
        const auto non_pawns = [&](Color side) {
            const Bitboard pieces = position.pieces(side) - position.pieces(Pawn);
            return index(pieces.bits(), (pieces & position.straight_sliders()).bits());
        };
        return {&histories[0][index(pawns(White), pawns(Black))],
                {{&histories[1][non_pawns(White)], &histories[2][non_pawns(Black)]}},
                &histories[3][index(recent_moves, 0)]};
    }

private:
    static constexpr int index_bits = 14;

    static std::size_t index(std::uint64_t a, std::uint64_t b) {
        const std::uint64_t mixed = a * scramble(1) + std::rotl(b, 32) * scramble(2);
        return ((mixed ^ (mixed >> 32)) * (scramble(3) | 1)) >> (64 - index_bits);
    }

    EnumTable<Color, std::array<std::array<CorrectionEntry, 1 << index_bits>, 4>> histories_;
};

}  // namespace vancura::search
