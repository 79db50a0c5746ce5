#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "support/threads.hpp"
#include "uci/output.hpp"

namespace vancura::uci {

/// While it lives, it keeps calling `stop_work` once the output has failed or `host_is_gone` says so. A long
/// search writes too seldom to find that out for itself.
class OutputWatch {
public:
    OutputWatch(const Output& output, std::function<bool()> host_is_gone, std::function<void()> stop_work);
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;
    ~OutputWatch();

private:
    bool ends_during_pause();

    std::mutex mutex_;
    std::condition_variable ending_;
    bool has_ended_ = false;
    Result<Thread> thread_;  ///< if there is none to be had, the work goes on unwatched
};

}  // namespace vancura::uci
