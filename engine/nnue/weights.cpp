#include "nnue/weights.hpp"

#include "nnue/threats.hpp"
#include "support/bytes.hpp"

namespace vancura::nnue {

Weights::Weights(const Shape& its_shape)
    : shape(its_shape),
      hidden(shape.inputs() * shape.width),
      hidden_bias(shape.width),
      output(output_buckets * 2 * shape.width),
      output_bias(output_buckets),
      threat(threat_inputs * shape.threat_width()) {}

std::string pack(const Weights& weights) {
    std::string bytes;
    if (weights.shape.has_byte_weights) {
        for (const int weight : weights.hidden) append_bytes(bytes, static_cast<std::int8_t>(weight));
    } else {
        append_bytes(bytes, weights.hidden);
    }
    append_bytes(bytes, weights.hidden_bias);
    append_bytes(bytes, weights.output);
    append_bytes(bytes, weights.output_bias);
    append_bytes(bytes, weights.threat);
    return bytes;
}

Weights unpack(const Shape& shape, std::string_view bytes) {
    Weights weights(shape);
    for (std::int16_t& weight : weights.hidden) {
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is a number
        weight = shape.has_byte_weights ? take_bytes<std::int8_t>(bytes) : take_bytes<std::int16_t>(bytes);
    }
    take_bytes(bytes, weights.hidden_bias);
    take_bytes(bytes, weights.output);
    take_bytes(bytes, weights.output_bias);
    take_bytes(bytes, weights.threat);
    return weights;
}

std::size_t packed_size(const Shape& shape) {
    const std::size_t others = (1 + 2 * output_buckets) * shape.width + threat_inputs * shape.threat_width();
    return packed_hidden_size(shape) + others * sizeof(std::int16_t) + output_buckets * sizeof(std::int32_t);
}

std::size_t packed_hidden_size(const Shape& shape) {
    return (shape.has_byte_weights ? sizeof(std::int8_t) : sizeof(std::int16_t)) * shape.inputs() *
           shape.width;
}

}  // namespace vancura::nnue
