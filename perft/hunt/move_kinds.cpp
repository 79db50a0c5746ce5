#include "perft/hunt/move_kinds.hpp"

#include <algorithm>

#include "chess/coordinate_notation.hpp"
#include "chess/movegen.hpp"
#include "chess/names.hpp"

namespace vancura::perft {
namespace {

/// Moves sorted into named kinds, which may overlap.
class Kinds {
public:
    struct Kind {
        std::string name;
        std::vector<Move> moves;
    };

    void add(const std::string& name, Move move) {
        auto kind = std::ranges::find(kinds_, name, &Kind::name);
        if (kind == kinds_.end()) kind = kinds_.insert(kind, {name, {}});
        kind->moves.push_back(move);
    }

    /// Those with so many moves. Of kinds with the same moves, the one that was added first stands for all.
    std::vector<Kind> of_size(std::size_t size) const {
        std::vector<Kind> fitting;
        for (const Kind& kind : kinds_) {
            const bool is_new = std::ranges::find(fitting, kind.moves, &Kind::moves) == fitting.end();
            if (kind.moves.size() == size && is_new) fitting.push_back(kind);
        }
        return fitting;
    }

private:
    std::vector<Kind> kinds_;
};

std::string castling_name(Move move) {
    return move.to() > move.from() ? "castling kingside" : "castling queenside";
}

bool is_double_step(const Position& position, Move move) {
    return skipped_by(position, move) != Square::None;
}

/// The moves that have rules of their own.
void add_special_moves(Kinds& kinds, const Position& position) {
    for (const Move move : legal_moves(position)) {
        if (move.is_en_passant()) kinds.add("captures en passant", move);
        if (move.is_castling()) kinds.add(castling_name(move), move);
        if (move.is_castling()) kinds.add("castling", move);
        if (move.is_promotion()) {
            if (move.promotion() != Queen) kinds.add("underpromotions", move);
            kinds.add("promotions", move);
            if (position.is_capture(move)) kinds.add("promotions that capture", move);
        }
        if (is_double_step(position, move)) kinds.add("double steps of pawns", move);
    }
}

void add_ordinary_moves(Kinds& kinds, const Position& position) {
    const MoveList moves = legal_moves(position);
    for (const Move move : moves) {
        if (position.pinned().contains(move.from())) kinds.add("moves along a pin", move);
        if (position.in_check() && move.from() != position.king(position.side_to_move())) {
            kinds.add(position.is_capture(move) ? "captures of the checking piece" : "blocks of the check",
                      move);
        }
    }
    for (const Move move : moves) {
        if (move.is_castling()) continue;
        const std::string mover = name(type_of(position.piece_on(move.from())));
        if (position.is_capture(move)) kinds.add(mover + " captures", move);
        kinds.add(mover + " moves", move);
    }
}

/// Where a piece could go if its king's safety did not matter.
Bitboard pseudo_legal_reach(const Position& position, Square from) {
    const Color us = position.side_to_move();
    const Bitboard occupied = position.occupied();
    const Bitboard attacks = attacks_of(position.piece_on(from), from, occupied) - position.pieces(us);
    if (!position.pieces(Pawn).contains(from)) return attacks;
    const Bitboard step = Bitboard(from + forward(us)) - occupied;
    return (attacks & occupied) | step | ((step & rank_squares(us, 2)).stepped(forward(us)) - occupied);
}

void add_unsafe_move(Kinds& kinds, const Position& position, Move move) {
    const Color us = position.side_to_move();
    const PieceType mover = type_of(position.piece_on(move.from()));
    if (mover == King) {
        const Bitboard attackers =
            position.attackers_to(move.to(), position.occupied()) & position.pieces(!us);
        if (!attackers) kinds.add("king moves along the line of the check", move);
        if (attackers == Bitboard(position.king(!us))) kinds.add("king moves next to the other king", move);
        if (position.is_capture(move)) kinds.add("king captures of guarded pieces", move);
        kinds.add("king moves into check", move);
    } else if (position.pinned().contains(move.from())) {
        kinds.add("moves of a pinned " + name(mover), move);
        kinds.add("moves of pinned pieces", move);
    } else {
        kinds.add("moves that ignore the check", move);
    }
    kinds.add("moves that leave the king in check", move);
}

void add_unsafe_moves(Kinds& kinds, const Position& position) {
    const Color us = position.side_to_move();
    for (const Square from : position.pieces(us)) {
        for (const Square to : pseudo_legal_reach(position, from)) {
            std::vector<Move> moves{Move(from, to)};
            if (position.pieces(Pawn).contains(from) && back_ranks.contains(to)) {
                moves = {{from, to, Queen}, {from, to, Rook}, {from, to, Bishop}, {from, to, Knight}};
            }
            for (const Move move : moves) {
                if (!is_legal(position, move)) add_unsafe_move(kinds, position, move);
            }
        }
    }
}

void add_illegal_castlings(Kinds& kinds, const Position& position) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const Bitboard corners = Bitboard(relative(us, Square::A1)) | relative(us, Square::H1);
    const Bitboard rights = position.castling_rooks() & position.pieces(us);
    for (const Square rook : rights | (king == relative(us, Square::E1) ? corners : Bitboard())) {
        const Move castling(king, rook, Move::Kind::Castling);
        if (is_legal(position, castling)) continue;
        if (castling_obstacles(position, castling)) {
            if (rights.contains(rook)) kinds.add("castling with a piece in the way", castling);
        } else if (!rights.contains(rook)) {
            const bool has_rook = position.pieces(us, Rook).contains(rook);
            kinds.add(has_rook ? "castling without the right" : "castling without a rook", castling);
        } else if (position.in_check()) {
            kinds.add("castling out of check", castling);
        } else {
            const bool lands_in_check = king_danger(position).contains(castling.castled_king());
            kinds.add(lands_in_check ? "castling into check" : "castling through check", castling);
        }
    }
}

void add_illegal_pawn_moves(Kinds& kinds, const Path& path) {
    const Position& position = path.end();
    const Color us = position.side_to_move();
    const int up = forward(us);
    const Square skipped = path.without_first(path.moves().size()).start_setup().en_passant;
    for (const Square from : position.pieces(us, Pawn)) {
        for (const Square to : pawn_attacks(us, from)) {
            const Move capture(from, to, Move::Kind::EnPassant);
            if (!follows_double_step(position, to) || is_legal(position, capture)) continue;
            kinds.add(to == skipped ? "captures en passant that leave the king in check"
                                    : "captures en passant after the chance has passed",
                      capture);
        }
        if (rank_squares(us, 1).contains(from) && position.occupied().contains(from + up) &&
            !position.occupied().contains(from + 2 * up)) {
            kinds.add("double steps over a piece", Move(from, from + 2 * up));
        }
    }
}

}  // namespace

std::string kind_of(const Position& position, Move move) {
    if (move.is_castling()) return castling_name(move);
    const PieceType mover = type_of(position.piece_on(move.from()));
    std::string kind = "a " + name(mover) + (position.is_capture(move) ? " capture" : " move");
    if (is_double_step(position, move)) kind = "a pawn's double step";
    if (move.is_en_passant()) kind = "a capture en passant";
    if (move.is_promotion()) kind += " that promotes to a " + name(move.promotion());
    if (position.pinned().contains(move.from())) kind += ", along the line of its pin";
    if (position.in_check()) kind += ", which answers the check";
    return kind;
}

std::vector<std::string> explain_move_count(const Path& path, int excess) {
    std::vector<std::string> explanations;
    const auto explain = [&](const Kinds& kinds, const std::string& verb) {
        for (const auto& [name, moves] : kinds.of_size(static_cast<std::size_t>(std::abs(excess)))) {
            std::string list;
            for (const Move move : moves)
                list.append(list.empty() ? "" : " ").append(to_uci(move, path.variant()));
            explanations.push_back((verb + ' ').append(name).append(" (").append(list).append(")"));
        }
    };
    Kinds legal;
    add_special_moves(legal, path.end());
    if (excess < 0) {
        add_ordinary_moves(legal, path.end());
        explain(legal, "misses");
    } else {
        Kinds illegal;
        add_illegal_castlings(illegal, path.end());
        add_illegal_pawn_moves(illegal, path);
        add_unsafe_moves(illegal, path.end());
        explain(illegal, "allows");
        explain(legal, "doubles");
    }
    return explanations;
}

}  // namespace vancura::perft
