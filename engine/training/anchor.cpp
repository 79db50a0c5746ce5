#include "training/anchor.hpp"

#include <atomic>
#include <cmath>

#include "support/interruption.hpp"
#include "support/threads.hpp"
#include "training/backpropagation.hpp"

namespace vancura::training {

void anchor(std::span<Sample> samples, const Model& teacher, double share, int threads) {
    if (share == 0) return;
    constexpr std::size_t at_once = Backpropagation::chunk_size;
    std::atomic<std::size_t> next = 0;
    run_on_available_threads(threads, [&](int) {
        Backpropagation pass(teacher.shape().width);
        for (std::size_t first = next.fetch_add(at_once); first < samples.size() && !was_interrupted();
             first = next.fetch_add(at_once)) {
            const auto chunk = samples.subspan(first, std::min(at_once, samples.size() - first));
            pass.run(teacher, chunk, nullptr);
            for (std::size_t i = 0; i < chunk.size(); ++i) {
                chunk[i].target =
                    std::lerp(chunk[i].target, sigmoid(pass.output(i)), static_cast<float>(share));
            }
        }
    });
}

}  // namespace vancura::training
