#include "training/bullet_network.hpp"

#include "support/bytes.hpp"

namespace vancura::training {
namespace {

/// bullet pads its files to a multiple of 64 bytes.
std::size_t bullet_file_size(const nnue::Shape& shape, std::size_t outputs) {
    const std::size_t numbers = (shape.inputs() + 1 + 2 * outputs) * shape.width + outputs;
    return (numbers * sizeof(std::int16_t) + 63) / 64 * 64;
}

/// Its `MaterialCount` leaves the kings out of the count.
nnue::OutputBuckets bullet_outputs(int count) {
    nnue::OutputBuckets outputs{};
    const int pieces_a_bucket = (32 + count - 1) / count;
    for (int pieces = 2; pieces <= 32; ++pieces)
        outputs[pieces - 1] = static_cast<std::uint8_t>((pieces - 2) / pieces_a_bucket);
    return outputs;
}

/// It clips weights to 1.98, which rounds to one more than our limit.
std::int16_t take_hidden_weight(std::string_view& bytes) {
    const auto weight = take_bytes<std::int16_t>(bytes);
    return std::abs(weight) == nnue::hidden_weight_limit + 1 ? weight - weight / std::abs(weight) : weight;
}

}  // namespace

Result<nnue::Weights> decode_bullet_network(std::string_view bytes, const nnue::KingBuckets& king_buckets,
                                            int output_buckets) {
    nnue::Shape shape{nnue::block_width, king_buckets, bullet_outputs(output_buckets)};
    while (bullet_file_size(shape, output_buckets) != bytes.size()) {
        shape.width += nnue::block_width;
        if (shape.width > nnue::max_width) {
            return Error{"its " + std::to_string(bytes.size()) + " bytes fit no width with " +
                         std::to_string(shape.king_bucket_count()) + " king buckets and " +
                         std::to_string(output_buckets) + " outputs"};
        }
    }
    nnue::Weights weights(shape);
    for (int input = 0; input < shape.inputs(); ++input) {
        // All of a side's own pieces come before the other side's.
        const int kind = input % nnue::features / 64;
        const Piece piece = make_piece(static_cast<Color>(kind / 6), static_cast<PieceType>(kind % 6));
        const int ours = input + (to_int(piece) - kind) * 64;
        for (int neuron = 0; neuron < shape.width; ++neuron)
            weights.hidden[ours * shape.width + neuron] = take_hidden_weight(bytes);
    }
    for (std::int16_t& bias : weights.hidden_bias) bias = take_hidden_weight(bytes);
    for (int i = 0; i < output_buckets * 2 * shape.width; ++i)
        weights.output[i] = take_bytes<std::int16_t>(bytes);
    for (int i = 0; i < output_buckets; ++i) weights.output_bias[i] = take_bytes<std::int16_t>(bytes);
    return weights;
}

}  // namespace vancura::training
