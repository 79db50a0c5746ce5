#include "support/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

#include "support/platform.hpp"

namespace vancura {
namespace {

/// Calls a job on any number of threads, and keeps the first exception for the one that waits.
class GuardedJob {
public:
    GuardedJob(const std::function<void(int)>& job, const std::function<void()>& release_others)
        : job_(job), release_others_(release_others) {}

    void operator()(int index) {
        try {
            job_(index);
        } catch (...) {
            if (!has_failed_.exchange(true)) failure_ = std::current_exception();
            if (release_others_) release_others_();
        }
    }

    void throw_any_failure() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    const std::function<void(int)>& job_;
    const std::function<void()>& release_others_;
    std::atomic<bool> has_failed_ = false;
    std::exception_ptr failure_;
};

/// Adds a thread for each index from `first` up to `count`, until one cannot be had.
template <class Job>
Result<> start_threads(std::vector<Thread>& threads, int first, int count, Job& job) {
    try {
        threads.reserve(count);
        for (int index = first; index < count; ++index) {
            auto thread = Thread::start([&job, index] { job(index); });
            if (!thread) return thread.error();
            threads.push_back(*std::move(thread));
        }
    } catch (const std::bad_alloc&) {
        return Error{"out of memory"};
    }
    return {};
}

}  // namespace

Result<Thread> Thread::start(std::function<void()> job) {
    auto join = start_system_thread(std::move(job), stack_bytes);
    if (!join) return Error{"the system has no room for another thread"};
    return Thread(std::move(join));
}

int core_count() { return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads); }

Result<> run_on_threads(int count, const std::function<void(int)>& job,
                        const std::function<void()>& release_others) try {
    GuardedJob guarded(job, release_others);
    std::promise<bool> all_started;
    const auto run_if_all_started = [&guarded, answer = all_started.get_future().share()](int index) {
        if (std::shared_future(answer).get()) guarded(index);
    };
    std::vector<Thread> threads;
    const Result<> started = start_threads(threads, 0, count, run_if_all_started);
    all_started.set_value(static_cast<bool>(started));
    threads.clear();
    if (!started) {
        const std::string wanted = count == 1 ? "a thread" : std::to_string(count) + " threads";
        return Error{"cannot start " + wanted + ": " + started.error().message};
    }
    guarded.throw_any_failure();
    return {};
} catch (const std::bad_alloc&) {
    return Error{"out of memory"};
}

void run_on_available_threads(int count, const std::function<void(int)>& job,
                              const std::function<void()>& release_others) {
    GuardedJob guarded(job, release_others);
    std::vector<Thread> threads;
    std::ignore = start_threads(threads, 1, count, guarded);
    guarded(0);
    threads.clear();
    guarded.throw_any_failure();
}

}  // namespace vancura
