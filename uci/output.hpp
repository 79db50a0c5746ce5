#pragma once

#include <atomic>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string_view>

#include "support/result.hpp"

namespace vancura::uci {

/// The way to the host. Any thread may write, and each text arrives whole and at once.
class Output {
public:
    explicit Output(std::ostream& stream) : stream_(stream) {}

    /// One or more lines, without the last line ending.
    void write(std::string_view lines);
    void note(std::string_view text) { write("info string " + std::string(text)); }
    void report(const Error& error) { note("error: " + error.message); }
    /// Whether something could not be written.
    bool has_failed() const { return has_failed_; }

    /// Copies the conversation to the end of a file; an empty path stops that.
    Result<> set_log(const std::filesystem::path& path);
    void log_input(std::string_view line);

private:
    void log(std::string_view direction, std::string_view lines);

    std::mutex mutex_;
    std::ostream& stream_;
    std::atomic<bool> has_failed_ = false;
    std::ofstream log_;
};

}  // namespace vancura::uci
