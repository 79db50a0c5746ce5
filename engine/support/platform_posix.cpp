#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <memory>

#include "support/platform.hpp"

namespace vancura {

std::vector<std::string> start_process(int argc, char** argv) {
    // The next file to be opened would get a closed stream's number. Writes to this stand-in still fail.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
    }
    return {argv + std::min(argc, 1), argv + argc};
}

std::function<void()> start_system_thread(std::function<void()> job, std::size_t stack_bytes) {
    using Job = std::function<void()>;
    const auto thread = std::make_shared<std::pair<pthread_t, Job>>(pthread_t{}, std::move(job));
    Job join = [thread] {
        // A signal is then heard by a thread that works, and can interrupt its reading.
        sigset_t every_signal;
        sigset_t before;
        sigfillset(&every_signal);
        pthread_sigmask(SIG_BLOCK, &every_signal, &before);
        pthread_join(thread->first, nullptr);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    };
    const auto enter = [](void* work) noexcept -> void* { return (*static_cast<Job*>(work))(), nullptr; };

    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return {};
    const bool started = pthread_attr_setstacksize(&attributes, stack_bytes) == 0 &&
                         pthread_create(&thread->first, &attributes, enter, &thread->second) == 0;
    pthread_attr_destroy(&attributes);
    return started ? std::move(join) : Job();
}

bool output_is_abandoned() {
    pollfd output{STDOUT_FILENO, 0, 0};
    return poll(&output, 1, 0) == 1 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

bool has_address_space(std::size_t bytes) {
    void* const start = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start != MAP_FAILED && munmap(start, bytes) == 0;  // NOLINT(performance-no-int-to-ptr)
}

void flush_to_disk(const std::filesystem::path& path) {
    if (const int file = open(path.c_str(), O_RDONLY); file >= 0) {
        fsync(file);
        close(file);
    }
}

std::filesystem::path to_path(std::string_view name) { return name; }

std::string narrow_path(const std::filesystem::path& path) { return path.string(); }

}  // namespace vancura

#endif
