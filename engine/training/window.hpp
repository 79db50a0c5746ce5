#pragma once

#include <numbers>
#include <numeric>

#include "support/large_memory.hpp"
#include "training/samples.hpp"

namespace vancura::training {

/// The latest samples: the newer half of all that were added, as far as there is room. Every sample then
/// stays for as many draws as any other, where a window that only grew would wear out its first.
class Window {
public:
    static Result<Window> with_room_for(std::size_t samples) {
        auto memory = LargeMemory::allocate(samples * sizeof(Sample));
        if (!memory) return memory.error();
        return Window(*std::move(memory));
    }

    std::size_t size() const { return std::min<std::size_t>(ring_.size(), (added_ + recalled_ + 1) / 2); }
    void add(const Sample& sample) { ring_[added_++ % ring_.size()] = sample; }
    /// For the window of an earlier run, which counts in full.
    void recall(const Sample& sample) {
        add(sample);
        ++recalled_;
    }

    /// Fills the batch from all over the window, which is not empty. A full window gives every sample once
    /// before it gives any again: draws at random would miss some games and count others double.
    void draw(std::span<Sample> batch) {
        const std::size_t count = size();
        const std::uint64_t oldest = added_ - count;
        auto stride = static_cast<std::size_t>(static_cast<double>(count) / std::numbers::phi);
        while (std::gcd(stride, count) != 1) ++stride;
        for (Sample& sample : batch) {
            cursor_ = (cursor_ + stride) % count;
            sample = ring_[(oldest + (cursor_ + count - oldest % count) % count) % ring_.size()];
        }
    }

private:
    explicit Window(LargeMemory memory) : memory_(std::move(memory)), ring_(memory_.as<Sample>()) {}

    LargeMemory memory_;
    std::span<Sample> ring_;
    std::uint64_t added_ = 0;
    std::uint64_t recalled_ = 0;
    std::size_t cursor_ = 0;  ///< the number of the sample last drawn, modulo the size
};

}  // namespace vancura::training
