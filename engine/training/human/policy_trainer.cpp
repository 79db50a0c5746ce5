#include "training/human/policy_trainer.hpp"

#include <barrier>
#include <memory>

#include "support/threads.hpp"
#include "training/human/policy_gradient.hpp"
#include "training/shuffle.hpp"

namespace vancura::training {
namespace {

using human::Policy;

void randomise(Policy& policy, Random random) {
    const auto fill = [&](auto& row, double size) {
        for (float& weight : row) weight = static_cast<float>((2 * random.fraction() - 1) * size);
    };
    std::ranges::fill(policy.weights(), 0.0F);
    for (auto& row : policy.scene) fill(row, 0.04);
    for (auto& row : policy.rating) fill(row, 0.2);
    for (auto& row : policy.move) fill(row, 0.08);
    for (auto& row : policy.second) fill(row, 0.25);
    fill(policy.output, 0.3);
}

/// One thread's share of the work.
struct PolicyDesk {
    PolicyGradient gradient;
    human::Features features;
    human::PolicyPass pass;
    Random random{0};
    double loss = 0;

    void learn(const Policy& policy, const SecondLayerColumns& columns, const Example& example) {
        // Hosts often send a position without the moves that led to it.
        features.describe(example.scene, example.speed, random.below(25) != 0);
        with_cpu(cpu_, [&]<class Cpu>(Cpu) {
            Cpu::run([&] {
                pass.run(policy, features, example.rating);
                gradient.add(policy, columns, features, pass, example.played, 0.03F, random);
            });
        });
        loss -= std::log(pass.chances[example.played]);
    }

private:
    CpuLevel cpu_ = best_cpu_level();
};

class PolicyOptimiser {
public:
    explicit PolicyOptimiser(std::size_t weights) : mean_(weights), square_(weights) {}

    /// Moves the weights from `first` to `last`, and clears their gradients. Steps count from 1.
    void step(Policy& policy, std::span<PolicyDesk> desks, std::size_t first, std::size_t last,
              std::uint64_t number, double rate, double weight_decay) {
        const auto warmed = [&](double memory) { return 1 - std::pow(memory, static_cast<double>(number)); };
        const auto size = static_cast<float>(rate * std::sqrt(warmed(square_memory)) / warmed(mean_memory));
        const auto kept = static_cast<float>(1 - rate * weight_decay);
        const auto weights = policy.weights();
        const auto sum = desks.front().gradient.sum.weights();
        with_cpu(best_cpu_level(), [&]<class Cpu>(Cpu) {
            Cpu::run([&, size, kept, first, last] {
                for (PolicyDesk& desk : desks.subspan(1)) {
                    const auto part = desk.gradient.sum.weights();
                    for (std::size_t i = first; i < last; ++i) sum[i] += std::exchange(part[i], 0.0F);
                }
                for (std::size_t i = first; i < last; ++i) {
                    // The small term keeps the averages of an unused weight from becoming denormal, which is
                    // slow.
                    const float slope = std::exchange(sum[i], 0.0F) + 1e-12F;
                    mean_[i] = mean_memory * mean_[i] + (1 - mean_memory) * slope;
                    square_[i] = square_memory * square_[i] + (1 - square_memory) * slope * slope;
                    weights[i] = weights[i] * kept - size * mean_[i] / (std::sqrt(square_[i]) + damping);
                }
            });
        });
    }

private:
    static constexpr float mean_memory = 0.9F;
    static constexpr float square_memory = 0.995F;
    /// Rare inputs would otherwise learn their few examples by heart.
    static constexpr float damping = 0.02F;

    std::vector<float> mean_;
    std::vector<float> square_;
};

}  // namespace

Result<> train_policy(Policy& policy, std::span<const Example> examples, const PolicySchedule& schedule,
                      const PolicyProgress& progress) {
    const std::uint64_t total = examples.size() * static_cast<std::uint64_t>(schedule.epochs);
    const std::uint64_t batch_size = std::clamp<std::uint64_t>(total / 2000, 32, 2048);
    const std::uint64_t steps = (total + batch_size - 1) / batch_size;
    randomise(policy, Random(schedule.seed));
    std::vector<PolicyDesk> desks(schedule.threads);
    PolicyOptimiser optimiser(policy.weights().size());
    double recent_loss = 0;

    std::barrier together(schedule.threads);
    const auto work = [&](int thread) {
        PolicyDesk& desk = desks[thread];
        desk.random = Random(schedule.seed + 1 + thread);
        const auto share_of = [&](std::uint64_t whole, int share) {
            return whole * share / schedule.threads;
        };
        for (std::uint64_t step = 0; step < steps; ++step) {
            const std::uint64_t first = step * batch_size;
            const std::uint64_t count = std::min(batch_size, total - first);
            const SecondLayerColumns columns = columns_of(policy);
            desk.loss = 0;
            for (std::uint64_t i = first + share_of(count, thread); i < first + share_of(count, thread + 1);
                 ++i) {
                const Shuffle shuffle(examples.size(), Random(schedule.seed ^ scramble(i / examples.size())));
                desk.learn(policy, columns, examples[shuffle(i % examples.size())]);
            }
            desk.gradient.finish();
            together.arrive_and_wait();

            const double done = static_cast<double>(step) / static_cast<double>(steps);
            const double rate = schedule.rate * std::min(0.05 + done / 0.02, 1.0) * (1 - done);
            const std::size_t weights = policy.weights().size();
            optimiser.step(policy, desks, share_of(weights, thread), share_of(weights, thread + 1), step + 1,
                           rate, schedule.weight_decay);
            if (thread == 0) {
                double loss = 0;
                for (const PolicyDesk& other : desks) loss += other.loss / static_cast<double>(count);
                recent_loss = std::lerp(recent_loss, loss, std::max(1 / static_cast<double>(step + 1), 0.01));
                progress(first + count, recent_loss);
            }
            together.arrive_and_wait();
        }
    };
    return run_on_threads(schedule.threads, work, [&] { together.arrive_and_drop(); });
}

}  // namespace vancura::training
