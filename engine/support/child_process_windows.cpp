#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <system_error>
#include <utility>

#include "support/child_process.hpp"
#include "support/text.hpp"

namespace vancura {

struct Handle {
    HANDLE value = nullptr;

    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() {
        if (value != nullptr) CloseHandle(value);
    }
};

namespace {

constexpr DWORD chunk_size = 4096;

bool open_pipe(Handle& reader, Handle& writer, Handle& childs_end) {
    constexpr DWORD pipe_size = 16 * chunk_size;
    return CreatePipe(&reader.value, &writer.value, nullptr, pipe_size) &&
           SetHandleInformation(childs_end.value, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

/// A job whose processes die with its last handle, which the system closes however this program ends.
bool open_job(Handle& job) {
    job.value = CreateJobObjectA(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    return job.value != nullptr &&
           SetInformationJobObject(job.value, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
}

bool open_null_device(Handle& device) {
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE opened =
        CreateFileA("NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, nullptr);
    if (opened != INVALID_HANDLE_VALUE) device.value = opened;
    return device.value != nullptr;
}

/// The argument in the quotes that a program's runtime takes off: backslashes double before a quote.
std::string quoted_for_program(const std::string& argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : argument) {
        if (c == '"') text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

}  // namespace

struct ChildProcess::State {
    Handle job, process, input, output;
    std::string unsent;
    bool input_is_complete = false;

    bool has_ended(DWORD wait_milliseconds) const {
        return WaitForSingleObject(process.value, wait_milliseconds) != WAIT_TIMEOUT;
    }

    void send() {
        DWORD sent = 0;
        const auto size = static_cast<DWORD>(std::min<std::size_t>(unsent.size(), chunk_size));
        if (size > 0 && WriteFile(input.value, unsent.data(), size, &sent, nullptr)) unsent.erase(0, sent);
        if (input_is_complete && unsent.empty() && input.value != nullptr) {
            CloseHandle(std::exchange(input.value, nullptr));
        }
    }
};

Result<ChildProcess> ChildProcess::start(const std::string& command, Errors errors) {
    const auto failure = [&] {
        const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
        return Error{"cannot start " + quote(command) + ": " + to_lower(trim(cause))};
    };
    const auto state = std::make_shared<State>();
    Handle childs_input, childs_output, null_device, thread;
    DWORD no_waiting = PIPE_NOWAIT;
    if (!open_job(state->job) || !open_pipe(childs_input, state->input, childs_input) ||
        !open_pipe(state->output, childs_output, childs_output) ||
        !SetNamedPipeHandleState(state->input.value, &no_waiting, nullptr, nullptr) ||
        (errors == Errors::Dropped && !open_null_device(null_device))) {
        return failure();
    }
    STARTUPINFOA startup{};
    startup.cb = sizeof(startup);
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = childs_input.value;
    startup.hStdOutput = childs_output.value;
    startup.hStdError = errors == Errors::Merged ? childs_output.value : null_device.value;
    PROCESS_INFORMATION started{};
    std::string line = "cmd.exe /d /s /c \"" + command + '"';
    // Suspended, so that it is in the job before it can start anything.
    if (!CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW,
                        nullptr, nullptr, &startup, &started)) {
        return failure();
    }
    state->process.value = started.hProcess;
    thread.value = started.hThread;
    if (!AssignProcessToJobObject(state->job.value, started.hProcess)) {
        const Error error = failure();
        TerminateProcess(started.hProcess, 1);
        return error;
    }
    ResumeThread(thread.value);
    return ChildProcess(state);
}

std::string ChildProcess::command_line(std::string_view command, const std::vector<std::string>& arguments) {
    constexpr std::string_view special_to_shell = "\"%!^&|<>()";
    std::string line(arguments.empty() ? command : trim(command));
    for (const std::string& argument : arguments) {
        line += ' ';
        for (const char c : quoted_for_program(argument)) {
            if (special_to_shell.find(c) != std::string_view::npos) line += '^';
            line += c;
        }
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
    // An anonymous pipe cannot be waited on with a limit, so look at it between short waits for the child.
    for (bool ended = false; Clock::now() < deadline; ended = state_->has_ended(1)) {
        state_->send();
        DWORD size = 0;
        if (!PeekNamedPipe(state_->output.value, nullptr, 0, nullptr, &size, nullptr)) return std::nullopt;
        if (size > 0) {
            std::array<char, chunk_size> buffer{};
            if (!ReadFile(state_->output.value, buffer.data(), std::min(size, chunk_size), &size, nullptr)) {
                return std::nullopt;
            }
            return std::string(buffer.data(), size);
        }
        if (ended) return std::nullopt;
    }
    return "";
}

std::optional<std::string> ChildProcess::wait(Clock::time_point deadline) {
    while (!state_->has_ended(1)) {
        if (Clock::now() >= deadline) return std::nullopt;
    }
    DWORD status = 0;
    GetExitCodeProcess(state_->process.value, &status);
    constexpr DWORD first_exception = 0x80000000;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), status < first_exception ? "exit status %lu" : "exception 0x%lx",
                  status);
    return text.data();
}

}  // namespace vancura

#endif
