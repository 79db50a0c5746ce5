#pragma once

#include "perft/leaves/mover.hpp"
#include "perft/leaves/siblings.hpp"

namespace vancura::perft {

/// Where a quiet move of ours can change the number of their replies, for a sibling in each lane. A move that
/// neither starts nor ends on its piece's `sensitive` squares leaves them as many replies as a pass would.
/// The threats to our king come from the same slides, so they are found along the way.
template <class Boards>
class Influence {
public:
    VANCURA_HOT Influence(const Siblings& siblings, const BoardOf<Boards>& board)
        : board_(board),
          our_king_(square_lines[siblings.our_king]),
          their_king_(board.kings() & board.theirs),
          // Seeing through our king is right for its danger, and merely cautious for the rest.
          empty_(~board.occupied() | our_king_.square) {
        const Boards their_pawns = board.theirs & board.pawns;
        const Boards their_knights = board.theirs & board.knights;
        const Boards around_their_king = king_set_attacks(their_king_);
        threats_.danger =
            pawn_set_attacks<Black>(their_pawns) | knight_set_attacks(their_knights) | around_their_king;
        threats_.checkers = (their_pawns & pawn_attacks(White, siblings.our_king)) |
                            (their_knights & knight_attacks(siblings.our_king));

        zone_ = (around_their_king - board.theirs) | their_king_;
        any_piece_ = pawn_contacts(their_pawns);
        for (const Castling& castling : siblings.their_castlings) {
            const Boards open = (board.castling_rooks & castling.rook).unless(board.theirs & castling.clear);
            zone_ |= Boards::all(castling.safe).where(open);
            any_piece_ |= Boards::all(castling.clear).where(open);
        }
        if (board.straight_sliders.any()) {
            straight_ = follow<rank_axis>(board.straight_sliders) | follow<file_axis>(board.straight_sliders);
        }
        if (board.diagonal_sliders.any()) {
            diagonal_ = follow<diagonal_axis>(board.diagonal_sliders) |
                        follow<antidiagonal_axis>(board.diagonal_sliders);
        }
    }

    VANCURA_HOT const Threats<Boards>& threats() const { return threats_; }

    template <PieceType Type>
    VANCURA_HOT Boards sensitive() const {
        if constexpr (Type == Pawn) return any_piece_ | pawn_set_attacks<Black>(zone_);
        if constexpr (Type == Knight) return any_piece_ | knight_set_attacks(zone_);
        if constexpr (Type == Bishop) return any_piece_ | diagonal_;
        if constexpr (Type == Rook) return any_piece_ | straight_;
        if constexpr (Type == Queen) return any_piece_ | diagonal_ | straight_;
        if constexpr (Type == King) return any_piece_ | king_set_attacks(zone_);
    }

private:
    /// The squares where one of our pieces gives their pawns a capture or takes a step from them.
    VANCURA_HOT Boards pawn_contacts(const Boards& pawns) const {
        const Boards steps = advance<Black, file_axis>(pawns);
        const Boards double_steps =
            advance<Black, file_axis>((steps & opaque(masks).third_rank[Black]) - board_.occupied());
        return steps | double_steps | pawn_set_attacks<Black>(pawns);
    }

    /// Notes what both sides' sliders do along an axis. Gives the squares from which one of ours would attack
    /// the zone or pin a piece.
    template <int Axis>
    VANCURA_HOT Boards follow(const Boards& sliders) {
        const Boards theirs = sliders & board_.theirs;
        const Boards up = slide<Axis>(theirs, empty_);
        const Boards down = slide<-Axis>(theirs, empty_);
        threats_.template add_sliders<Axis>(our_king_, theirs, up, down, board_.occupied());
        // A piece on the last square of a slide only turns a move into a capture.
        any_piece_ |= (up & step<-Axis>(~board_.theirs)) | (down & step<Axis>(~board_.theirs));

        const Boards ours = sliders & board_.ours;
        return look_from_zone<Axis>(ours) | look_from_zone<-Axis>(ours);
    }

    template <int Step>
    VANCURA_HOT Boards look_from_zone(const Boards& our_sliders) {
        const Boards from_king = slide<Step>(their_king_, empty_);
        const Boards from_zone = slide<Step>(zone_ | (from_king & board_.theirs), empty_);
        const Boards from_sliders = slide<-Step>(our_sliders, empty_);
        const Boards behind_targets = slide<-Step>(from_sliders & board_.theirs, empty_);
        // A piece here shields the zone from a slider, or stands in the line of a pin.
        any_piece_ |= (from_zone & from_sliders) | (from_king & behind_targets);
        return from_zone;
    }

    const BoardOf<Boards>& board_;
    const SquareLines& our_king_;
    Boards their_king_, empty_;
    Threats<Boards> threats_;
    Boards zone_;  ///< where our attacks matter: their king, and the squares that it might go to or cross
    Boards any_piece_;            ///< sensitive for every kind of piece
    Boards straight_, diagonal_;  ///< sensitive for sliders of each sort
};

}  // namespace vancura::perft
