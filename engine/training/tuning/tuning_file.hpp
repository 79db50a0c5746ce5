#pragma once

#include <filesystem>

#include "support/result.hpp"
#include "training/tuning/spsa.hpp"

// The file in which a tuning run keeps its state. docs/tuning.md gives the format.

namespace vancura::training {

struct SavedTuning {
    Tuning tuning{};
    /// The lines of parameters that this search does not have, which are kept as they are.
    std::string foreign_lines{};
};

/// A parameter that the file does not name has its usual value.
Result<SavedTuning> load_tuning(const std::filesystem::path& path);
Result<> save_tuning(const std::filesystem::path& path, const SavedTuning& saved);

}  // namespace vancura::training
