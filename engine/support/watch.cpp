#include "support/watch.hpp"

#include <chrono>

namespace vancura {

Watch::Watch(std::function<void()> look)
    : thread_(Thread::start([this, look = std::move(look)] {
          while (!ends_during_pause()) look();
      })) {}

Watch::~Watch() {
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
    ending_.notify_one();
}

bool Watch::ends_during_pause() {
    std::unique_lock lock(mutex_);
    return ending_.wait_for(lock, std::chrono::milliseconds(100), [&] { return has_ended_; });
}

}  // namespace vancura
