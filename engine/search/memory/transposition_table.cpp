#include "search/memory/transposition_table.hpp"

#include <cstring>

namespace vancura::search {

Result<TranspositionTable> TranspositionTable::create(std::size_t bytes) {
    assert(bytes >= 16 << 10);  // `permille_full` reads a thousand entries
    auto memory = LargeMemory::allocate(bytes);
    if (!memory) return memory.error();
    TranspositionTable table;
    table.memory_ = *std::move(memory);
    table.buckets_ = table.memory_.as<Bucket>();
    // The memory comes zeroed, so one write a page commits it.
    for (std::size_t index = 0; index < table.buckets_.size(); index += 4096 / sizeof(Bucket))
        table.buckets_[index].checks.store(0, std::memory_order_relaxed);
    return table;
}

void TranspositionTable::clear() {
    std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size_bytes());
    generation_ = 0;
}

int TranspositionTable::permille_full() const {
    int used = 0;
    for (int i = 0; i < 1000; ++i) {
        const Packed entry = buckets_[i / entries_per_bucket].load(i % entries_per_bucket);
        used += entry.depth_plus_two != 0 && age_of(entry) == 0;
    }
    return used;
}

}  // namespace vancura::search
