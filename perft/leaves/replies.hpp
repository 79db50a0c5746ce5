#pragma once

#include "perft/leaves/move_queue.hpp"
#include "perft/leaves/mover.hpp"
#include "perft/leaves/siblings.hpp"

namespace vancura::perft {

/// Counts their legal replies, but for en passant, to queued moves from one board: a move in each lane.
template <class Boards>
class ReplyCounter {
public:
    VANCURA_HOT ReplyCounter(const Siblings& siblings, const Board& board)
        : siblings_(siblings), board_(board), king_((board.kings() & board.theirs).first()) {}

    /// Takes the moves from the queue, and gives a number in each lane.
    VANCURA_HOT Boards count(MoveQueue& queue, int first) const {
        const auto moved = [&](MoveQueue::Column& column, Bitboard pieces)
                               VANCURA_HOT_LAMBDA { return MoveQueue::take<Boards>(column, first) ^ pieces; };
        const OurPieces our{moved(queue.pawns, board_.ours & board_.pawns),
                            moved(queue.knights, board_.ours & board_.knights),
                            moved(queue.diagonal_sliders, board_.ours & board_.diagonal_sliders),
                            moved(queue.straight_sliders, board_.ours & board_.straight_sliders),
                            moved(queue.king, square_lines[siblings_.our_king].square)};
        const Boards ours = our.pawns | our.knights | our.diagonal_sliders | our.straight_sliders | our.king;
        const Boards theirs = moved(queue.taken_en_passant, board_.theirs) - ours;
        const Boards occupied = ours | theirs;
        const Threats<Boards> threats = find_threats(our, occupied);
        const Them them{king_, theirs, ours, occupied, threats.lines, threats.answers(occupied)};

        Tally<Boards> tally;
        tally.add(king_moves(them, threats.danger));
        count_pawn_moves(them, tally);
        for_each_piece(board_, board_.theirs, [&]<PieceType Type>(Square from) VANCURA_HOT_LAMBDA {
            tally.add(them.template piece_moves<Type>(from));
        });
        return tally.totals();
    }

private:
    using Them = Mover<Black, Boards>;

    struct OurPieces {
        Boards pawns, knights, diagonal_sliders, straight_sliders, king;
    };

    /// Leaves out the kinds of piece that we lack, or that are too far away to matter.
    VANCURA_HOT Threats<Boards> find_threats(const OurPieces& our, const Boards& occupied) const {
        Threats<Boards> threats{
            pawn_set_attacks<White>(our.pawns), our.pawns & pawn_attacks(Black, king_), {}};
        if (siblings_.knight_range & zone_) {
            threats.danger |= knight_set_attacks(our.knights);
            threats.checkers |= our.knights & knight_attacks(king_);
        }
        if (siblings_.king_range & zone_) threats.danger |= king_set_attacks(our.king);
        if (siblings_.has_straight_sliders) {
            add_sliders<rank_axis>(threats, our.straight_sliders, occupied);
            add_sliders<file_axis>(threats, our.straight_sliders, occupied);
        }
        if (siblings_.has_diagonal_sliders) {
            add_sliders<diagonal_axis>(threats, our.diagonal_sliders, occupied);
            add_sliders<antidiagonal_axis>(threats, our.diagonal_sliders, occupied);
        }
        return threats;
    }

    template <int Axis>
    VANCURA_HOT void add_sliders(Threats<Boards>& threats, const Boards& sliders,
                                 const Boards& occupied) const {
        const SquareLines& king = square_lines[king_];
        const Boards empty = ~occupied | king.square;
        threats.template add_sliders<Axis>(king, sliders, slide<Axis>(sliders, empty),
                                           slide<-Axis>(sliders, empty), occupied);
    }

    /// A castling counts on the square of its rook, where the king cannot also step.
    VANCURA_HOT Boards king_moves(const Them& them, const Boards& danger) const {
        Boards moves = ~(danger | them.own) & king_attacks(king_);
        for (const Castling& castling : siblings_.their_castlings) {
            if (!(board_.castling_rooks & castling.rook) || (board_.theirs & castling.clear)) continue;
            const Boards bars = (them.enemies & castling.clear) | (danger & castling.safe);
            moves |= ((them.own - them.lines) & castling.rook).unless(bars);
        }
        return moves;
    }

    VANCURA_HOT void count_pawn_moves(const Them& them, Tally<Boards>& tally) const {
        const Bitboard pawns = board_.theirs & board_.pawns;
        if (!pawns) return;
        const PawnMoves<Boards> moves = them.pawn_moves(them.own & pawns);
        const Boards most = moves.steps | moves.double_steps | moves.diagonal_captures;
        tally.add(most);
        tally.add(moves.antidiagonal_captures);
        if (pawns & rank_squares(1)) {
            // Three more for each promotion: copies of the last rank.
            const Boards promotions = (most << 56 >> 8) | moves.antidiagonal_captures << 56;
            tally.add(promotions | promotions >> 16 | promotions >> 32);
        }
    }

    const Siblings& siblings_;
    const Board& board_;
    Square king_;
    Bitboard zone_ =
        king_attacks(king_) | king_ | siblings_.their_castling_paths;  ///< where our attacks may matter
};

/// Whether a capture en passant leaves the king safe from the enemy's sliders. Only the pawn that is taken
/// can have been giving any other check.
VANCURA_HOT bool is_safe_from_sliders(const Board& board, Square king, Bitboard enemies, Bitboard occupied) {
    return !(enemies & ((bishop_attacks(king, occupied) & board.diagonal_sliders) |
                        (rook_attacks(king, occupied) & board.straight_sliders)));
}

/// Their captures en passant in reply to our double steps onto these squares.
VANCURA_HOT int count_en_passant_replies(const Board& board, Bitboard double_steps) {
    int replies = 0;
    for (const Square skipped : double_steps.stepped(-8)) {
        const Square king = (board.kings() & board.theirs).first();
        for (const Square from : pawn_attacks(White, skipped) & board.theirs & board.pawns) {
            replies += is_safe_from_sliders(board, king, board.ours,
                                            board.occupied() ^ (skipped - 8) ^ from ^ skipped);
        }
    }
    return replies;
}

}  // namespace vancura::perft
