#pragma once

#include "support/large_memory.hpp"
#include "support/random.hpp"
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

    /// Fills the batch with samples at random. The window is not empty.
    void draw(std::span<Sample> batch, Random& random) const {
        const std::size_t end = added_ % ring_.size();
        for (Sample& sample : batch) {
            const std::size_t age = 1 + random.below(size());
            sample = ring_[age <= end ? end - age : end + ring_.size() - age];
        }
    }

private:
    explicit Window(LargeMemory memory) : memory_(std::move(memory)), ring_(memory_.as<Sample>()) {}

    LargeMemory memory_;
    std::span<Sample> ring_;
    std::uint64_t added_ = 0;
    std::uint64_t recalled_ = 0;
};

}  // namespace vancura::training
