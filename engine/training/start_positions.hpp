#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "chess/position.hpp"

namespace vancura::training {

inline constexpr std::size_t most_start_positions = 1'000'000;

/// Each different position of some position lists, and two from the opening of each game in PGN files.
/// Where there are too many, an even sample of them.
Result<std::vector<Position>> read_start_positions(std::span<const std::filesystem::path> files);

}  // namespace vancura::training
