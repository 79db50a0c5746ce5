#include "knowledge/tablebase_loader.hpp"

#include <algorithm>

#include "support/platform.hpp"

namespace vancura::knowledge {
namespace {

/// The file may have changed in the hours since it was found.
bool can_load(const TablebaseFile& file, Material material, TablebaseKind kind) {
    return check_table(file.path, material, kind) && has_address_space(file.size);
}

}  // namespace

TablebaseLoader::TablebaseLoader(TablebaseFiles files, std::mutex& mutex, std::function<bool(Material)> load)
    : files_(std::move(files)), mutex_(mutex), load_(std::move(load)) {
    endings_[Material()].results = State::Ready;
    for (const Material material : Material::with_tables()) endings_.try_emplace(material);
}

bool TablebaseLoader::prepare(Material material) {
    const State state = endings_.at(material.normal()).results;
    if (state != State::Untried) return state == State::Ready;
    const std::lock_guard lock(mutex_);
    return load_with_captures(material.normal());
}

const TablebaseFile* TablebaseLoader::prepare_distances(Material material) {
    const auto file = files_.tables.find({material.normal(), TablebaseKind::Dtz});
    if (file == files_.tables.end()) return nullptr;
    const std::lock_guard lock(mutex_);
    State& state = endings_.at(material.normal()).distances;
    if (state == State::Untried)
        state =
            can_load(file->second, material.normal(), TablebaseKind::Dtz) ? State::Ready : State::Unusable;
    return state == State::Ready ? &file->second : nullptr;
}

bool TablebaseLoader::load_with_captures(Material material) {
    std::atomic<State>& state = endings_.at(material).results;
    if (state != State::Untried) return state == State::Ready;

    const auto load_smaller = [&](Material smaller) { return load_with_captures(smaller.normal()); };
    const auto file = files_.tables.find({material, TablebaseKind::Wdl});
    // A table that was never there does no harm: a probe that needs it just fails.
    const bool ready = std::ranges::all_of(material.after_capture(), load_smaller) &&
                       (file == files_.tables.end() ||
                        (can_load(file->second, material, TablebaseKind::Wdl) && load_(material)));
    state = ready ? State::Ready : State::Unusable;
    return ready;
}

}  // namespace vancura::knowledge
