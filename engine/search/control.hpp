#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace vancura::search {

using Instant = std::chrono::steady_clock::time_point;

inline Instant now() { return std::chrono::steady_clock::now(); }

/// The handle by which other threads steer one search. It exists before the search does, so no signal is
/// too early to be heard.
class Control {
public:
    explicit Control(bool pondering = false) : pondering_(pondering) {}

    void stop() { set(stopped_, true); }
    /// The opponent played the expected move, so the clock starts.
    void ponder_hit() {
        if (pondering_) clock_start_ = now();
        set(pondering_, false);
    }
    /// For a search that had to wait for an earlier one, before it begins.
    void restart() { clock_start_ = start_ = now(); }

    bool stopped() const { return stopped_; }
    const std::atomic<bool>& stop_flag() const { return stopped_; }
    bool pondering() const { return pondering_; }
    Instant start() const { return start_; }
    Instant clock_start() const { return clock_start_; }

    /// Idles until the best move may be announced: an endless search waits to be stopped.
    void wait_for_release(bool endless) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return stopped_ || !(pondering_ || endless); });
    }

    /// Idles until the clock has run for so long, which it does not while pondering.
    void idle_for(std::chrono::nanoseconds time) const {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return stopped_ || !pondering_; });
        changed_.wait_until(lock, clock_start() + time, [&] { return stopped(); });
    }

private:
    void set(std::atomic<bool>& flag, bool value) {
        const std::lock_guard lock(mutex_);
        flag = value;
        changed_.notify_all();
    }

    std::atomic<bool> stopped_ = false;
    std::atomic<bool> pondering_;
    Instant start_ = now();
    std::atomic<Instant> clock_start_ = start_;
    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
};

}  // namespace vancura::search
