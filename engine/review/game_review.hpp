#pragma once

#include "game/pgn_record.hpp"
#include "review/rating_estimate.hpp"

// What a review has found.

namespace vancura::review {

enum class Mark : std::uint8_t { None, Inaccuracy, Mistake, Blunder };

/// How many players of a rating find the better move, and how many make the one that was played.
struct Company {
    int rating = 0;
    float better = 0;
    float played = 0;
};

/// Scores are the mover's, and count plies from before the move.
struct MoveReview {
    Position position = Position::start();  ///< before it
    Move move{};
    search::Score score = 0;
    Move reply{};  ///< the best answer, if there is one
    search::Variation better{};
    Company company{};  ///< only if it is marked
    RatingEvidence evidence{};

    Color mover() const { return position.side_to_move(); }
    /// In points of `human::winning_chance`.
    double loss() const;
    bool misses_mate() const;
    bool allows_mate() const;
    Mark mark() const;
};

/// How one player did, in one game or in many.
struct Performance {
    std::uint64_t games = 0;
    std::uint64_t moves = 0;
    double loss = 0;
    std::array<std::uint64_t, 4> marks{};
    RatingEvidence evidence{};

    Performance& operator+=(const Performance& other);
    /// From 0 to 100.
    int accuracy() const;
};

struct GameReview {
    PgnRecord record;
    std::vector<MoveReview> moves;

    Performance performance(Color side) const;
};

}  // namespace vancura::review
