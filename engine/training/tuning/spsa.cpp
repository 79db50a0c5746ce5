#include "training/tuning/spsa.hpp"

#include <cmath>

namespace vancura::training {
namespace {

double within_range(std::size_t index, double value) {
    const search::tuned::Parameter& parameter = search::tuned::parameters[index];
    return std::clamp<double>(value, parameter.least, parameter.most);
}

}  // namespace

Perturbation perturb(const Tuning& tuning, const SpsaSettings& settings, Random& random) {
    Perturbation perturbation;
    for (std::size_t index = 0; index < search::tuned::count; ++index) {
        const double distance =
            settings.chosen[index] ? settings.spread * search::tuned::parameters[index].step : 0;
        const double offset = perturbation.offsets[index] = random.below(2) == 0 ? distance : -distance;
        // Rounding at random leaves the mean of a small whole number where its estimate is.
        const double estimate = tuning.estimates[index] + random.fraction();
        perturbation.plus[index] = static_cast<int>(within_range(index, std::floor(estimate + offset)));
        perturbation.minus[index] = static_cast<int>(within_range(index, std::floor(estimate - offset)));
    }
    return perturbation;
}

void update(Tuning& tuning, const Perturbation& perturbation, int net_wins, const SpsaSettings& settings) {
    ++tuning.pairs;
    for (std::size_t index = 0; index < search::tuned::count; ++index) {
        double& estimate = tuning.estimates[index];
        estimate = within_range(index, estimate + settings.rate * net_wins * perturbation.offsets[index]);
    }
}

}  // namespace vancura::training
