#pragma once

#include "search/history.hpp"
#include "search/parameters.hpp"
#include "search/score.hpp"

namespace vancura::search {

using ErrorTally = Tally<1024>;

/// The tallies of how far the evaluation has been off in positions that resemble one position.
struct Correction {
    ErrorTally* by_pawns;
    EnumTable<Color, ErrorTally*> by_pieces;
    ErrorTally* by_moves;

    Score value() const {
        return (by_pawns->value() * tuned::correction_pawns +
                (by_pieces[White]->value() + by_pieces[Black]->value()) * tuned::correction_pieces +
                by_moves->value() * tuned::correction_moves) /
               512;
    }

    VANCURA_HOT void prefetch() const {
        for (const ErrorTally* tally : {by_pawns, by_pieces[White], by_pieces[Black], by_moves})
            __builtin_prefetch(tally);
    }

    void learn(Score error, int depth) const {
        const int bonus = std::clamp(error * depth / 6, -220, 220);
        for (ErrorTally* tally : {by_pawns, by_pieces[White], by_pieces[Black], by_moves}) tally->add(bonus);
    }
};

class CorrectionHistory {
public:
    /// `recent_moves` is any number that identifies the last two moves. The keys come straight from the
    /// bitboards, so none can go stale.
    VANCURA_HOT Correction of(const Position& position, std::uint64_t recent_moves) {
        auto& tables = tables_[position.side_to_move()];
        const auto pawns = [&](Color side) { return position.men(side, Pawn).bits(); };
        const auto pieces = [&](Color side) {
            const Bitboard men = position.men(side) - position.men(Pawn);
            return index(men.bits(), (men & position.straight_sliders()).bits());
        };
        return {&tables[0][index(pawns(White), pawns(Black))],
                {{&tables[1][pieces(White)], &tables[2][pieces(Black)]}},
                &tables[3][index(recent_moves, 0)]};
    }

private:
    static constexpr int index_bits = 14;

    static std::size_t index(std::uint64_t a, std::uint64_t b) {
        const std::uint64_t mixed = a * scramble(1) + std::rotl(b, 32) * scramble(2);
        return ((mixed ^ (mixed >> 32)) * (scramble(3) | 1)) >> (64 - index_bits);
    }

    EnumTable<Color, std::array<std::array<ErrorTally, 1 << index_bits>, 4>> tables_;
};

}  // namespace vancura::search
