#include "uci/output_watch.hpp"

#include <chrono>

namespace vancura::uci {

OutputWatch::OutputWatch(const Output& output, std::function<bool()> host_is_gone,
                         std::function<void()> stop_work)
    : thread_(Thread::start([this, &output, is_gone = std::move(host_is_gone), stop = std::move(stop_work)] {
          while (!ends_during_pause()) {
              if (output.has_failed() || (is_gone && is_gone())) stop();
          }
      })) {}

OutputWatch::~OutputWatch() {
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
    ending_.notify_one();
}

bool OutputWatch::ends_during_pause() {
    std::unique_lock lock(mutex_);
    return ending_.wait_for(lock, std::chrono::milliseconds(100), [&] { return has_ended_; });
}

}  // namespace vancura::uci
