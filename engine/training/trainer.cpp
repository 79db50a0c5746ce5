#include "training/trainer.hpp"

#include <barrier>
#include <numeric>

#include "support/threads.hpp"
#include "training/backpropagation.hpp"
#include "training/shuffle.hpp"

namespace vancura::training {
namespace {

constexpr std::size_t chunk_size = Backpropagation::chunk_size;

/// Adds up the gradient of the samples that the shuffle puts from `first` to `last`, and returns their loss.
double learn_from(std::span<const Sample> samples, const Shuffle& shuffle, std::size_t first,
                  std::size_t last, const Model& model, Backpropagation& pass, Model& gradient,
                  const Schedule& schedule) {
    double loss = 0;
    std::array<std::size_t, chunk_size> picks{};
    std::array<Sample, chunk_size> chunk{};
    for (; first < last; first += chunk_size) {
        const std::size_t count = std::min(chunk_size, last - first);
        // Two loops, so that the reads from all over memory overlap.
        for (std::size_t i = 0; i < count; ++i) picks[i] = shuffle(first + i);
        for (std::size_t i = 0; i < count; ++i) chunk[i] = samples[picks[i]];
        loss += pass.run(model, std::span(chunk).first(count), &gradient, schedule.loss_power,
                         schedule.only_threats);
    }
    return loss;
}

}  // namespace

Result<double> train_epoch(TrainingState& state, std::span<const Sample> samples, const Schedule& schedule,
                           const EpochProgress& progress) {
    const std::uint64_t steps = schedule.steps_per_epoch(samples.size());
    const Shuffle shuffle(samples.size(), Random(schedule.seed ^ scramble(state.steps)));
    std::vector<Model> gradients(schedule.threads, Model(state.model.shape()));
    std::vector passes(schedule.threads, Backpropagation(state.model.shape().width));
    std::vector<double> losses(schedule.threads);
    const auto mean_of = [&](std::size_t done) {
        return std::accumulate(losses.begin(), losses.end(), 0.0) / static_cast<double>(done);
    };

    std::uint64_t steps_to_take = steps;
    std::barrier together(schedule.threads);
    const auto ran = run_on_threads(
        schedule.threads,
        [&](int thread) {
            Backpropagation& pass = passes[thread];
            for (std::uint64_t batch = 0; batch < steps_to_take; ++batch) {
                const std::size_t first = batch * schedule.batch_size;
                const std::size_t count = std::min(schedule.batch_size, samples.size() - first);
                const auto share_start = [&](int share) { return first + count * share / schedule.threads; };
                losses[thread] += learn_from(samples, shuffle, share_start(thread), share_start(thread + 1),
                                             state.model, pass, gradients[thread], schedule);
                together.arrive_and_wait();

                const std::uint64_t done = state.steps + batch;
                const double rate = scheduled_rate(
                    schedule.rate, static_cast<double>(done) / static_cast<double>(steps * schedule.epochs));
                apply_adamw(state, gradients,
                            {done + 1, count, rate, schedule.weight_decay, schedule.only_threats}, thread);
                if (thread == 0 && progress && !progress(first + count, mean_of(first + count)))
                    steps_to_take = batch + 1;
                together.arrive_and_wait();

                if (done % smoothing_interval != 0) continue;
                for (int slice = thread; slice < state.model.learning_slices(schedule.only_threats);
                     slice += schedule.threads)
                    smooth(state.model, slice, smoothing_share(rate, schedule.smoothing));
                together.arrive_and_wait();
            }
        },
        [&] { together.arrive_and_drop(); });
    if (!ran) return ran.error();
    state.steps += steps_to_take;
    return mean_of(std::min<std::size_t>(steps_to_take * schedule.batch_size, samples.size()));
}

double mean_loss(const Model& model, std::span<const Sample> samples, float power) {
    return Backpropagation(model.shape().width).run(model, samples, nullptr, power) /
           static_cast<double>(samples.size());
}

}  // namespace vancura::training
