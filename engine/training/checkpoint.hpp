#pragma once

#include <filesystem>

#include "training/trainer.hpp"

// The state of a run between two epochs. `run` identifies its data and settings.

namespace vancura::training {

/// Tells one run from another by its starting weights, its schedule and a spread of its samples.
std::uint64_t identify_run(const Model& start, const Schedule& schedule, std::span<const Sample> samples);

Result<> save_checkpoint(const std::filesystem::path& path, const TrainingState& state, std::uint64_t run);

/// Fails, and leaves `state` alone, if the file is damaged or belongs to another run.
Result<> load_checkpoint(const std::filesystem::path& path, TrainingState& state, std::uint64_t run);

}  // namespace vancura::training
