#include "human/model.hpp"

#include <stdexcept>

#include "support/bytes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::human {
namespace {

constexpr std::string_view model_signature = "VANCHUMN";
constexpr std::uint32_t model_version = 1;

struct ModelHeader {
    std::uint32_t version;
    std::uint32_t repertoire_entries;
    std::uint64_t checksum;
};

/// Weights that share a scale.
struct WeightBlock {
    float scale;
    std::array<std::int8_t, 32> steps;
};

constexpr std::size_t block_weights = sizeof(WeightBlock::steps);

constexpr std::size_t body_size(std::size_t repertoire_entries) {
    return sizeof(Policy) / sizeof(float) / block_weights * sizeof(WeightBlock) + sizeof(Pace) +
           repertoire_entries * sizeof(Repertoire::Entry);
}

constexpr std::size_t largest_model_file =
    model_signature.size() + sizeof(ModelHeader) + body_size(Model::most_repertoire_entries);
static_assert(largest_model_file <= 2'000'000);

WeightBlock round_to_bytes(std::span<const float> weights) {
    WeightBlock block{};
    for (const float weight : weights) block.scale = std::max(block.scale, std::abs(weight) / INT8_MAX);
    for (std::size_t i = 0; block.scale > 0 && i < weights.size(); ++i)
        block.steps[i] = static_cast<std::int8_t>(std::lround(weights[i] / block.scale));
    return block;
}

/// Within this, no sum in the network can overflow.
bool is_sane(float weight) { return std::abs(weight) <= 1000; }

}  // namespace

std::string encode(const Model& model) {
    std::string body;
    const auto weights = model.policy.weights();
    for (std::size_t first = 0; first < weights.size(); first += block_weights)
        append_bytes(body, round_to_bytes(weights.subspan(first, block_weights)));
    append_bytes(body, model.pace);
    append_bytes(body, model.repertoire.entries);
    std::string file(model_signature);
    append_bytes(file, ModelHeader{model_version, static_cast<std::uint32_t>(model.repertoire.entries.size()),
                                   checksum(body)});
    return file + body;
}

Result<SharedModel> decode_model(std::string_view bytes) {
    if (!bytes.starts_with(model_signature)) return Error{"it is not a Vancura human model"};
    bytes.remove_prefix(model_signature.size());
    if (bytes.size() < sizeof(ModelHeader)) return Error{"it is truncated"};
    const auto header = take_bytes<ModelHeader>(bytes);
    if (header.version != model_version) {
        return Error{"its format is version " + std::to_string(header.version) +
                     ", and this program reads version " + std::to_string(model_version)};
    }
    if (bytes.size() / sizeof(Repertoire::Entry) < header.repertoire_entries ||
        bytes.size() < body_size(header.repertoire_entries))
        return Error{"it is truncated"};
    if (bytes.size() > body_size(header.repertoire_entries))
        return Error{"it is longer than its header says"};
    if (checksum(bytes) != header.checksum) return Error{"it is damaged: the checksum does not match"};

    auto model = std::make_shared<Model>();
    bool sane = true;
    for (auto weights = model->policy.weights(); !weights.empty(); weights = weights.subspan(block_weights)) {
        const auto block = take_bytes<WeightBlock>(bytes);
        sane &= is_sane(block.scale * INT8_MAX);
        for (std::size_t i = 0; i < block_weights; ++i)
            weights[i] = block.scale * static_cast<float>(block.steps[i]);
    }
    model->pace.weights = take_bytes<Pace::Signs>(bytes);
    model->pace.spread = take_bytes<float>(bytes);
    if (!sane || !std::ranges::all_of(model->pace.weights, is_sane) || !is_sane(model->pace.spread))
        return Error{"a weight is not a number from -1000 to 1000"};
    model->repertoire.entries.resize(header.repertoire_entries);
    take_bytes(bytes, model->repertoire.entries);
    if (!std::ranges::is_sorted(model->repertoire.entries, {}, &Repertoire::Entry::key))
        return Error{"its openings are out of order"};
    return SharedModel(std::move(model));
}

SharedModel embedded_model() {
    auto model = decode_model(embedded_model_file());
    if (!model) throw std::runtime_error("cannot use the embedded human model: " + model.error().message);
    return *std::move(model);
}

Result<SharedModel> load_model(const std::filesystem::path& path) {
    const auto file = read_file(path, largest_model_file);
    if (!file) return file.error();
    auto model = decode_model(*file);
    if (!model)
        return Error{"cannot use the human model " + quote(path.string()) + ": " + model.error().message};
    return model;
}

Result<> check_replaceable(const std::filesystem::path& path) {
    if (const auto size = regular_file_size(path); !size || *size == 0) return {};
    if (const auto file = read_file(path, largest_model_file); file && file->starts_with(model_signature))
        return {};
    return Error{"will not replace " + quote(path.string()) + ", which is not a human model"};
}

}  // namespace vancura::human
