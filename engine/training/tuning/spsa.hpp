#pragma once

#include <algorithm>
#include <array>
#include <bitset>

#include "search/parameters.hpp"
#include "support/random.hpp"

// Simultaneous perturbation stochastic approximation (SPSA): two players differ from the estimate in opposite
// ways in every parameter at once, and the estimate moves toward the winner.

namespace vancura::training {

struct Tuning {
    /// Fractions are kept, so that many slight results can add up to a whole unit.
    std::array<double, search::tuned::count> estimates = [] {
        std::array<double, search::tuned::count> usual{};
        std::ranges::copy(search::tuned::usual_values, usual.begin());
        return usual;
    }();
    std::uint64_t pairs = 0;  ///< of games played so far
};

struct SpsaSettings {
    double spread = 1;  ///< how far a player is from the estimate, in a parameter's steps
    double rate = 0;    ///< how far one net win moves the estimate, as a share of that distance
    std::bitset<search::tuned::count> chosen = ~std::bitset<search::tuned::count>();
};

struct Perturbation {
    std::array<double, search::tuned::count> offsets{};
    search::tuned::Values plus{};
    search::tuned::Values minus{};
};

Perturbation perturb(const Tuning& tuning, const SpsaSettings& settings, Random& random);

/// `net_wins` is the wins less the losses of `perturbation.plus` in a pair of games.
void update(Tuning& tuning, const Perturbation& perturbation, int net_wins, const SpsaSettings& settings);

}  // namespace vancura::training
