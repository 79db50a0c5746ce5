#pragma once

#include <utility>
#include <vector>

namespace vancura {

/// While one exists, Ctrl-C, a request to terminate and a hang-up do not kill the process. They end standard
/// input, even for a read that the guard's thread is waiting in, and make `was_interrupted` true.
class InterruptionGuard {
public:
    InterruptionGuard();
    InterruptionGuard(const InterruptionGuard&) = delete;
    InterruptionGuard& operator=(const InterruptionGuard&) = delete;
    ~InterruptionGuard();

private:
    std::vector<std::pair<int, void (*)(int)>> former_handlers_;
};

bool was_interrupted();

}  // namespace vancura
