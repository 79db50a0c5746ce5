#pragma once

#include <algorithm>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "support/text.hpp"
#include "tests/perft/stand_in/faulty_rules.hpp"

namespace vancura::test {

/// Reads a FEN and the moves after it, with the bug that is named.
class FaultyReader {
public:
    explicit FaultyReader(const std::string& bug) : bug_(bug), rules_(bug) {}

    /// An empty FEN is `startpos`.
    Board read(std::string_view fen, std::string_view move_text) {
        const Setup setup = read_fen(fen.empty() || bug_ == "ignores-fen" ? start_fen : fen);
        const auto position = Position::from_setup(setup);
        Board board = position ? Board{*position, setup.castling_rooks, setup.en_passant} : Board();

        auto moves = split_words(move_text);
        if (bug_ == "ignores-moves" || (bug_ == "ignores-moves-after-fen" && !fen.empty())) moves.clear();
        if (bug_ == "plays-first-move" && !moves.empty()) moves.resize(1);
        if (bug_ == "drops-last-move" && !moves.empty()) moves.pop_back();
        for (const std::string_view text : moves) {
            std::string word(text);
            if (bug_ == "misreads-rank" && word[3] == '5') word[3] = '1';
            if (const auto move = parse_uci_move(board.position, word)) board = play(board, *move);
        }
        return board;
    }

private:
    Setup read_fen(std::string_view fen) {
        const Setup given = *parse_setup(fen);
        Setup setup = given;
        for (const Square square : all<Square>) {
            const Piece stale = previous_.board[square];
            if (bug_ == "flips-ranks") setup.board[square] = given.board[relative(Black, square)];
            if (bug_ == "keeps-pieces" && setup.board[square] == Piece::None && type_of(stale) != King) {
                setup.board[square] = stale;
            }
        }
        if (bug_ == "ignores-side") setup.side_to_move = White;
        if (bug_ == "ignores-en-passant-field") setup.en_passant = Square::None;
        if (bug_ == "grants-no-rights" && fen != start_fen) setup.castling_rooks = {};
        if (bug_ == "grants-all-rights") setup.castling_rooks = starting_setup().castling_rooks;
        if (bug_ == "keeps-rights") setup.castling_rooks |= previous_.castling_rooks;
        if (bug_ == "keeps-en-passant" && setup.en_passant == Square::None) {
            setup.en_passant = previous_.en_passant;
        }
        return previous_ = setup;
    }

    Board play(const Board& board, Move move) const {
        if (bug_ == "always-queens" && move.is_promotion()) move = Move(move.from(), move.to(), Queen);
        if (bug_ == "castles-king-alone" && move.is_castling()) move = Move(move.from(), move.castled_king());
        if (bug_ == "leaves-captured-pawn" && move.is_en_passant()) move = Move(move.from(), move.to());
        const Board next = rules_.play(board, move);
        if (bug_ != "reads-no-double-step") return next;
        Setup setup = next.position.to_setup();
        setup.en_passant = Square::None;
        return {*Position::from_setup(setup)};
    }

    std::string bug_;
    FaultyRules rules_;
    Setup previous_;
};

}  // namespace vancura::test
