#include "training/consolidation.hpp"

#include <cmath>

#include "support/interruption.hpp"
#include "training/anchor.hpp"
#include "training/growth.hpp"
#include "training/training_progress.hpp"

namespace vancura::training {
namespace {

/// An epoch has a few thousand steps, so fewer samples make smaller batches, which call for a lower rate.
/// So do anchored targets, which leave only the `new_share` of a label to be learnt, and are smooth already.
Schedule hot_schedule(std::size_t samples, double new_share, const Recipe& recipe,
                      const Consolidation& plan) {
    constexpr std::size_t largest_batch = 32'768;
    const std::size_t batch_size = std::clamp<std::size_t>(samples / 2048, 64, largest_batch);
    return {.epochs = plan.epochs,
            .batch_size = batch_size,
            .rate = 0.009 * new_share * std::sqrt(static_cast<double>(batch_size) / largest_batch),
            .weight_decay = 0.04 * new_share * new_share,
            .smoothing = 0.1 * new_share * new_share,
            .seed = plan.seed,
            .threads = plan.threads,
            .loss_power = recipe.loss_power};
}

/// After a signal, whatever it returns is unfinished.
Result<std::optional<nnue::Weights>> retrain(const nnue::Weights& weights, const GameArchive& archive,
                                             const Recipe& recipe, const Consolidation& plan,
                                             std::ostream& log) {
    const std::optional<nnue::Weights> nothing;
    const Census kept =
        Census::take(archive.files(), recipe.labelling, recipe.held_out_percent, plan.threads);
    if (was_interrupted()) return nothing;
    for (const Error& damage : kept.damage) report_damage(damage, log);
    // Too few positions leave parts of the game where nothing holds the network in place.
    if (const std::uint64_t needed = experience_of(weights) / 20; kept.positions < needed) {
        log << "not consolidating: the work folder holds " << kept.positions << " positions, and " << needed
            << ", a twentieth of the network's experience, are needed\n";
        return nothing;
    }
    const auto data = Dataset::load(kept, plan.threads);
    if (!data) return data.error();
    auto model = grow(weights, {}, plan.seed);
    if (!model) return model.error();

    // At such a rate the network forgets whatever the targets do not teach.
    const double new_share = std::min(
        2 * static_cast<double>(kept.positions) / static_cast<double>(experience_of(weights) + 1), 1.0);
    anchor(data->training, *model, 1 - new_share, plan.threads);
    TrainingState state(*std::move(model));
    const Schedule schedule = hot_schedule(data->training.size(), new_share, recipe, plan);
    log << "consolidating on " << data->training.size() << " positions"
        << (new_share < 1 ? ", anchored to the network\n" : "\n");
    const auto trained = train_in_view(state, *data, schedule, log, [] { return Result<>{}; });
    if (!trained) return trained.error();
    nnue::Weights consolidated = state.model.quantise();
    consolidated.experience = weights.experience;
    return std::optional(std::move(consolidated));
}

}  // namespace

Result<std::optional<nnue::Weights>> consolidate(const nnue::Weights& weights, const GameArchive& archive,
                                                 const Recipe& recipe, const Consolidation& plan,
                                                 std::ostream& log) {
    auto retrained = retrain(weights, archive, recipe, plan, log);
    if (!was_interrupted()) return retrained;
    log << "consolidation was interrupted, so the network stays as it was before\n";
    return std::optional<nnue::Weights>();
}

}  // namespace vancura::training
