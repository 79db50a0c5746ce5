#pragma once

#include <map>
#include <string>
#include <utility>

#include "knowledge/tablebase_header.hpp"

namespace vancura::knowledge {

struct TablebaseFiles {
    std::string folders;  ///< without the empty entries of the list, on which Fathom overruns a buffer
    std::map<std::pair<Material, TablebaseKind>, TablebaseFile> tables;

    bool operator==(const TablebaseFiles&) const = default;
};

/// Finds the tables in a list of folders as Fathom will, by their names and the first folder first, and
/// checks each one. Other files are ignored.
Result<TablebaseFiles> check_tablebase_files(const std::string& folders);

}  // namespace vancura::knowledge
