#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/result.hpp"

namespace vancura {

/// A command run by the system's shell, with pipes to its input and from its output and error streams.
/// It and all that it starts are killed when this object goes, or when this program ends in any way.
class ChildProcess {
public:
    using Clock = std::chrono::steady_clock;

    /// What becomes of the child's error stream: it joins the output, or is thrown away.
    enum class Errors : std::uint8_t { Merged, Dropped };

    static Result<ChildProcess> start(const std::string& command, Errors errors = Errors::Merged);

    /// The command with arguments added, each quoted so that the shell passes it on unchanged.
    static std::string command_line(std::string_view command, const std::vector<std::string>& arguments);

    /// Never blocks or fails: what the child does not take now is offered again during `read`.
    void write(std::string_view text);
    /// The child reads the end of its input after what has been written so far.
    void close_input();

    /// Some output, or an empty text if the deadline came first; nothing once there can be no more.
    std::optional<std::string> read(Clock::time_point deadline);

    /// How the child ended, such as "exit status 3", or nothing if it still runs at the deadline.
    std::optional<std::string> wait(Clock::time_point deadline);

private:
    struct State;
    explicit ChildProcess(std::shared_ptr<State> state) : state_(std::move(state)) {}

    std::shared_ptr<State> state_;
};

}  // namespace vancura
