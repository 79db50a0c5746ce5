#include "chess/move_request.hpp"

#include "chess/movegen.hpp"
#include "chess/names.hpp"

namespace vancura {
namespace {

std::string describe_piece_on(const Position& position, Square square) {
    return "the " + name(type_of(position.piece_on(square))) + " on " + name(square);
}

Square nearest(Square from, Bitboard in_line) {
    return in_line.first() > from ? in_line.first() : in_line.last();
}

Bitboard castling_rook(const Position& position, bool kingside) {
    const Color us = position.side_to_move();
    return position.castling_rooks() & position.pieces(us) &
           ray(position.king(us), {kingside ? 1 : -1, 0}, {});
}

bool asks_to_castle(const Position& position, MoveRequest request) {
    const Color us = position.side_to_move();
    const auto [from, to, promotion] = request;
    if (from != position.king(us) || !rank_squares(us, 0).contains(from) || rank_of(from) != rank_of(to)) {
        return false;
    }
    const Bitboard rook = castling_rook(position, to > from);
    const bool from_standard_squares = file_of(from) == 4 && (file_of(to) == 0 || file_of(to) == 7);
    if (position.pieces(us, Rook).contains(to)) return rook ? rook == to : from_standard_squares;
    return file_of(from) == 4 && file_distance(from, to) == 2;
}

Result<> check_pawn_path(const Position& position, Square from, Square to) {
    const Color us = position.side_to_move();
    const int advance = relative_rank(us, rank_of(to)) - relative_rank(us, rank_of(from));
    if (advance <= 0) return Error{"a pawn moves only forward"};
    if (pawn_attacks(us, from).contains(to)) {
        if (position.pieces(!us).contains(to) || to == position.en_passant()) return {};
        if (!rank_squares(us, 5).contains(to) || !position.pieces(!us, Pawn).contains(to - forward(us))) {
            return Error{"a pawn moves diagonally only to capture, and " + name(to) + " is empty"};
        }
        if (!position.en_passant_is_safe(from, to))
            return Error{"taking en passant would leave the king in check"};
        return Error{"en passant is allowed only on the move right after a pawn's double step"};
    }
    if (file_of(from) != file_of(to) || advance > 2) {
        return Error{
            "a pawn steps one square forward, or two on its first move, and captures one square diagonally"};
    }
    if (advance == 2 && !rank_squares(us, 1).contains(from)) {
        return Error{"a pawn may advance two squares only on its first move"};
    }
    if (const Bitboard blockers = (between(from, to) | to) & position.occupied()) {
        return Error{"a pawn advances only over empty squares, and " +
                     describe_piece_on(position, nearest(from, blockers)) + " is in the way"};
    }
    return {};
}

Result<> check_piece_path(const Position& position, Square from, Square to) {
    constexpr EnumTable<PieceType, const char*> how_it_moves{
        {"", "a knight moves two squares one way and one square across",
         "a bishop moves only along diagonals", "a rook moves only along ranks and files",
         "a queen moves only along ranks, files and diagonals", "the king steps only one square"}};
    const Piece piece = position.piece_on(from);
    if (!attacks_of(piece, from, {}).contains(to)) return Error{how_it_moves[type_of(piece)]};
    if (const Bitboard blockers = between(from, to) & position.occupied()) {
        return Error{"only knights jump, and " + describe_piece_on(position, nearest(from, blockers)) +
                     " is in the way"};
    }
    return {};
}

Result<> check_king_safety(const Position& position, Move move) {
    const Color us = position.side_to_move();
    const bool king_moves = move.from() == position.king(us);
    const Square taken = move.is_en_passant() ? move.en_passant_victim() : move.to();
    const Bitboard blockers = (position.occupied() - move.from() - taken) | move.to();
    const Bitboard attackers = position.attackers_to(king_moves ? move.to() : position.king(us), blockers) &
                               (position.pieces(!us) - taken);
    if (!attackers) return {};

    const std::string attacker = describe_piece_on(position, attackers.first());
    if (king_moves) return Error{"the king would be in check on " + name(move.to()) + " from " + attacker};
    if (position.checkers().contains(attackers.first()))
        return Error{"the check from " + attacker + " must be answered"};
    return Error{describe_piece_on(position, move.from()) + " is pinned to its king by " + attacker};
}

Result<> check_promotion(PieceType promotion, bool promotes) {
    if (!promotes && promotion != PieceType::None)
        return Error{"only a pawn that reaches the last rank promotes"};
    if (promotes && (promotion == Pawn || promotion == King || promotion == PieceType::None)) {
        return Error{"a pawn that reaches the last rank must become a queen, rook, bishop or knight"};
    }
    return {};
}

}  // namespace

Result<Move> resolve_castling(const Position& position, bool kingside) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const Bitboard rook = castling_rook(position, kingside);
    if (!rook) {
        return Error{name(us) + " has no right to castle " + (kingside ? "kingside" : "queenside") +
                     ": neither the king nor that rook may have moved"};
    }
    const Move move(king, rook.first(), Move::Kind::Castling);
    if (const Bitboard obstacles = castling_obstacles(position, move)) {
        return Error{"castling needs empty squares, and " +
                     describe_piece_on(position, nearest(king, obstacles)) + " is in the way"};
    }
    if (position.in_check()) return Error{"the king may not castle out of check"};
    if (const Bitboard attacked = between(king, move.castled_king()) & king_danger(position)) {
        return Error{"the king would cross " + name(nearest(king, attacked)) + ", which is attacked"};
    }
    if (!is_legal(position, move))
        return Error{"the king would castle into check on " + name(move.castled_king())};
    return move;
}

Result<Move> resolve_move(const Position& position, MoveRequest request) {
    const Color us = position.side_to_move();
    const auto [from, to, promotion] = request;
    if (position.piece_on(from) == Piece::None) return Error{"there is no piece on " + name(from)};
    if (!position.pieces(us).contains(from)) {
        return Error{"it is " + name(us) + "'s turn, and " + describe_piece_on(position, from) + " is " +
                     name(!us) + "'s"};
    }
    if (from == to) return Error{"nobody may pass"};

    const bool is_pawn = position.pieces(Pawn).contains(from);
    const bool promotes = is_pawn && back_ranks.contains(to);
    if (promotion == PieceType::None && asks_to_castle(position, request))
        return resolve_castling(position, to > from);

    if (position.pieces(us).contains(to))
        return Error{describe_piece_on(position, to) + " is " + name(us) + "'s own and cannot be captured"};
    const auto path = is_pawn ? check_pawn_path(position, from, to) : check_piece_path(position, from, to);
    if (!path) return path.error();

    const bool en_passant = is_pawn && to == position.en_passant();
    const Move move(from, to, en_passant ? Move::Kind::EnPassant : Move::Kind::Normal);
    if (const auto safe = check_king_safety(position, move); !safe) return safe.error();
    if (const auto chosen = check_promotion(promotion, promotes); !chosen) return chosen.error();
    return promotes ? Move(from, to, promotion) : move;
}

}  // namespace vancura
