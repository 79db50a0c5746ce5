#include "support/interruption.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>
#endif

#include <atomic>
#include <cerrno>
#include <csignal>

namespace vancura {
namespace {

std::atomic<bool> interrupted = false;
#ifndef _WIN32
std::atomic<pthread_t> reading_thread;
#endif

void note_interruption(int signal_number) {
    [[maybe_unused]] const bool is_echo = interrupted.exchange(true);
#ifdef _WIN32
    // Windows ends a console's read by itself, and forgets a handler once it has run.
    std::signal(signal_number, note_interruption);
#else
    // The standard library repeats an interrupted read, so that read must find the end of a file.
    if (is_echo) return;
    const int error = errno;
    if (const int nothing = open("/dev/null", O_RDONLY); nothing > STDIN_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    if (pthread_self() != reading_thread) pthread_kill(reading_thread, signal_number);
    errno = error;
#endif
}

}  // namespace

InterruptionGuard::InterruptionGuard() {
#ifdef _WIN32
    constexpr int hang_up = SIGBREAK;
#else
    constexpr int hang_up = SIGHUP;
    reading_thread = pthread_self();
#endif
    for (const int number : {SIGINT, SIGTERM, hang_up}) {
        const auto former = std::signal(number, note_interruption);
        if (number == hang_up && former == SIG_IGN) std::signal(number, SIG_IGN);  // as nohup asks
        former_handlers_.emplace_back(number, former);
    }
}

InterruptionGuard::~InterruptionGuard() {
    // After an interruption the process is on its way out, and an echo of the signal must not kill it.
    if (interrupted) return;
    for (const auto& [number, handler] : former_handlers_) std::signal(number, handler);
}

bool was_interrupted() { return interrupted; }

}  // namespace vancura
