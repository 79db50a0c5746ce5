#pragma once

#include <filesystem>

#include "game/position_file.hpp"

// Taking up the first game of a file, and putting it back among the others.

namespace vancura {

/// The file's first game or position; it fails if an unreadable line comes first.
Result<FileEntry> first_entry(const std::filesystem::path& path);

/// Writes `pgn` in place of the file's first game, which must still be `old`, and gives the game as it now
/// reads. All other text stays as it is, in UTF-8.
Result<PgnRecord> replace_first_game(const std::filesystem::path& path, const PgnRecord& old,
                                     std::string_view pgn);

}  // namespace vancura
