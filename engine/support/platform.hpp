#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vancura {

/// Makes the process behave alike on every system, and returns its arguments after the program's name, in
/// UTF-8 on Windows. No file can take the place of a closed standard stream, and a Windows console takes
/// UTF-8 and colours.
std::vector<std::string> start_process(int argc, char** argv);

/// For `Thread`. Returns the call that waits for the job, or an empty one if there is no thread to be had.
std::function<void()> start_system_thread(std::function<void()> job, std::size_t stack_bytes);

/// Whether standard output is a pipe that nobody reads any more.
bool output_is_abandoned();

/// Whether so many more bytes could be mapped, which a limit such as `ulimit -v` may prevent.
bool has_address_space(std::size_t bytes);

/// Waits until a closed file is on the disk, as far as the system allows.
void flush_to_disk(const std::filesystem::path& path);

/// The path that a user or a host means. Never leave this to `std::filesystem`, which garbles accents on
/// Windows. There the name may be in UTF-8 or the system's ANSI code page; elsewhere it is just its bytes.
std::filesystem::path to_path(std::string_view name);

/// A path in the form that a C library's file functions take.
std::string narrow_path(const std::filesystem::path& path);

}  // namespace vancura
