#pragma once

#include <cstddef>
#include <functional>
#include <utility>

#include "support/result.hpp"

namespace vancura {

/// The most that a user may ask for.
inline constexpr int max_threads = 1024;

/// From 1 to `max_threads`.
int core_count();

/// The one way to start a thread. `std::thread` takes the system's stack, which can be as small as 128 KB.
class Thread {
public:
    /// The deepest search takes about 2 MB when it is optimised. Only what is used takes memory.
    static constexpr std::size_t stack_bytes = std::size_t{8} << 20;

    /// An exception that leaves `job` ends the process.
    static Result<Thread> start(std::function<void()> job);

    Thread(Thread&& other) noexcept : join_(std::exchange(other.join_, nullptr)) {}
    Thread& operator=(Thread&&) = delete;
    /// Waits for the job to end.
    ~Thread() {
        if (join_) join_();
    }

private:
    explicit Thread(std::function<void()> join) : join_(std::move(join)) {}

    std::function<void()> join_;
};

/// Calls `job(index)` for each index below `count`, each on a new thread, and waits for them. Either all are
/// called or none is, so they may meet at a barrier.
///
/// If a job throws, its thread calls `release_others`, which should end any wait for it, as `arrive_and_drop`
/// does. When all have ended, `std::bad_alloc` becomes an error and any other exception is thrown again.
Result<> run_on_threads(int count, const std::function<void(int)>& job,
                        const std::function<void()>& release_others = {});

/// Calls `job(0)` on this thread, and `job(index)` on a new one for as many further indices below `count` as
/// the system has threads for. It is for work that fewer threads can do as well. Exceptions are dealt with as
/// above, but all are thrown again.
void run_on_available_threads(int count, const std::function<void(int)>& job,
                              const std::function<void()>& release_others = {});

}  // namespace vancura
