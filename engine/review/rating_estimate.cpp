#include "review/rating_estimate.hpp"

#include "chess/movegen.hpp"
#include "human/winning_chance.hpp"

namespace vancura::review {

RatingEvidence RatingEvidence::of(human::Player& player, const search::Root& root, Move played) {
    constexpr int calculating_as = 2000;
    // Anyone's hand can slip.
    constexpr double least_chance = 0.001;
    RatingEvidence evidence;
    // A player's first moves are the same in game after game, and would count again each time.
    if (legal_moves(root.position()).size() < 2 || root.position().fullmove_number() <= 2) return evidence;
    const human::Deliberation deliberation = player.deliberate({root}, calculating_as, search::Control());
    // Once a game is decided, people play for safety or for fun.
    if (std::abs(human::winning_chance(deliberation.calculation.appraisals.front().best) - 50) > 36)
        return evidence;
    const auto& glances = deliberation.scene.glances;
    const auto index = std::ranges::find(glances, played, &human::Glance::move) - glances.begin();
    int rating = human::least_elo;
    for (double& likelihood : evidence.log_likelihoods_)
        likelihood = std::log(player.chances(deliberation, std::exchange(rating, rating + step))[index] +
                              least_chance);
    evidence.choices_ = 1;
    return evidence;
}

RatingEvidence& RatingEvidence::operator+=(const RatingEvidence& other) {
    std::ranges::transform(log_likelihoods_, other.log_likelihoods_, log_likelihoods_.begin(), std::plus{});
    choices_ += other.choices_;
    return *this;
}

/// By the parabola through the three nearest ratings.
double RatingEvidence::log_likelihood(double rating) const {
    const double place = (rating - human::least_elo) / step;
    const auto middle = std::clamp<std::size_t>(std::lround(place), 1, log_likelihoods_.size() - 2);
    const double x = place - static_cast<double>(middle);
    const double below = log_likelihoods_[middle - 1];
    const double at = log_likelihoods_[middle];
    const double above = log_likelihoods_[middle + 1];
    return at + x * (above - below) / 2 + x * x * (above + below - 2 * at) / 2;
}

std::optional<RatingEstimate> RatingEvidence::estimate() const {
    constexpr std::uint64_t least_choices = 8;
    constexpr double usual_rating = 1600;
    constexpr double usual_spread = 500;
    // The moves of a game are not independent, so each counts for less than one.
    constexpr double weight = 0.7;
    // An allowance for style, which no number of games averages out.
    constexpr double least_spread = 60;
    if (choices_ < least_choices) return std::nullopt;

    // Fitted on held-out games: people differ less from each other than the levels of their ratings do.
    const auto likest_level = [](int rating) { return 1525 + 0.8 * (rating - usual_rating); };

    const double peak = std::ranges::max(log_likelihoods_);
    std::vector<double> logarithms;
    for (int rating = human::least_elo; rating <= human::most_elo; rating += 10)
        logarithms.push_back(weight * (log_likelihood(likest_level(rating)) - peak) -
                             std::pow((rating - usual_rating) / usual_spread, 2) / 2);
    const double highest = std::ranges::max(logarithms);
    std::array<double, 3> moments{};
    double rating = human::least_elo;
    for (const double logarithm : logarithms) {
        for (std::size_t power = 0; power < moments.size(); ++power)
            moments[power] += std::exp(logarithm - highest) * std::pow(rating, power);
        rating += 10;
    }
    const double mean = moments[1] / moments[0];
    const double margin =
        1.645 * std::sqrt(moments[2] / moments[0] - mean * mean + least_spread * least_spread);
    const auto rounded = [](double value) {
        return std::clamp(10 * static_cast<int>(std::lround(value / 10)), human::least_elo, human::most_elo);
    };
    return RatingEstimate{rounded(mean), rounded(mean - margin), rounded(mean + margin)};
}

}  // namespace vancura::review
