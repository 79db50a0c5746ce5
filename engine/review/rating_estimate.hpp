#pragma once

#include "human/player.hpp"

namespace vancura::review {

/// The rating that some moves look like, and the interval that holds the player's own nine times in ten.
struct RatingEstimate {
    int rating;
    int least;
    int most;
};

/// How likely some moves are from a player of each rating.
class RatingEvidence {
public:
    /// Of one move.
    static RatingEvidence of(human::Player& player, const search::Root& root, Move played);

    RatingEvidence& operator+=(const RatingEvidence& other);
    /// Nothing if there have been too few choices to tell.
    std::optional<RatingEstimate> estimate() const;

private:
    static constexpr int step = 200;

    double log_likelihood(double rating) const;

    std::array<double, (human::most_elo - human::least_elo) / step + 1> log_likelihoods_{};
    std::uint64_t choices_ = 0;
};

}  // namespace vancura::review
