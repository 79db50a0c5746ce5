#pragma once

#include <string>
#include <vector>

#include "chess/position.hpp"

namespace vancura::perft {

/// A position as an engine is told of it: a FEN and the moves played since. Engines can be right about a
/// position by one path and wrong by another.
class Path {
public:
    /// `skipped` is the square that a pawn has just passed over, if any. Unlike a `Position`, a path keeps it
    /// where the capture is illegal, since that is for the engine to find out.
    Path(const Position& start, Square skipped, Variant variant);

    Path then(Move move) const;
    /// The same end, told from the FEN that stands after the first `plies` moves.
    Path without_first(std::size_t plies) const;

    const Position& start() const { return start_; }
    /// The start as its FEN gives it, with the square that a pawn has passed over.
    Setup start_setup() const;
    const Position& end() const { return end_; }
    const std::vector<Move>& moves() const { return moves_; }
    /// Chess960 if that was asked for or the castling rights need it.
    Variant variant() const { return variant_; }

    std::string start_fen() const;
    std::string end_fen() const { return without_first(moves_.size()).start_fen(); }
    std::string move_text() const;
    std::string uci_command() const;

private:
    Position start_;
    Position end_;
    Square skipped_;
    Variant variant_;
    std::vector<Move> moves_;
};

}  // namespace vancura::perft
