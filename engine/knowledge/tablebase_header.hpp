#pragma once

#include <cstdint>
#include <filesystem>

#include "knowledge/tablebase_material.hpp"
#include "support/result.hpp"

namespace vancura::knowledge {

/// Win, draw or loss (`.rtbw`), or the distance to zeroing the fifty-move counter (`.rtbz`).
enum class TablebaseKind : std::uint8_t { Wdl, Dtz };

struct TablebaseFile {
    std::filesystem::path path;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type changed{};
    bool has_wide_values = false;  ///< distances that take two bytes, which only some of seven pieces do

    bool operator==(const TablebaseFile&) const = default;
};

/// Reads a table's header, and fails unless the file is for that material and holds all that the header
/// describes. Fathom trusts the header, and would read beyond the end.
Result<TablebaseFile> check_table(const std::filesystem::path& path, Material material, TablebaseKind kind);

}  // namespace vancura::knowledge
