#ifndef _WIN32

#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "support/platform.hpp"

namespace vancura {

std::vector<std::string> start_process(int argc, char** argv) {
#ifdef __linux__
    // The default follows `ulimit -s`, and is only 2 MB where that is unlimited.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{8} << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
#endif
    return {argv + std::min(argc, 1), argv + argc};
}

bool output_is_abandoned() {
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) == 1 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

bool has_address_space(std::size_t bytes) {
    void* const start = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start != MAP_FAILED && munmap(start, bytes) == 0;  // NOLINT(performance-no-int-to-ptr)
}

std::filesystem::path to_path(std::string_view name) { return name; }

std::string narrow_path(const std::filesystem::path& path) { return path.string(); }

}  // namespace vancura

#endif
