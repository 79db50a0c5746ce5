#pragma once

#include <map>
#include <string>
#include <utility>

#include "knowledge/table_header.hpp"

namespace vancura::knowledge {

struct TableFiles {
    std::string folders;  ///< without the empty entries of the list, on which Fathom overruns a buffer
    std::map<std::pair<Material, TableKind>, TableFile> tables;

    bool operator==(const TableFiles&) const = default;
};

/// Finds the tables in a list of folders as Fathom will, by their names and the first folder first, and
/// checks each one. Other files are ignored.
Result<TableFiles> check_table_files(const std::string& folders);

}  // namespace vancura::knowledge
