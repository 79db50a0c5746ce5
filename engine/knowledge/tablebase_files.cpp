#include "knowledge/tablebase_files.hpp"

#include <sstream>

#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace vancura::knowledge {
namespace {

Result<> add_tables(TablebaseFiles& found, const std::filesystem::path& folder) {
    std::error_code error;
    const std::filesystem::directory_iterator listing(folder, error);
    if (error)
        return Error{"cannot read the folder " + quote(folder.string()) + ": " + to_lower(error.message())};

    for (const Material material : Material::with_tables()) {
        for (const TablebaseKind kind : {TablebaseKind::Wdl, TablebaseKind::Dtz}) {
            const auto path = folder / (material.name() + (kind == TablebaseKind::Wdl ? ".rtbw" : ".rtbz"));
            if (found.tables.contains({material, kind}) || !exists(symlink_status(path, error))) continue;
            auto table = check_table(path, material, kind);
            if (!table) return table.error();
            found.tables[{material, kind}] = *std::move(table);
        }
    }
    return {};
}

}  // namespace

Result<TablebaseFiles> check_tablebase_files(const std::string& folders) {
    TablebaseFiles found;
    std::istringstream list(folders);
    for (std::string folder; std::getline(list, folder, path_list_separator);) {
        if (folder.empty()) continue;
        if (const auto added = add_tables(found, to_path(folder)); !added) return added.error();
        if (!found.folders.empty()) found.folders += path_list_separator;
        found.folders += folder;
    }
    return found;
}

}  // namespace vancura::knowledge
