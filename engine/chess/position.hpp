#pragma once

#include <algorithm>
#include <cstdint>

#include "chess/attacks.hpp"
#include "chess/move.hpp"
#include "chess/setup.hpp"
#include "chess/zobrist.hpp"
#include "support/cpu.hpp"
#include "support/result.hpp"

namespace vancura {

/// Hears which pieces a move takes off the board and puts on it. This one compiles away.
struct NoObserver {
    void removed(Piece /*piece*/, Square /*square*/) {}
    void added(Piece /*piece*/, Square /*square*/) {}
};

/// A position that can be played from: one king a side, neither capturable, no pawn on a back rank.
/// It is a value: playing a move makes a new one.
class Position {
public:
    /// Move counters stop here, so that no game or FEN overflows them.
    static constexpr int counter_limit = 1'000'000'000;

    /// The position, or the rule that it breaks. Castling rights without their king and rook, and an
    /// en passant square where no capture is legal, are dropped.
    static Result<Position> from_setup(const Setup& setup);
    static Position start();
    Setup to_setup() const;

    Piece piece_on(Square square) const { return board_[square]; }
    Bitboard occupied() const { return by_color_[White] | by_color_[Black]; }
    Bitboard pieces(Color color) const { return by_color_[color]; }
    Bitboard pieces(PieceType type) const { return by_type_[type]; }
    Bitboard pieces(Color color, PieceType type) const { return by_color_[color] & by_type_[type]; }
    Bitboard diagonal_sliders() const { return pieces(Bishop) | pieces(Queen); }
    Bitboard straight_sliders() const { return pieces(Rook) | pieces(Queen); }
    Square king(Color color) const { return pieces(color, King).first(); }

    Color side_to_move() const { return side_to_move_; }
    /// The rooks that may still castle.
    Bitboard castling_rooks() const { return castling_rooks_; }
    /// The target of a legal en passant capture, or `Square::None`.
    Square en_passant() const { return en_passant_; }
    int halfmove_clock() const { return halfmove_clock_; }
    int fullmove_number() const { return fullmove_number_; }
    /// Covers all that makes two positions the same for repetition; the counters are not part of it.
    Key key() const { return key_; }

    Bitboard checkers() const { return checkers_; }
    bool in_check() const { return static_cast<bool>(checkers_); }
    /// The pieces of the side to move that alone shield their king from a slider.
    Bitboard pinned() const { return pinned_; }

    /// The pieces of both colours that attack a square, with sliders blocked by `blockers`.
    Bitboard attackers_to(Square square, Bitboard blockers) const;
    /// Every square that `color` attacks, with sliders blocked by `blockers`.
    Bitboard attacks_by(Color color, Bitboard blockers) const;
    /// Whether the pawn on `from` can take en passant on `target` and leave its king safe.
    bool en_passant_is_safe(Square from, Square target) const;

    /// What a legal move takes, or `PieceType::None`.
    PieceType captured_by(Move move) const {
        if (move.is_castling()) return PieceType::None;
        return move.is_en_passant() ? Pawn : type_of(piece_on(move.to()));
    }
    bool is_capture(Move move) const { return captured_by(move) != PieceType::None; }

    /// The position after a legal move.
    template <class Observer = NoObserver>
    Position after(Move move, Observer&& observer = {}) const;
    /// The same pieces with the other side to move, for the search alone: nobody may pass in a game.
    Position after_null_move() const;

    bool operator==(const Position&) const = default;

private:
    Position() = default;

    template <class Observer>
    void put(Piece piece, Square square, Observer& observer);
    template <class Observer>
    void remove(Piece piece, Square square, Observer& observer);
    void toggle(Piece piece, Square square);
    void revoke_castling(Bitboard rooks);
    void offer_en_passant(Square target);
    void pass_turn();
    void find_checks_and_pins();

    EnumTable<PieceType, Bitboard> by_type_{};
    EnumTable<Color, Bitboard> by_color_{};
    EnumTable<Square, Piece> board_{};
    Key key_{};
    Bitboard checkers_;
    Bitboard pinned_;
    Bitboard castling_rooks_;
    int halfmove_clock_ = 0;
    int fullmove_number_ = 1;
    Color side_to_move_ = White;
    Square en_passant_ = Square::None;
};

static_assert(sizeof(Position) <= 256);

/// Whether the last move could have been a pawn's double step over `skipped`.
bool follows_double_step(const Position& position, Square skipped);

/// The square that a legal move steps over if it is a pawn's double step; otherwise `Square::None`.
inline Square skipped_by(const Position& position, Move move) {
    const bool double_step =
        position.pieces(Pawn).contains(move.from()) && rank_distance(move.from(), move.to()) == 2;
    return double_step ? move.from() + forward(position.side_to_move()) : Square::None;
}

VANCURA_HOT Bitboard Position::attackers_to(Square square, Bitboard blockers) const {
    return (pawn_attacks(Black, square) & pieces(White, Pawn)) |
           (pawn_attacks(White, square) & pieces(Black, Pawn)) | (knight_attacks(square) & pieces(Knight)) |
           (king_attacks(square) & pieces(King)) | (bishop_attacks(square, blockers) & diagonal_sliders()) |
           (rook_attacks(square, blockers) & straight_sliders());
}

VANCURA_HOT Bitboard Position::attacks_by(Color color, Bitboard blockers) const {
    Bitboard attacked = pawn_set_attacks(color, pieces(color, Pawn)) | king_attacks(king(color));
    for (const Square from : pieces(color, Knight)) attacked |= knight_attacks(from);
    for (const Square from : pieces(color) & diagonal_sliders()) attacked |= bishop_attacks(from, blockers);
    for (const Square from : pieces(color) & straight_sliders()) attacked |= rook_attacks(from, blockers);
    return attacked;
}

inline bool Position::en_passant_is_safe(Square from, Square target) const {
    // Two pawns leave one rank at once, which no pin describes, so look at the board afterwards.
    const Square victim = target - forward(side_to_move_);
    const Bitboard blockers = occupied() ^ from ^ victim ^ target;
    return !(attackers_to(king(side_to_move_), blockers) & (pieces(!side_to_move_) - victim));
}

template <class Observer>
VANCURA_HOT Position Position::after(Move move, Observer&& observer) const {
    const Color us = side_to_move_;
    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = piece_on(from);
    const Piece target = piece_on(to);

    Position child = *this;
    child.remove(mover, from, observer);
    if (target != Piece::None) child.remove(target, to, observer);
    switch (move.kind()) {
        case Move::Kind::Normal: [[likely]] child.put(mover, to, observer); break;
        case Move::Kind::Promotion: child.put(make_piece(us, move.promotion()), to, observer); break;
        case Move::Kind::EnPassant:
            child.remove(make_piece(!us, Pawn), move.en_passant_victim(), observer);
            child.put(mover, to, observer);
            break;
        case Move::Kind::Castling:
            child.put(mover, move.castled_king(), observer);
            child.put(target, move.castled_rook(), observer);
            break;
    }
    if (castling_rooks_) {
        child.revoke_castling((type_of(mover) == King ? rank_squares(us, 0) : Bitboard(from)) | to);
    }
    child.pass_turn();
    if (type_of(mover) == Pawn || pieces(!us).contains(to)) child.halfmove_clock_ = 0;
    if (type_of(mover) == Pawn && to == from + 2 * forward(us)) child.offer_en_passant(from + forward(us));
    return child;
}

VANCURA_HOT Position Position::after_null_move() const {
    assert(!in_check());
    Position child = *this;
    child.pass_turn();
    return child;
}

template <class Observer>
void Position::put(Piece piece, Square square, Observer& observer) {
    toggle(piece, square);
    board_[square] = piece;
    observer.added(piece, square);
}

template <class Observer>
void Position::remove(Piece piece, Square square, Observer& observer) {
    toggle(piece, square);
    board_[square] = Piece::None;
    observer.removed(piece, square);
}

inline void Position::toggle(Piece piece, Square square) {
    by_type_[type_of(piece)] ^= square;
    by_color_[color_of(piece)] ^= square;
    key_ ^= zobrist.piece[piece][square];
}

inline void Position::revoke_castling(Bitboard rooks) {
    for (const Square rook : castling_rooks_& rooks) key_ ^= zobrist.castling_rook[rook];
    castling_rooks_ -= rooks;
}

/// Records the square only if a capture there is legal, so that equal positions get equal keys.
VANCURA_HOT void Position::offer_en_passant(Square target) {
    for (const Square from : pawn_attacks(!side_to_move_, target) & pieces(side_to_move_, Pawn)) {
        if (!en_passant_is_safe(from, target)) continue;
        en_passant_ = target;
        key_ ^= zobrist.en_passant[target];
        return;
    }
}

VANCURA_HOT void Position::pass_turn() {
    if (en_passant_ != Square::None) key_ ^= zobrist.en_passant[en_passant_];
    en_passant_ = Square::None;
    halfmove_clock_ = std::min(halfmove_clock_ + 1, +counter_limit);
    fullmove_number_ = std::min(fullmove_number_ + to_int(side_to_move_), +counter_limit);
    side_to_move_ = !side_to_move_;
    key_ ^= zobrist.black_to_move;
    find_checks_and_pins();
}

VANCURA_HOT void Position::find_checks_and_pins() {
    const Color us = side_to_move_;
    const Square our_king = king(us);
    Bitboard checkers =
        (pawn_attacks(us, our_king) & pieces(Pawn)) | (knight_attacks(our_king) & pieces(Knight));
    Bitboard shields;
    const Bitboard aimed_sliders =
        (diagonals_from(our_king) & diagonal_sliders()) | (straights_from(our_king) & straight_sliders());
    for (const Square slider : aimed_sliders& pieces(!us)) {
        const Bitboard in_the_way = between(our_king, slider) & occupied();
        checkers |= in_the_way ? Bitboard() : Bitboard(slider);
        shields |= in_the_way.has_several() ? Bitboard() : in_the_way;
    }
    checkers_ = checkers & pieces(!us);
    pinned_ = shields & pieces(us);
}

}  // namespace vancura
