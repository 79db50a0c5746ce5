#pragma once

#include "perft/leaves/influence.hpp"
#include "perft/leaves/replies.hpp"

namespace vancura::perft {

/// Our legal moves on a sibling in each lane. Inert ones, which leave them as many replies as a pass, are
/// only counted. The others are felt, and can be queued for one sibling at a time.
template <class Boards>
class SortedMoves {
public:
    VANCURA_HOT void sort(const Siblings& siblings, const BoardOf<Boards>& board, MoveQueue& queue) {
        const Influence<Boards> influence(siblings, board);
        const Threats<Boards>& threats = influence.threats();
        const Boards occupied = board.occupied();
        Sorter sorter{queue, groups_.data(), board.theirs};
        const Us us{siblings.our_king, board.ours,    board.theirs,
                    occupied,          threats.lines, threats.answers(occupied)};

        sort_pawn_moves(sorter, us.pawn_moves(board.ours & board.pawns), influence.template sensitive<Pawn>(),
                        board.theirs & board.pawns);
        for_each_piece(siblings.parent, siblings.parent.ours,
                       [&]<PieceType Type>(Square from) VANCURA_HOT_LAMBDA {
                           sorter.template sort_piece<Type>(from, us.template piece_moves<Type>(from),
                                                            influence.template sensitive<Type>());
                       });
        sorter.template sort_piece<King>(us.king, ~(threats.danger | board.ours) & king_attacks(us.king),
                                         influence.template sensitive<King>());

        Boards castling_rooks;
        for (const Castling& castling : siblings.our_castlings) {
            const Boards bars = (occupied & castling.clear) | (threats.danger & castling.safe);
            castling_rooks |= ((board.castling_rooks - threats.lines) & castling.rook).unless(bars);
        }
        castling_rooks.store(castling_rooks_);
        groups_end_ = sorter.next_group;
        sorter.inert.totals().store(inert_);
    }

    VANCURA_HOT int inert(int lane) const { return static_cast<int>(inert_[lane].bits()); }
    /// Where our double steps, inert or felt, end beside a pawn of theirs.
    VANCURA_HOT Bitboard passing_steps(int lane) const { return passing_steps_[lane]; }

    /// Gives their number.
    VANCURA_HOT int queue_felt(const Siblings& siblings, const Board& board, int lane,
                               MoveQueue& queue) const {
        std::size_t queued = 0;
        for (const Group* group = groups_.data(); group != groups_end_; ++group) {
            const auto [first, second] = group->columns;
            const std::uint64_t from = group->from.bits();
            const int pawn_step = group->pawn_step;
            for (std::uint64_t rest = group->destinations[lane].bits(); rest != 0;
                 rest &= rest - 1, ++queued) {
                const std::uint64_t to = rest & (0 - rest);
                (*first)[queued] = (*second)[queued] = Bitboard(from | to | to >> pawn_step);
            }
        }
        if (siblings.promotes) queue_promotions(lane, queue, queued);
        if (board.en_passant_victim) queue_en_passant(board, siblings.our_king, queue, queued);
        if (castling_rooks_[lane]) queue_castlings(siblings, lane, queue, queued);
        return static_cast<int>(queued);
    }

private:
    using Us = Mover<White, Boards>;
    using Stored = typename Boards::Stored;

    /// The felt moves of one piece, or of all the pawns by one step.
    struct Group {
        Stored destinations;
        std::array<MoveQueue::Column*, 2> columns;
        Bitboard from;  ///< empty for pawns
        int pawn_step;  ///< 0 for a piece
    };

    struct Sorter {
        MoveQueue& queue;
        Group* next_group;
        Boards theirs;
        Tally<Boards> inert{};

        template <PieceType Type>
        VANCURA_HOT void add_group(const Boards& felt, Bitboard from, int pawn_step) {
            felt.store(next_group->destinations);
            next_group->columns = queue.columns_of<Type>();
            next_group->from = from;
            next_group->pawn_step = pawn_step;
            next_group += felt.any();
        }

        template <PieceType Type>
        VANCURA_HOT void sort_piece(Square from, const Boards& moves, const Boards& sensitive) {
            const Bitboard square = square_lines[from].square;
            const Boards unfelt = (moves - (sensitive | theirs)).unless(sensitive & square);
            inert.add(unfelt);
            add_group<Type>(moves ^ unfelt, square, 0);
        }
    };

    static constexpr std::array<int, 3> promotion_steps{file_axis, diagonal_axis, antidiagonal_axis};

    VANCURA_HOT void sort_pawn_moves(Sorter& sorter, const PawnMoves<Boards>& moves, const Boards& sensitive,
                                     const Boards& their_pawns) {
        const Boards last_rank = Boards::all(rank_squares(7));
        const Boards unfelt_steps = moves.steps - (sensitive | sensitive << 8 | last_rank);
        const Boards unfelt_double_steps = moves.double_steps - (sensitive | sensitive << 16);
        sorter.inert.add(unfelt_steps | unfelt_double_steps);
        sorter.template add_group<Pawn>(moves.steps - (unfelt_steps | last_rank), {}, file_axis);
        sorter.template add_group<Pawn>(moves.double_steps - unfelt_double_steps, {}, 2 * file_axis);
        sorter.template add_group<Pawn>(moves.diagonal_captures - last_rank, {}, diagonal_axis);
        sorter.template add_group<Pawn>(moves.antidiagonal_captures - last_rank, {}, antidiagonal_axis);
        (moves.steps & last_rank).store(promotions_[0]);
        (moves.diagonal_captures & last_rank).store(promotions_[1]);
        (moves.antidiagonal_captures & last_rank).store(promotions_[2]);
        (moves.double_steps & beside(their_pawns)).store(passing_steps_);
    }

    VANCURA_HOT void queue_promotions(int lane, MoveQueue& queue, std::size_t& queued) const {
        for (std::size_t i = 0; i < promotion_steps.size(); ++i) {
            for (const Square to : promotions_[i][lane]) {
                for (std::size_t choice = 0; choice < 4; ++choice)
                    queue.pawns[queued + choice] = to - promotion_steps[i];
                queue.knights[queued] = to;
                queue.diagonal_sliders[queued + 1] = to;
                queue.straight_sliders[queued + 2] = to;
                queue.diagonal_sliders[queued + 3] = queue.straight_sliders[queued + 3] = to;
                queued += 4;
            }
        }
    }

    VANCURA_HOT static void queue_en_passant(const Board& board, Square king, MoveQueue& queue,
                                             std::size_t& queued) {
        const Square to = board.en_passant_victim.first() + 8;
        for (const Square from : pawn_attacks(Black, to) & board.ours & board.pawns) {
            const Bitboard change = Bitboard(from) | to;
            if (!is_safe_from_sliders(board, king, board.theirs,
                                      board.occupied() ^ change ^ board.en_passant_victim))
                continue;
            queue.taken_en_passant[queued] = board.en_passant_victim;
            queue.pawns[queued++] = change;
        }
    }

    VANCURA_HOT void queue_castlings(const Siblings& siblings, int lane, MoveQueue& queue,
                                     std::size_t& queued) const {
        for (const Castling& castling : siblings.our_castlings) {
            if (!(castling_rooks_[lane] & castling.rook)) continue;
            queue.king[queued] = castling.king_change;
            queue.straight_sliders[queued++] = castling.rook_change;
        }
    }

    static constexpr std::size_t pawn_groups = 4;

    std::array<Group, count_of<Square> + pawn_groups> groups_;
    const Group* groups_end_ = nullptr;
    std::array<Stored, promotion_steps.size()> promotions_;
    Stored inert_, passing_steps_, castling_rooks_;
};

}  // namespace vancura::perft
