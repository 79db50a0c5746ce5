#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <string_view>

#include "support/result.hpp"

namespace vancura {

/// What stands between the folders of a list such as PATH.
#ifdef _WIN32
inline constexpr char path_list_separator = ';';
#else
inline constexpr char path_list_separator = ':';
#endif

/// Refuses pipes and devices, which could block for ever when opened.
Result<std::uintmax_t> regular_file_size(const std::filesystem::path& path);

/// Opens a file in binary mode; the error names the file and the cause.
Result<std::ifstream> open_for_reading(const std::filesystem::path& path);

/// Opens a file in binary mode to add to its end, creating it if need be.
Result<std::ofstream> open_for_appending(const std::filesystem::path& path);

/// The whole of a regular file, which may hold at most `limit` bytes.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);

/// Replaces the file in one step, so that a reader or a crash sees the old contents or the new. It follows
/// symbolic links, keeps the file's mode and owner, and refuses a file that the user may not write.
Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents);
/// The same for contents that `write` streams. If that fails, the file stays as it was.
Result<> write_file_atomically(const std::filesystem::path& path,
                               const std::function<Result<>(std::ostream&)>& write);

/// Whether `write_file_atomically` could write there, for work that takes long to have anything to write.
Result<> check_writable(const std::filesystem::path& path);

/// A path that no shell has seen: it may be in quotes, and `~` at its start is the home folder.
std::filesystem::path typed_path(std::string_view text);

}  // namespace vancura
