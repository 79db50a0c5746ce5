#pragma once

#include "chess/movegen.hpp"
#include "search/tree/exchange.hpp"
#include "search/tree/node.hpp"
#include "search/tree/ranked_moves.hpp"

namespace vancura::search {

/// The squares from which each kind of piece would check the other king.
VANCURA_HOT EnumTable<PieceType, Bitboard> checking_squares(const Position& position) {
    const Color them = !position.side_to_move();
    const Square king = position.king(them);
    const Bitboard diagonal = bishop_attacks(king, position.occupied());
    const Bitboard straight = rook_attacks(king, position.occupied());
    return {{pawn_attacks(them, king), knight_attacks(king), diagonal, straight, diagonal | straight, {}}};
}

/// How a quiet move has fared in general and after the last two moves.
VANCURA_HOT int quiet_history(MoveHistory& history, const Node& node, AnyMove auto move) {
    const Piece piece = node.position.piece_on(move.from());
    return history.quiet(node.position.side_to_move(), node.threats, move).value() +
           (*node.frame[-1].continuation)[piece][move.to()].value() +
           (*node.frame[-2].continuation)[piece][move.to()].value();
}

/// Yields a node's legal moves, likeliest first. It works in stages, since an early move often ends the
/// node: the TT's move, noisy moves that hold their material, the killer, quiet moves, the rest.
template <class Cpu>
class MovePicker {
public:
    /// Noisy moves that do not reach `threshold` in the exchange count as losing. The picker
    /// prefetches each move's entry in `tt` a move or more ahead, because memory takes about as long to
    /// answer as a node takes to search.
    MovePicker(const Node& node, MoveHistory& history, const TranspositionTable& tt,
               std::optional<int> threshold = std::nullopt)
        : node_(node), history_(history), tt_(tt), threshold_(threshold), tt_move_(node.tt_entry.move) {}

    void skip_quiet_moves() { wants_quiet_ = false; }
    void skip_losing_moves() { wants_losing_ = false; }
    bool among_quiet_moves() const { return stage_ == Stage::Quiet; }
    bool among_losing_moves() const { return stage_ == Stage::Losing; }

    /// `Move{}` when none is left.
    VANCURA_HOT Move next() {
        const Position& position = node_.position;
        switch (stage_) {
            case Stage::TTMove:
                stage_ = Stage::RankNoisy;
                if (tt_move_ && (wants_quiet_ || is_noisy(position, tt_move_)) &&
                    is_legal(position, tt_move_)) {
                    return tt_move_;
                }
                [[fallthrough]];
            case Stage::RankNoisy:
                if (wants_quiet_) prefetch_for_quiet_moves();
                Cpu::run([this] { rank_noisy(); });
                stage_ = Stage::Noisy;
                [[fallthrough]];
            case Stage::Noisy:
                while (!ranked_.empty()) {
                    const Move move = ranked_.take_best();
                    if (move == tt_move_) continue;
                    if (holds_material(move)) return move;
                    losing_.push_back(move);
                }
                stage_ = Stage::RankQuiet;
                killer_ = node_.frame->killer;
                if (wants_quiet_ && killer_ && killer_ != tt_move_ && !is_noisy(position, killer_) &&
                    is_legal(position, killer_)) {
                    return killer_;
                }
                [[fallthrough]];
            case Stage::RankQuiet:
                if (wants_quiet_) Cpu::run([this] { rank_quiet(); });
                stage_ = Stage::Quiet;
                [[fallthrough]];
            case Stage::Quiet:
                while (wants_quiet_ && !ranked_.empty()) {
                    const Move move = ranked_.take_best();
                    tt_.prefetch(position, ranked_.best());
                    if (move != tt_move_ && move != killer_) return move;
                }
                stage_ = Stage::Losing;
                [[fallthrough]];
            case Stage::Losing: break;
        }
        return wants_losing_ && losing_given_ < losing_.size() ? losing_[losing_given_++] : Move{};
    }

private:
    enum class Stage : std::uint8_t { TTMove, RankNoisy, Noisy, RankQuiet, Quiet, Losing };

    VANCURA_HOT int noisy_score(Move move) const {
        return immediate_gain(node_.position, move) * tuned::capture_order_victim +
               history_.noisy(node_.position, move).value();
    }

    /// A capture with a good record is allowed a small loss.
    VANCURA_HOT bool holds_material(Move move) const {
        return see_reaches(node_.position, move,
                           threshold_.value_or(-noisy_score(move) / tuned::good_capture_divisor));
    }

    /// The history of the last move is new to each node, and so is seldom in the cache.
    VANCURA_HOT void prefetch_for_quiet_moves() const {
        tt_.prefetch(node_.position, node_.frame->killer);
        for (const PieceType type : all<PieceType>) {
            const auto& row =
                (*node_.frame[-1].continuation)[make_piece(node_.position.side_to_move(), type)];
            for (const Square to : {Square::A1, Square::A5}) __builtin_prefetch(&row[to]);
        }
    }

    VANCURA_HOT void rank_noisy() {
        ranked_.fill([&](auto add) VANCURA_HOT_LAMBDA {
            generate_moves<MoveSet::Noisy>(node_.position, node_.threats, [&](Move move) VANCURA_HOT_LAMBDA {
                tt_.prefetch(node_.position, move);
                add(move, noisy_score(move));
            });
        });
    }

    VANCURA_HOT void rank_quiet() {
        const Position& position = node_.position;
        const Color them = !position.side_to_move();
        const auto checks = checking_squares(position);
        // Where each kind of piece is attacked by a cheaper one.
        const Bitboard by_pawns = pawn_set_attacks(them, position.pieces(them, Pawn));
        Bitboard by_minors = by_pawns;
        for (const Square from : position.pieces(them, Knight)) by_minors |= knight_attacks(from);
        for (const Square from : position.pieces(them, Bishop)) {
            by_minors |= bishop_attacks(from, position.occupied());
        }
        const EnumTable<PieceType, Bitboard> harried{{{{}, by_pawns, by_pawns, by_minors, by_minors, {}}}};

        const auto score = [&](AnyMove auto move) VANCURA_HOT_LAMBDA {
            const Piece piece = position.piece_on(move.from());
            const PieceType type = type_of(piece);
            const int escapes = harried[type].contains(move.from()) - harried[type].contains(move.to());
            return quiet_history(history_, node_, move) +
                   (*node_.frame[-4].continuation)[piece][move.to()].value() *
                       tuned::far_continuation_sixteenths / 16 +
                   (checks[type] - node_.threats).contains(move.to()) * tuned::check_order_bonus +
                   escapes * tuned::threat_order_bonus;
        };
        ranked_.fill([&](auto add) VANCURA_HOT_LAMBDA {
            generate_moves<MoveSet::Quiet>(position, node_.threats,
                                           [&](AnyMove auto move)
                                               VANCURA_HOT_LAMBDA { add(move, score(move)); });
        });
        if (!ranked_.empty()) tt_.prefetch(position, ranked_.best());
    }

    const Node& node_;
    MoveHistory& history_;
    const TranspositionTable& tt_;
    std::optional<int> threshold_;
    Move tt_move_;
    Move killer_{};
    Stage stage_ = Stage::TTMove;
    bool wants_quiet_ = true;
    bool wants_losing_ = true;
    std::size_t losing_given_ = 0;
    RankedMoves ranked_;
    MoveList losing_;
};

}  // namespace vancura::search
