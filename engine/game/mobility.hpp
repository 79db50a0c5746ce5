#pragma once

#include <optional>

#include "chess/position.hpp"
#include "support/fixed_vector.hpp"

namespace vancura {

/// For every piece, a superset of the squares that it can ever stand on, whoever moves when. The method is
/// Miguel Ambrona's, from "A Practical Algorithm for Chess Unwinnability".
class Mobility {
public:
    /// Nothing where no bound holds: a pawn may promote, or castling or en passant is possible.
    static std::optional<Mobility> of(const Position& position);

    /// Whether the pieces could ever be arranged so that `winner` mates. Only "no" is a proof, and it says
    /// nothing of a mate that is already on the board.
    bool allows_mate_by(Color winner) const;

private:
    struct Range {
        Piece piece;
        Square home;
        bool takeable;
        Bitboard reach;

        /// A wall never moves and is never captured.
        bool is_wall() const { return !takeable && reach == home; }
    };

    /// What one side's pieces add up to.
    struct Army {
        Bitboard walls;
        Bitboard guarded;     ///< attacked for ever, by a wall other than the king
        Bitboard checking;    ///< attacked in one step from a piece's home
        Bitboard exposed;     ///< where a piece other than the king may stand
        Bitboard capturing;   ///< where a piece may capture
        Bitboard file_bound;  ///< the homes of pawns that never leave their file and are never captured
        Bitboard king_reach;
        Bitboard shuffling;  ///< the homes of pieces other than the king that may move

        bool king_is_wall() const { return static_cast<bool>(walls & king_reach); }
        Bitboard barred_to_enemy_king() const {
            return king_is_wall() ? guarded | king_attacks(king_reach.first()) : guarded;
        }
    };

    explicit Mobility(const Position& position);
    void survey();
    Bitboard extended_reach(const Range& range) const;
    Bitboard extended_pawn_reach(const Range& pawn) const;
    Bitboard stalemating_squares(Color mover) const;
    Bitboard discovering_squares(Color mover, Square target) const;
    bool can_block(Color loser, Bitboard flights, Bitboard busy) const;

    FixedVector<Range, count_of<Square>> ranges_;
    EnumTable<Color, Army> armies_{};
};

}  // namespace vancura
