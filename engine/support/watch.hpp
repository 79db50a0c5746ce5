#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "support/threads.hpp"

namespace vancura {

/// Calls `look` ten times a second from a thread of its own, while it lives. Long work writes too seldom to
/// find out for itself that nobody reads.
class Watch {
public:
    explicit Watch(std::function<void()> look);
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch();

private:
    bool ends_during_pause();

    std::mutex mutex_;
    std::condition_variable ending_;
    bool has_ended_ = false;
    Result<Thread> thread_;  ///< if there is none to be had, the work goes on unwatched
};

}  // namespace vancura
