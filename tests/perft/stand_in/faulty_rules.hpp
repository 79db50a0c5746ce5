#pragma once

#include <chrono>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

#include "chess/movegen.hpp"

namespace vancura::test {

/// A position, and the state that a faulty engine may keep wrongly.
struct Board {
    Position position = Position::start();
    Bitboard rights = position.castling_rooks();
    Square skipped = Square::None;
};

[[noreturn]] inline void sleep_long() {
    std::this_thread::sleep_for(std::chrono::minutes(1));
    std::_Exit(0);
}

/// The rules of chess, with the bug that is named.
class FaultyRules {
public:
    explicit FaultyRules(std::string bug) : bug_(std::move(bug)) {}

    Board play(const Board& board, Move move) const {
        const Position& before = board.position;
        Board next{before.after(move)};
        if (before.pieces(Pawn).contains(move.from()) && rank_distance(move.from(), move.to()) == 2) {
            next.skipped = move.from() + forward(before.side_to_move());
        }
        if (bug_ == "stale-castling" || bug_ == "forgets-double-step") {
            Setup setup = next.position.to_setup();
            if (bug_ == "stale-castling") {
                // Only a move of the king clears rights.
                const Color us = before.side_to_move();
                next.rights =
                    board.rights - (move.from() == before.king(us) ? rank_squares(us, 0) : Bitboard());
                setup.castling_rooks = next.rights;
            }
            if (bug_ == "forgets-double-step") setup.en_passant = Square::None;
            next.position = *Position::from_setup(setup);
        }
        return next;
    }

    std::vector<Move> generate(const Board& board) const {
        const Position& position = board.position;
        const MoveList legal = legal_moves(position);
        std::vector<Move> moves;
        for (const Move move : legal) {
            if (bug_ == "crashes" && move.is_en_passant()) std::_Exit(3);
            if (bug_ == "hangs" && move.is_en_passant()) sleep_long();
            if (bug_ == "doubles-castling" && move.is_castling()) moves.push_back(move);
            if (!drops(position, move)) moves.push_back(move);
        }
        for (const Move move : extra_moves(board)) {
            if (!legal.contains(move)) moves.push_back(move);
        }
        return moves;
    }

    std::uint64_t count_after(const Board& board, Move move, int depth) const {
        if (depth == 0) return 1;
        if (!is_legal(board.position, move)) return 0;
        const Board next = play(board, move);
        std::uint64_t count = bug_ == "bad-unmake" && move.is_castling() ? 1 : 0;
        for (const Move reply : generate(next)) count += count_after(next, reply, depth - 1);
        return count;
    }

private:
    bool drops(const Position& position, Move move) const {
        return (bug_ == "no-en-passant" && move.is_en_passant()) ||
               (bug_ == "no-underpromotion" && move.is_promotion() && move.promotion() != Queen) ||
               (bug_ == "frozen-pins" && position.pinned().contains(move.from()));
    }

    /// Moves that the bug adds, legal or not.
    std::vector<Move> extra_moves(const Board& board) const {
        const Position& position = board.position;
        const Color us = position.side_to_move();
        std::vector<Move> moves;
        for (const Square from : position.pieces(us)) {
            const PieceType type = type_of(position.piece_on(from));
            const Move castling(position.king(us), from, Move::Kind::Castling);
            if (bug_ == "castles-through-check" && position.castling_rooks().contains(from) &&
                can_castle(position, castling, king_danger(position) & castling.castled_king())) {
                moves.push_back(castling);
            }
            if (bug_ == "reckless-en-passant" && type == Pawn && board.skipped != Square::None &&
                pawn_attacks(us, from).contains(board.skipped)) {
                moves.emplace_back(from, board.skipped, Move::Kind::EnPassant);
            }
            if (bug_ == "pinned-knights" && type == Knight && !position.in_check()) {
                for (const Square to : knight_attacks(from) - position.pieces(us))
                    moves.emplace_back(from, to);
            }
        }
        return moves;
    }

    std::string bug_;
};

}  // namespace vancura::test
