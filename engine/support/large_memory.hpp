#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "support/result.hpp"

namespace vancura {

/// A big zero-filled block, on large pages where the system has them: tables that are read at random
/// otherwise miss the address cache on most reads. Pages are committed when they are first written.
class LargeMemory {
public:
    LargeMemory() = default;

    /// Refuses more than the machine has, which the system would promise and then kill us for using.
    static Result<LargeMemory> allocate(std::size_t bytes);

    /// The block as an array of a type for which all-zero bytes are a valid value.
    template <class T>
    std::span<T> as() const {
        return {static_cast<T*>(pages_.get()), bytes_ / sizeof(T)};
    }

private:
    std::shared_ptr<void> pages_;
    std::size_t bytes_ = 0;
};

/// For a few megabytes that are read at random: `operator new`, but on large pages where the system gives
/// them to anyone who asks.
void* allocate_on_large_pages(std::size_t bytes);
void free_large_pages(void* start);

template <class T>
struct LargePageAllocator {
    using value_type = T;

    LargePageAllocator() = default;
    template <class Other>
    explicit LargePageAllocator(LargePageAllocator<Other> /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocate_on_large_pages(count * sizeof(T))); }
    void deallocate(T* start, std::size_t /*count*/) { free_large_pages(start); }
    bool operator==(const LargePageAllocator&) const = default;
};

}  // namespace vancura
