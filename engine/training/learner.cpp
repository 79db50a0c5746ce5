#include "training/learner.hpp"

#include <cmath>
#include <utility>

namespace vancura::training {
namespace {

/// The more a network has seen, the less each new game should move it.
struct Stride {
    explicit Stride(const Recipe& recipe, std::uint64_t experience) {
        constexpr double tuned_at = 30e6;
        const double youth = std::sqrt(tuned_at / (static_cast<double>(experience) + 1));
        batch_size = recipe.batch_size.value_or(static_cast<int>(std::clamp(4096 / youth, 256.0, 16384.0)));
        rate = recipe.rate.value_or(std::min(0.00025 * youth, 0.0005));
        smoothing = recipe.smoothing.value_or(std::min(0.05 * youth, 0.1));
        // A young network improves so fast that its past is worth little.
        lifelong_reach = static_cast<double>(experience) / std::clamp(2 * youth, 2.0, 8.0);
        recent_reach = std::min(lifelong_reach, 2e6);
    }

    std::size_t batch_size;
    double rate;
    double smoothing;
    /// How many positions back the two averages reach.
    double lifelong_reach;
    double recent_reach;
};

}  // namespace

void Learner::RecentMean::add(double more, std::size_t samples) {
    const double kept = std::exp(static_cast<double>(samples) / -1e6);
    sum = sum * kept + more;
    count = count * kept + static_cast<double>(samples);
}

Learner::Learner(Model start, std::uint64_t experience, Window window, const Recipe& recipe)
    : recipe_(recipe),
      state_(start),
      recent_(start),
      lifelong_(std::move(start)),
      window_(std::move(window)),
      experience_(experience),
      averaged_experience_(experience) {}

bool Learner::is_held_out(const GameRecord& game) const {
    return recipe_.held_out_percent != 0 && training::is_held_out(encode(game), recipe_.held_out_percent);
}

void Learner::recall(const GameRecord& game) {
    if (is_held_out(game)) return;
    const std::lock_guard lock(mutex_);
    for (const Sample& sample : samples_of(game, recipe_.labelling)) window_.recall(sample);
}

void Learner::learn(const GameRecord& game, Desk& desk) {
    const std::vector<Sample> samples = samples_of(game, recipe_.labelling);
    const bool held_out = is_held_out(game);
    {
        const std::lock_guard lock(mutex_);
        experience_ += game.moves.size();
        if (held_out)
            return validation_loss_.add(desk.pass_.run(lifelong_, samples, nullptr, recipe_.loss_power),
                                        samples.size());
        for (const Sample& sample : samples) window_.add(sample);
        samples_due_ += samples.size() * recipe_.epochs;
    }
    while (take_batch(desk))
        apply(desk, desk.pass_.run(desk.model_, desk.batch_, &desk.gradient_, recipe_.loss_power));
}

bool Learner::take_batch(Desk& desk) {
    const std::lock_guard lock(mutex_);
    const std::size_t size = Stride(recipe_, experience_).batch_size;
    if (samples_due_ < size) return false;
    samples_due_ -= size;
    desk.batch_.resize(size);
    window_.draw(desk.batch_);
    desk.model_ = state_.model;
    return true;
}

void Learner::apply(Desk& desk, double loss) {
    // AdamW's first steps are all of full size, however slight the gradient.
    constexpr double warm_up_steps = 100;
    const std::lock_guard lock(mutex_);
    training_loss_.add(loss, desk.batch_.size());
    const Stride stride(recipe_, experience_);
    const double rate = stride.rate * std::min(static_cast<double>(++state_.steps) / warm_up_steps, 1.0);
    apply_adamw(state_, {&desk.gradient_, 1}, {state_.steps, desk.batch_.size(), rate, recipe_.weight_decay},
                0);
    if (state_.steps % smoothing_interval != 0) return;
    for (int slice = 0; slice < state_.model.slices(); ++slice)
        smooth(state_.model, slice, smoothing_share(rate, stride.smoothing));

    const auto passed = static_cast<double>(experience_ - std::exchange(averaged_experience_, experience_));
    const auto share = [&](double reach) { return static_cast<float>(-std::expm1(-passed / reach)); };
    recent_.approach(state_.model, share(stride.recent_reach));
    lifelong_.approach(state_.model, share(stride.lifelong_reach));
}

nnue::Weights Learner::quantised(const Model& average) const {
    std::unique_lock lock(mutex_);
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): it is read after the lock is released
    const Model copy = average;
    const std::uint64_t experience = experience_;
    lock.unlock();
    nnue::Weights weights = copy.quantise();
    weights.experience = experience;
    return weights;
}

Learner::Losses Learner::losses() const {
    const std::lock_guard lock(mutex_);
    return {training_loss_.value(), validation_loss_.value()};
}

}  // namespace vancura::training
