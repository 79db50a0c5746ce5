#ifndef _WIN32

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "support/child_process.hpp"
#include "support/text.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h declares it

namespace vancura {

/// A pipe that children inherit only where it is handed to them.
struct Pipe {
    int reader = -1;
    int writer = -1;

    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        if (reader >= 0) close(reader);
        if (writer >= 0) close(writer);
    }

    bool open() {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) return false;
        // Above the standard streams, in case one of ours is closed.
        reader = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        writer = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        for (const int end : ends) close(end);
        return reader >= 0 && writer >= 0;
    }
};

namespace {

/// Runs a shell command in a process group; group 0 founds a new one. Gives an error number, or 0.
int spawn_shell(pid_t& process, std::string command, pid_t group, int input, int output,
                ChildProcess::Errors errors = ChildProcess::Errors::Merged) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (errors == ChildProcess::Errors::Merged) {
        posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    } else {
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);

    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
    pid_t started = 0;
    const int error = posix_spawn(&started, "/bin/sh", &actions, &attributes, arguments.data(), environ);
    if (error == 0) process = started;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

std::string describe_end(int status) {
    // A shell reports its command's fatal signal as this much more than the signal's number.
    constexpr int shell_signal_base = 128;
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - shell_signal_base;
    if (signal <= 0 || signal >= NSIG) return "exit status " + std::to_string(WEXITSTATUS(status));
    return "signal " + std::to_string(signal) + ", " + to_lower(strsignal(signal));
}

}  // namespace

struct ChildProcess::State {
    Pipe lifeline;
    Pipe input;  ///< we keep its reading end too, so that writing to a dead child raises no signal
    Pipe output;
    pid_t keeper = 0;  ///< leads the child's process group, and kills it if the lifeline closes
    pid_t child = 0;
    std::optional<std::string> ending;
    std::string unsent;
    bool input_is_complete = false;

    ~State() {
        if (keeper == 0) return;
        kill(-keeper, SIGKILL);
        if (child != 0 && !ending) {
            kill(child, SIGKILL);  // it may have left the group
            waitpid(child, nullptr, 0);
        }
        waitpid(keeper, nullptr, 0);
    }

    bool has_ended() {
        int status = 0;
        if (!ending && waitpid(child, &status, WNOHANG) != 0) ending = describe_end(status);
        return ending.has_value();
    }

    void send() {
        const auto sent = unsent.empty() ? 0 : ::write(input.writer, unsent.data(), unsent.size());
        if (sent > 0) unsent.erase(0, static_cast<std::size_t>(sent));
        if (input_is_complete && unsent.empty() && input.writer >= 0) close(std::exchange(input.writer, -1));
    }
};

Result<ChildProcess> ChildProcess::start(const std::string& command, Errors errors) {
    const auto state = std::make_shared<State>();
    int error = state->lifeline.open() && state->input.open() && state->output.open() ? 0 : errno;
    if (error == 0) {
        error = spawn_shell(state->keeper, "exec >&- 2>&-; read -r line; kill -s KILL 0", 0,
                            state->lifeline.reader, state->output.writer);
    }
    if (error == 0) {
        error = spawn_shell(state->child, command, state->keeper, state->input.reader, state->output.writer,
                            errors);
    }
    if (error != 0) return Error{"cannot start " + quote(command) + ": " + to_lower(std::strerror(error))};
    close(std::exchange(state->output.writer, -1));
    fcntl(state->input.writer, F_SETFL, O_NONBLOCK);
    return ChildProcess(state);
}

std::string ChildProcess::command_line(std::string_view command, const std::vector<std::string>& arguments) {
    std::string line(arguments.empty() ? command : trim(command));
    for (const std::string& argument : arguments) {
        line += " '";
        for (const char c : argument) line += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
        line += '\'';
    }
    return line;
}

void ChildProcess::write(std::string_view text) {
    if (!state_->input_is_complete) state_->unsent += text;
    state_->send();
}

void ChildProcess::close_input() {
    state_->input_is_complete = true;
    state_->send();
}

std::optional<std::string> ChildProcess::read(Clock::time_point deadline) {
    // Short waits, because a grandchild can hold the pipe open after the child has died.
    constexpr int wait_milliseconds = 10;
    while (Clock::now() < deadline) {
        state_->send();
        const bool ended = state_->has_ended();
        pollfd output{state_->output.reader, POLLIN, 0};
        if (poll(&output, 1, wait_milliseconds) > 0) {
            std::array<char, 4096> buffer{};
            const auto size = ::read(output.fd, buffer.data(), buffer.size());
            if (size > 0) return std::string(buffer.data(), static_cast<std::size_t>(size));
            if (size == 0 || errno != EINTR) return std::nullopt;
        } else if (ended) {
            return std::nullopt;
        }
    }
    return "";
}

std::optional<std::string> ChildProcess::wait(Clock::time_point deadline) {
    while (!state_->has_ended() && Clock::now() < deadline) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return state_->ending;
}

}  // namespace vancura

#endif
