#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>

#include "knowledge/tablebase_files.hpp"

namespace vancura::knowledge {

/// Fathom loads a table in the midst of the first probe that needs it. Debian's build takes no lock for that,
/// and every build ends the process if the table cannot be mapped. So this loads them ahead of the probes,
/// one thread at a time, and a probe of what is loaded only reads.
class TablebaseLoader {
public:
    /// `load` makes Fathom load one win-draw-loss table. It is called with `mutex` held.
    TablebaseLoader(TablebaseFiles files, std::mutex& mutex, std::function<bool(Material)> load);

    /// Whether any thread may now probe this ending, which takes the tables of all that captures leave of it.
    bool prepare(Material material);

    /// The ending's table of distances, if it has one that is sound. It is for use under the mutex.
    const TablebaseFile* prepare_distances(Material material);

private:
    enum class State : std::uint8_t { Untried, Ready, Unusable };
    struct Ending {
        std::atomic<State> results = State::Untried;
        State distances = State::Untried;
    };

    bool load_with_captures(Material material);

    TablebaseFiles files_;
    std::mutex& mutex_;
    std::function<bool(Material)> load_;
    std::map<Material, Ending> endings_;  ///< filled at once, so that threads can look in it without a lock
};

}  // namespace vancura::knowledge
