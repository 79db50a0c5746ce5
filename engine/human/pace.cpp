#include "human/pace.hpp"

#include <cmath>
#include <numeric>

namespace vancura::human {
namespace {

using Seconds = std::chrono::duration<double>;

/// With less than this, there are too few games to tell what people do.
constexpr std::chrono::seconds least_known_clock{60};

/// Close to a normal deviate, but never beyond 3.
double bell(Random& random) {
    double sum = -3;
    for (int i = 0; i < 3; ++i) sum += 2 * random.fraction();
    return sum;
}

}  // namespace

Pace::Signs Pace::signs_of(const Scene& scene, std::span<const float> chances, float chosen,
                           const search::Clock& clock) {
    float doubt = 0;
    for (const float chance : chances) doubt -= chance * std::log(chance + 1e-9F);
    const auto move_number = static_cast<float>(scene.position.fullmove_number());
    const float book = std::max(1 - move_number / 16, 0.0F);
    const auto in_hand =
        static_cast<float>(std::log(Seconds(clock.remaining + 20 * clock.increment).count() / 600));
    return {1,
            in_hand,
            doubt,
            std::sqrt(std::max(doubt, 0.0F)),
            -std::log(chosen + 0.01F),
            book,
            book * book,
            book * in_hand,
            std::clamp(move_number / 30 - 1, 0.0F, 1.0F)};
}

search::Duration Pace::time_for(const Scene& scene, std::span<const float> chances, float chosen,
                                const search::Request& request, Random& random) const {
    constexpr search::Duration hand_takes{300};
    constexpr std::chrono::seconds never_spent{3};
    const search::Clock clock = request.limits.clock.value_or(search::Clock{std::chrono::minutes(10)});
    const search::Clock known{
        std::clamp<search::Milliseconds>(clock.remaining, least_known_clock, std::chrono::hours(2)),
        std::clamp<search::Milliseconds>(clock.increment, {}, std::chrono::minutes(1))};
    const Signs signs = signs_of(scene, chances, chosen, known);
    const double logarithm =
        std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0) + spread * bell(random);
    const search::Duration thought =
        std::max<search::Duration>(Seconds(std::exp(logarithm) - offset_seconds), hand_takes);

    const search::Duration spare =
        search::Duration(clock.remaining) - never_spent - 40 * request.move_overhead;
    const search::Duration affordable =
        std::min(spare / 8, search::TimeBudget::plan(request).hard.value_or(spare));
    return std::max(std::min(thought * std::min(spare / least_known_clock, 1.0), affordable), {});
}

}  // namespace vancura::human
