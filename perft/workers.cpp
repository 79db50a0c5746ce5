#include "perft/workers.hpp"

#include <algorithm>
#include <atomic>

#include "support/threads.hpp"

namespace vancura::perft {

void share_work(std::size_t tasks, int threads, const Progress& progress,
                const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](int thread) {
        for (std::size_t task = next++; task < tasks; task = next++) {
            if (thread == 0 && progress) progress(static_cast<double>(task) / static_cast<double>(tasks));
            work(task);
        }
    };
    const std::size_t wanted = std::min<std::size_t>(threads, tasks / tasks_per_thread);
    run_on_available_threads(static_cast<int>(wanted), drain, [&] { next = tasks; });
    if (progress) progress(1);
}

}  // namespace vancura::perft
