#pragma once

#include <memory>
#include <vector>

#include "nnue/network.hpp"
#include "search/control.hpp"
#include "search/memory/transposition_table.hpp"
#include "search/report.hpp"

namespace vancura::search {

struct Worker;

/// The search, with all that it remembers between moves. Its threads share only the table (Lazy SMP).
/// Nothing may be changed while a search runs, and a change that fails changes nothing.
class Searcher {
public:
    /// One thread and a table of one megabyte. Throws `std::bad_alloc` if even those cannot be had.
    explicit Searcher(nnue::SharedNetwork network, CpuLevel cpu = best_cpu_level());
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;
    ~Searcher();

    Result<> set_tt_megabytes(std::size_t megabytes) { return set_tt_kilobytes(megabytes << 10); }
    /// At least 16.
    Result<> set_tt_kilobytes(std::size_t kilobytes);
    Result<> set_threads(int count);
    void set_network(nnue::SharedNetwork network);
    const nnue::SharedNetwork& network() const { return network_; }

    /// Forgets every earlier search.
    void clear();

    /// Searches on the calling thread, with helpers, until a limit or `control` ends it. The caller needs a
    /// stack like that of a `Thread`.
    Report search(const Request& request, const Control& control, const Listener& listener = {});

private:
    nnue::SharedNetwork network_;
    CpuLevel cpu_;
    TranspositionTable tt_;
    std::vector<std::unique_ptr<Worker>> workers_;
    bool is_clear_ = true;
};

}  // namespace vancura::search
