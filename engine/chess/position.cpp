#include "chess/position.hpp"

#include <string>

#include "chess/names.hpp"

namespace vancura {
namespace {

Result<> check_pieces(const Position& position) {
    for (const Color color : all<Color>) {
        const int kings = position.pieces(color, King).count();
        if (kings == 0) return Error{name(color) + " has no king"};
        if (kings > 1) return Error{name(color) + " has " + std::to_string(kings) + " kings"};
    }
    if (const Bitboard stranded = position.pieces(Pawn) & back_ranks) {
        return Error{"a pawn cannot stand on " + name(stranded.first()) + ", on a back rank"};
    }
    const Color us = position.side_to_move();
    if (position.attackers_to(position.king(!us), position.occupied()) & position.pieces(us)) {
        return Error{name(!us) + " is in check with " + name(us) + " to move, and a king is never captured"};
    }
    return {};
}

/// Those of the claimed rooks that share their back rank with their king: the outermost on each wing.
Bitboard possible_castling_rooks(const Position& position, Bitboard claimed) {
    Bitboard possible;
    for (const Color color : all<Color>) {
        const Square king = position.king(color);
        const Bitboard home_rank = rank_squares(color, 0);
        const Bitboard rooks = claimed & position.pieces(color, Rook) & home_rank;
        if (!rooks || !home_rank.contains(king)) continue;
        if (rooks.first() < king) possible |= rooks.first();
        if (rooks.last() > king) possible |= rooks.last();
    }
    return possible;
}

}  // namespace

bool follows_double_step(const Position& position, Square skipped) {
    const Color them = !position.side_to_move();
    return skipped != Square::None && rank_squares(them, 2).contains(skipped) &&
           position.piece_on(skipped + forward(them)) == make_piece(them, Pawn) &&
           position.piece_on(skipped) == Piece::None &&
           position.piece_on(skipped - forward(them)) == Piece::None;
}

Result<Position> Position::from_setup(const Setup& setup) {
    Position position;
    position.board_ = setup.board;
    for (const Square square : all<Square>) {
        if (setup.board[square] != Piece::None) position.toggle(setup.board[square], square);
    }
    position.side_to_move_ = setup.side_to_move;
    if (setup.side_to_move == Black) position.key_ ^= zobrist.black_to_move;
    if (const auto checked = check_pieces(position); !checked) return checked.error();

    position.castling_rooks_ = possible_castling_rooks(position, setup.castling_rooks);
    for (const Square rook : position.castling_rooks_) position.key_ ^= zobrist.castling_rook[rook];
    if (follows_double_step(position, setup.en_passant)) position.offer_en_passant(setup.en_passant);
    position.halfmove_clock_ =
        static_cast<int>(std::clamp<std::int64_t>(setup.halfmove_clock, 0, counter_limit));
    position.fullmove_number_ =
        static_cast<int>(std::clamp<std::int64_t>(setup.fullmove_number, 1, counter_limit));
    position.find_checks_and_pins();
    return position;
}

Position Position::start() { return *from_setup(starting_setup()); }

Setup Position::to_setup() const {
    return {board_, side_to_move_, castling_rooks_, en_passant_, halfmove_clock_, fullmove_number_};
}

}  // namespace vancura
