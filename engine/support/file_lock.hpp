#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "support/result.hpp"

namespace vancura {

/// Keeps others who ask for the same lock away. The system releases it however the process ends.
class FileLock {
public:
    /// Creates the file if it is not there, and does not wait.
    static Result<FileLock> take(const std::filesystem::path& path);

private:
    explicit FileLock(std::FILE* file) : file_(file, std::fclose) {}

    std::shared_ptr<std::FILE> file_;
};

}  // namespace vancura
