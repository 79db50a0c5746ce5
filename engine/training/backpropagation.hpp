#pragma once

#include "support/cpu.hpp"
#include "support/fixed_vector.hpp"
#include "training/model.hpp"
#include "training/samples.hpp"

namespace vancura::training {

/// Runs samples through a model, with one thread's scratch space. A sample's loss is a power of the
/// distance between its target and the sigmoid of the output.
class Backpropagation {
public:
    /// The samples worked on together: enough to reuse each slice of weights, few enough to stay in cache.
    static constexpr std::size_t chunk_size = 256;

    explicit Backpropagation(int width, CpuLevel cpu = best_cpu_level());

    /// The summed loss, for a `power` of 2 or more. Its gradient is added to `gradient`, unless that is null.
    /// With `only_threats`, that of the other neurons' inputs is left out.
    double run(const Model& model, std::span<const Sample> samples, Model* gradient, float power = 2,
               bool only_threats = false);

    /// The output for a sample of the last chunk, before the sigmoid.
    float output(std::size_t sample) const { return items_[sample].output; }

private:
    struct Item {
        std::array<std::array<std::uint16_t, 2>, 33> inputs;  ///< as each side sees them
        int input_count;
        FixedVector<std::array<std::uint16_t, 2>, nnue::most_threats> threats;  ///< likewise
        int bucket;
        float target;
        float output;
    };

    template <class Cpu>
    struct Pass;

    CpuLevel cpu_;
    std::vector<Item> items_;
    Slices neurons_;  ///< [sample][side][slice]: their sums, and later their gradients
};

}  // namespace vancura::training
