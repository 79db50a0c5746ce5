#include "search/handicap.hpp"

#include <cmath>

#include "search/tree/endgame.hpp"

namespace vancura::search {
namespace {

struct Level {
    int elo;
    double nodes;
    double noise;
    double blindness;
};

// Fitted with scripts/calibrate.
constexpr std::array<Level, 8> levels{{
    {600, 24, 320, 340},
    {1000, 92, 261, 164},
    {1400, 238, 212, 78},
    {1700, 514, 177, 33.6},
    {1800, 640, 167, 22.6},
    {2200, 975, 127, 14.1},
    {2600, 1650, 87, 8.7},
    {3000, 5600, 30, 1.7},
}};

/// From here up a player knows the basic mates, and misses no recapture, loose queen or check of their own.
constexpr int club_elo = 1200;

/// How easily a move is missed, in percent of an ordinary one.
int obscurity(const Position& position, Move move, Square last_target) {
    const Color us = position.side_to_move();
    const bool backward = relative_rank(us, rank_of(move.to())) < relative_rank(us, rank_of(move.from()));
    int percent = 60 + 20 * distance(move.from(), move.to());
    if (backward) percent += percent / 2;
    if (!position.is_capture(move)) return percent;
    // The eye goes to captures, and most to a queen, to what a pawn can take and to the piece that just
    // moved.
    if (position.captured_by(move) == Queen) percent /= 2;
    if (position.pieces(Pawn).contains(move.from())) percent /= 2;
    return move.to() == last_target ? percent / 6 : percent * 2 / 3;
}

/// Even beginners have been told how to open, so judgement is at its shakiest only from the middlegame on.
double unfamiliarity(const Position& position) {
    const bool is_opening = position.occupied().count() >= 26;
    return is_opening ? std::min(0.2 + position.fullmove_number() / 16.0, 1.0) : 1.0;
}

}  // namespace

Handicap Handicap::at(int elo, const Position& position, std::uint64_t seed) {
    elo = std::clamp(elo, least_elo, most_elo);
    const auto* const above =
        std::ranges::lower_bound(levels.begin() + 1, levels.end(), elo, {}, &Level::elo);
    const Level& below = above[-1];
    const double share = static_cast<double>(elo - below.elo) / (above->elo - below.elo);
    const auto between = [&](double Level::*field) { return std::lerp(below.*field, above->*field, share); };

    Handicap handicap{
        static_cast<std::uint64_t>(std::lround(below.nodes * std::pow(above->nodes / below.nodes, share))),
        static_cast<Score>(between(&Level::noise) * unfamiliarity(position)),
        static_cast<int>(between(&Level::blindness)), elo >= club_elo,
        scramble(seed ^ bits_of(position.key()))};
    const bool hunts_bare_king = !position.pieces(!position.side_to_move()).has_several();
    if (hunts_bare_king && elo >= club_elo) return {.nodes = std::max<std::uint64_t>(handicap.nodes, 6000)};
    return handicap;
}

VANCURA_COLD Score Handicap::misjudgement(const Position& position) const {
    Random random(seed ^ bits_of(position.key()));
    const Score over = random.below(noise + 1);
    return over - random.below(noise + 1);
}

VANCURA_COLD bool Handicap::overlooks(const Position& position, Move move, Square last_target,
                                      int ply) const {
    if (position.in_check()) return false;
    if (ply == 0 && sees_the_obvious &&
        (move.to() == last_target || position.captured_by(move) == Queen ||
         position.after(move).in_check())) {
        return false;
    }
    const int chance = blindness * obscurity(position, move, last_target) * (2 + ply) / 300;
    return Random(seed + move.bits()).below(1000) < std::min(chance, 900);
}

}  // namespace vancura::search
