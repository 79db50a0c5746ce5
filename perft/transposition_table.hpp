#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <span>

#include "perft/signature.hpp"
#include "support/large_memory.hpp"

namespace vancura::perft {

/// Remembers counts, for any number of threads and without locks. The Zobrist key chooses a bucket and the
/// signature must match within it.
class TranspositionTable {
public:
    /// A view of at most the first `bytes` of the memory. Entries stay true whatever part a later view takes.
    TranspositionTable(const LargeMemory& memory, std::size_t bytes) : buckets_(memory.as<Bucket>()) {
        buckets_ = buckets_.first(std::min(buckets_.size(), bytes / sizeof(Bucket)));
    }

    /// Where the count of one position at one depth belongs.
    class Slot;

    VANCURA_HOT Slot slot_of(Key key, std::uint64_t signature, int depth) const;

    /// Must be inlined: GCC deletes calls to a function that only prefetches.
    VANCURA_HOT void prefetch(Key key, int depth) const { __builtin_prefetch(&bucket_of(key, depth)); }

    /// The stored count, or else that of `compute()`, which is then stored.
    template <class Compute>
    VANCURA_HOT Count remember(const Position& position, int depth, Compute compute);

private:
    static constexpr auto relaxed = std::memory_order_relaxed;

    struct Entry {
        std::atomic<std::uint64_t> check;  ///< masked by the count, so that half of a write matches nothing
        std::atomic<std::uint64_t> count;
    };
    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };

    /// Spreads the count over the word, so that no other count can stand in for a change of depth.
    static std::uint64_t mask_of(std::uint64_t count) { return count * 0x9e3779b97f4a7c15; }

    static Entry& cheapest(Bucket& bucket) {
        std::size_t best = 0;
        std::uint64_t least = bucket.entries[0].count.load(relaxed);
        for (std::size_t i = 1; i < bucket.entries.size(); ++i) {
            const std::uint64_t count = bucket.entries[i].count.load(relaxed);
            best = count < least ? i : best;
            least = std::min(least, count);
        }
        return bucket.entries[best];
    }

    Bucket& bucket_of(Key key, int depth) const {
        return buckets_[scale_to(bits_of(key) + depth * 0x9e3779b97f4a7c15, buckets_.size())];
    }

    std::span<Bucket> buckets_;
};

class TranspositionTable::Slot {
public:
    Slot() = default;
    Slot(Bucket& bucket, std::uint64_t check) : bucket_(&bucket), check_(check) {}

    VANCURA_HOT void prefetch() const { __builtin_prefetch(bucket_); }

    /// The stored count, or 0 if there is none.
    VANCURA_HOT std::uint64_t find() const {
        std::uint64_t found = 0;
        for (const Entry& entry : bucket_->entries) {
            const std::uint64_t count = entry.count.load(relaxed);
            found = (entry.check.load(relaxed) ^ mask_of(count)) == check_ ? count : found;
        }
        return found;
    }

    /// A count of 0 is never stored, so it may stand for one that was cut short.
    VANCURA_HOT void store(Count paths) const {
        const auto count = static_cast<std::uint64_t>(paths);
        if (count == 0 || count != paths) return;
        Entry& entry = cheapest(*bucket_);
        entry.check.store(check_ ^ mask_of(count), relaxed);
        entry.count.store(count, relaxed);
    }

private:
    Bucket* bucket_;
    std::uint64_t check_;
};

VANCURA_HOT TranspositionTable::Slot TranspositionTable::slot_of(Key key, std::uint64_t signature,
                                                                 int depth) const {
    return {bucket_of(key, depth), signature + depth};
}

template <class Compute>
VANCURA_HOT Count TranspositionTable::remember(const Position& position, int depth, Compute compute) {
    const Slot slot = slot_of(position.key(), signature(position), depth);
    if (const std::uint64_t count = slot.find(); count != 0) return count;
    const Count count = compute();
    slot.store(count);
    return count;
}

}  // namespace vancura::perft
