#include "training/backpropagation.hpp"

#include <cmath>

namespace vancura::training {

template <class Cpu>
struct Backpropagation::Pass {
    using Vector = typename Cpu::template Widest<float>::Vector;
    static constexpr int per_slice = sizeof(Slice) / sizeof(Vector);
    using Registers = Vector[2][per_slice];  // NOLINT(modernize-avoid-c-arrays): templates drop attributes

    const Model& model;
    Model* gradient;
    std::span<Item> items;
    Slice* neurons;
    float power;
    int learning_slices;
    int slices = model.slices();

    static Vector* vectors(Slice* slice) { return reinterpret_cast<Vector*>(slice); }
    static const Vector* vectors(const Slice* slice) { return reinterpret_cast<const Vector*>(slice); }

    template <class Visit>
    VANCURA_HOT static void for_each_register(Visit visit) {
#pragma GCC unroll 16
        for (int i = 0; i < 2 * per_slice; ++i) visit(i / per_slice, i % per_slice);
    }

    VANCURA_HOT static void prefetch(const Slice* slice) {
        for (std::size_t lane = 0; lane < slice->size(); lane += 64 / sizeof(float))
            __builtin_prefetch(&(*slice)[lane]);
    }

    /// A wide model outgrows the cache, and the processor cannot foresee reads at random. So the work on each
    /// item fetches its share of the next slice's rows, and the neurons of an item further on.
    VANCURA_HOT void prefetch_for(std::size_t item, const Model& table, int slice) const {
        constexpr std::size_t rows_an_item = nnue::features / chunk_size;
        constexpr std::size_t items_ahead = 8;
        const Slice* const rows = table.hidden(std::min(slice + 1, slices - 1)) + item * rows_an_item;
        for (std::size_t row = 0; row < rows_an_item; ++row) prefetch(rows + row);
        const Slice* const later = neurons + (item + items_ahead) % chunk_size * 2 * slices + slice;
        for (const int side : {0, 1}) prefetch(later + side * slices);
    }

    VANCURA_HOT static void read_threats(const UnpackedSample& board, Color mover, Item& item) {
        nnue::for_each_threat(board, [&](Color concerned, int index) VANCURA_HOT_LAMBDA {
            const auto input = [&](Color side) {
                return static_cast<std::uint16_t>(nnue::threat_input(index, concerned, side));
            };
            item.threats.push_back({input(mover), input(!mover)});
        });
    }

    VANCURA_HOT void read(const Sample& sample, Item& item) const {
        const UnpackedSample board(sample);
        for (const int half : {0, 1}) {
            const Color side = half == 0 ? sample.side_to_move : !sample.side_to_move;
            const nnue::Viewpoint viewpoint(model.shape(), side, sample.kings[side]);
            int count = 0;
            viewpoint.for_each_input(board, sample.occupied,
                                     [&](int input) { item.inputs[count++][half] = input; });
            item.inputs[count][half] = model.bias_input();
            item.input_count = count + 1;
        }
        item.threats.clear();
        if (model.shape().has_threats) read_threats(board, sample.side_to_move, item);
        item.bucket = model.shape().output_bucket(sample.occupied.count());
        item.target = sample.target;
    }

    /// The item's threat inputs, if they reach the slice.
    VANCURA_HOT static auto threats_of(const Item& item, int slice) {
        return std::span(item.threats.begin(), slice < nnue::threat_blocks ? item.threats.size() : 0);
    }

    VANCURA_HOT void sum_inputs(int slice) const {
        const Slice* const rows = model.hidden(slice);
        Slice* out = neurons + slice;
        for (const Item& item : items) {
            prefetch_for(&item - items.data(), model, slice);
            Registers sums{};
            for (const auto inputs : std::span(item.inputs).first(item.input_count)) {
                for_each_register([&](int side, int i) { sums[side][i] += vectors(rows + inputs[side])[i]; });
            }
            for (const auto inputs : threats_of(item, slice)) {
                const Slice* const threats = model.threat(slice);
                for_each_register(
                    [&](int side, int i) { sums[side][i] += vectors(threats + inputs[side])[i]; });
            }
            for_each_register([&](int side, int i) { vectors(out + side * slices)[i] = sums[side][i]; });
            out += 2 * slices;
        }
    }

    /// Clips the item's sums, and returns its output.
    VANCURA_HOT float activate(const Item& item, Vector* sums) const {
        const Vector* const weights = vectors(model.output(item.bucket));
        const Vector zero{};
        const Vector one = zero + 1;
        Vector total{};
        for (int i = 0, count = 2 * slices * per_slice; i < count; ++i) {
            const Vector positive = sums[i] > zero ? sums[i] : zero;
            const Vector active = positive < one ? positive : one;
            total += active * active * weights[i];
            sums[i] = active;
        }
        float output = model.output_bias(item.bucket);
        for (std::size_t lane = 0; lane < sizeof(Vector) / sizeof(float); ++lane) output += total[lane];
        return output;
    }

    /// Turns the item's clipped sums into their gradients, given the output's.
    VANCURA_HOT void differentiate(const Item& item, Vector* clipped, float slope) const {
        const Vector* const weights = vectors(model.output(item.bucket));
        Vector* const weight_gradients = vectors(gradient->output(item.bucket));
        const Vector zero{};
        const Vector one = zero + 1;
        for (int i = 0, count = 2 * slices * per_slice; i < count; ++i) {
            const Vector active = clipped[i];
            weight_gradients[i] += slope * active * active;
            clipped[i] = active < one ? 2 * slope * active * weights[i] : zero;
        }
        gradient->output_bias(item.bucket) += slope;
    }

    VANCURA_HOT void spread_gradients(int slice) const {
        Slice* const rows = gradient->hidden(slice);
        const Slice* in = neurons + slice;
        for (const Item& item : items) {
            prefetch_for(&item - items.data(), *gradient, slice);
            Registers slopes;
            for_each_register([&](int side, int i) { slopes[side][i] = vectors(in + side * slices)[i]; });
            for (const auto inputs : std::span(item.inputs).first(item.input_count)) {
                for_each_register(
                    [&](int side, int i) { vectors(rows + inputs[side])[i] += slopes[side][i]; });
            }
            for (const auto inputs : threats_of(item, slice)) {
                Slice* const threats = gradient->threat(slice);
                for_each_register(
                    [&](int side, int i) { vectors(threats + inputs[side])[i] += slopes[side][i]; });
            }
            in += 2 * slices;
        }
    }

    VANCURA_HOT double run(std::span<const Sample> samples) const {
        for (std::size_t i = 0; i < samples.size(); ++i) read(samples[i], items[i]);
        for (int slice = 0; slice < slices; ++slice) sum_inputs(slice);
        double loss = 0;
        Slice* sums = neurons;
        for (Item& item : items) {
            item.output = activate(item, vectors(sums));
            const float expected = sigmoid(item.output);
            const float error = expected - item.target;
            const float pull = error * std::pow(std::abs(error), power - 2);
            loss += pull * error;
            if (gradient) differentiate(item, vectors(sums), power * pull * expected * (1 - expected));
            sums += 2 * slices;
        }
        for (int slice = 0; gradient && slice < learning_slices; ++slice) spread_gradients(slice);
        return loss;
    }
};

Backpropagation::Backpropagation(int width, CpuLevel cpu)
    : cpu_(cpu), items_(chunk_size), neurons_(chunk_size * 2 * width / nnue::block_width) {}

double Backpropagation::run(const Model& model, std::span<const Sample> samples, Model* gradient, float power,
                            bool only_threats) {
    double loss = 0;
    for (std::size_t first = 0; first < samples.size(); first += chunk_size) {
        const auto chunk = samples.subspan(first, std::min(chunk_size, samples.size() - first));
        loss += with_cpu(cpu_, [&]<class Cpu>(Cpu) {
            return Cpu::run([&] {
                const Pass<Cpu> pass{model,           gradient, std::span(items_).first(chunk.size()),
                                     neurons_.data(), power,    model.learning_slices(only_threats)};
                return pass.run(chunk);
            });
        });
    }
    return loss;
}

}  // namespace vancura::training
