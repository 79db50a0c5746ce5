#pragma once

#include <span>
#include <vector>

#include "chess/position.hpp"

namespace vancura::search {

/// Enough of a position to see it come again, or to see that one move would bring it back.
struct Footprint {
    Key key;
    Bitboard occupied;
};

/// A move that was played, if `move` is one.
struct PastMove {
    Move move{};
    PieceType piece = PieceType::None;
    PieceType captured = PieceType::None;
};

/// The latest first.
using RecentMoves = std::array<PastMove, 4>;

/// The position to search, with the earlier ones of its game that could still be repeated.
class Root {
public:
    /// No repetition further back matters, because the fifty-move rule has drawn the game by then.
    static constexpr std::size_t memory = 100;

    explicit Root(const Position& start) : position_(start), skipped_(start.en_passant()) {}
    /// With the en passant square as it was written, playable or not.
    Root(const Position& start, Square skipped) : position_(start), skipped_(skipped) {}

    void play(Move move) {
        if (earlier_.size() == memory) earlier_.erase(earlier_.begin());
        earlier_.push_back({position_.key(), position_.occupied()});
        skipped_ = skipped_by(position_, move);
        std::shift_right(recent_.begin(), recent_.end(), 1);
        recent_[0] = {move, type_of(position_.piece_on(move.from())), position_.captured_by(move)};
        position_ = position_.after(move);
        if (position_.halfmove_clock() == 0) earlier_.clear();
        has_repeated_ = !earlier_.empty() && (has_repeated_ || occurrences() > 1);
    }

    const Position& position() const { return position_; }
    std::span<const Footprint> earlier() const { return earlier_; }
    const RecentMoves& recent_moves() const { return recent_; }
    /// Where the last move landed, and the square that it stepped over if it was a pawn's; or `Square::None`.
    Square last_target() const { return recent_[0].move ? recent_[0].move.to() : Square::None; }
    Square skipped_square() const { return skipped_; }
    /// Whether any position has come again since the last capture or pawn move.
    bool has_repeated() const { return has_repeated_; }

    /// How often the position has stood on the board, this time included.
    int occurrences() const {
        return 1 + static_cast<int>(std::ranges::count(earlier_, position_.key(), &Footprint::key));
    }

private:
    Position position_;
    std::vector<Footprint> earlier_;
    Square skipped_;
    RecentMoves recent_{};
    bool has_repeated_ = false;
};

}  // namespace vancura::search
