#include "support/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <random>
#include <system_error>

#include "support/platform.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

Error file_error(std::string_view action, const std::filesystem::path& path, const std::string& cause) {
    return {"cannot " + std::string(action) + ' ' + quote(path.string()) + ": " + to_lower(cause)};
}

std::error_code last_system_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

/// Where a chain of symbolic links ends, whether or not a file is there yet.
std::filesystem::path link_target(std::filesystem::path path, std::error_code& error) {
    constexpr int longest_chain = 40;
    std::error_code absent;
    for (int links = 0; !error && std::filesystem::is_symlink(path, absent); ++links) {
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
        if (links == longest_chain) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

/// As far as the user may and the file system can.
void copy_owner_and_mode(const std::filesystem::path& from, const std::filesystem::path& to) {
#ifndef _WIN32
    if (struct stat old{}; stat(from.c_str(), &old) == 0 && chown(to.c_str(), old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int refused = chown(to.c_str(), static_cast<uid_t>(-1), old.st_gid);
    }
#endif
    std::error_code ignored;
    std::filesystem::permissions(to, std::filesystem::status(from, ignored).permissions(), ignored);
}

}  // namespace

Result<std::uintmax_t> regular_file_size(const std::filesystem::path& path) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error == std::errc::not_supported) return file_error("read", path, "it is not a regular file");
    if (error) return file_error("read", path, error.message());
    return size;
}

Result<std::ifstream> open_for_reading(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return file_error("read", path, "it is a folder");
    std::ifstream file(path, std::ios::binary);
    if (!file) return file_error("read", path, last_system_error().message());
    return file;
}

Result<std::ofstream> open_for_appending(const std::filesystem::path& path) {
    std::error_code ignored;
    // Opening a pipe that nobody reads would block for ever.
    if (std::filesystem::is_fifo(path, ignored)) return file_error("write", path, "it is a pipe");
    std::ofstream file(path, std::ios::binary | std::ios::app);
    if (!file) return file_error("write", path, last_system_error().message());
    return file;
}

Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit) {
    const auto size = regular_file_size(path);
    if (!size) return size.error();
    if (*size > limit) return file_error("read", path, "it is over " + std::to_string(limit) + " bytes long");

    auto file = open_for_reading(path);
    if (!file) return file.error();
    std::string contents(*size, '\0');
    if (!file->read(contents.data(), static_cast<std::streamsize>(*size))) {
        return file_error("read", path, last_system_error().message());
    }
    return contents;
}

Result<> write_file_atomically(const std::filesystem::path& path, std::string_view contents) {
    return write_file_atomically(path, [&](std::ostream& file) {
        file << contents;
        return Result<>();
    });
}

Result<> write_file_atomically(const std::filesystem::path& path,
                               const std::function<Result<>(std::ostream&)>& write) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored))
        return file_error("write", path, "it is not a regular file");
    std::error_code error;
    const auto target = link_target(path, error);
    if (error) return file_error("write", path, error.message());
    // Renaming asks only the folder's leave, so the file's own is asked first.
    const bool exists = std::filesystem::exists(target, ignored);
    if (exists && !std::ofstream(target, std::ios::app))
        return file_error("write", path, last_system_error().message());

    auto draft = target;
    draft += '.' + std::to_string(std::random_device{}()) + ".tmp";
    std::ofstream file(draft, std::ios::binary);
    if (!file) return file_error("write", path, last_system_error().message());
    if (exists) copy_owner_and_mode(target, draft);
    const Result<> written = write(file);
    file.close();

    if (!file) error = last_system_error();
    // Or a power cut could leave the new name on no contents, with the old ones gone.
    if (written && !error && exists) flush_to_disk(draft);
    if (written && !error) std::filesystem::rename(draft, target, error);
    if (written && !error) return {};
    std::filesystem::remove(draft, ignored);
    return file_error("write", path, written ? error.message() : written.error().message);
}

Result<> check_writable(const std::filesystem::path& path) {
    bool was_opened = false;
    const auto abandoned = write_file_atomically(path, [&](std::ostream& /*draft*/) -> Result<> {
        was_opened = true;
        return Error{};
    });
    return was_opened ? Result<>() : abandoned;
}

std::filesystem::path typed_path(std::string_view text) {
    if (text.size() > 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        text = text.substr(1, text.size() - 2);
    const char* home = std::getenv("HOME");
    if (home == nullptr) home = std::getenv("USERPROFILE");
    const bool from_home = text == "~" || text.starts_with("~/") || text.starts_with("~\\");
    return to_path(from_home && home != nullptr ? home + std::string(text.substr(1)) : std::string(text));
}

}  // namespace vancura
