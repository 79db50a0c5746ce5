#include "training/checkpoint.hpp"

#include "support/bytes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::training {
namespace {

constexpr std::string_view checkpoint_signature = "VANCCKPT";

struct CheckpointHeader {
    std::uint32_t version;
    std::uint32_t width;
    std::uint64_t run;
    std::uint64_t checksum;
};

/// Version 2 adds the averages of the shared table, which only king buckets have, and version 3 the threat
/// weights.
std::uint32_t checkpoint_version(const TrainingState& state) {
    if (state.model.shape().has_threats) return 3;
    return state.shared_mean.empty() ? 1 : 2;
}

template <class State>
auto parts_of(State& state) {
    return std::array{&state.model.data(), &state.mean.data(), &state.square.data(), &state.shared_mean,
                      &state.shared_square};
}

Result<> restore(std::string_view bytes, TrainingState& state, std::uint64_t run) {
    if (!bytes.starts_with(checkpoint_signature) ||
        bytes.size() < checkpoint_signature.size() + sizeof(CheckpointHeader)) {
        return Error{"it is not a checkpoint"};
    }
    bytes.remove_prefix(checkpoint_signature.size());
    const auto header = take_bytes<CheckpointHeader>(bytes);
    if (header.version < 1 || header.version > 3)
        return Error{"its format is version " + std::to_string(header.version)};
    if (header.run != run)
        return Error{"it belongs to a run with other data or settings; delete it to start again"};
    std::size_t size = sizeof state.steps;
    for (const auto* part : parts_of(state)) size += part->size() * sizeof(Slice);
    if (bytes.size() != size || checksum(bytes) != header.checksum) return Error{"it is damaged"};
    state.steps = take_bytes<std::uint64_t>(bytes);
    for (auto* part : parts_of(state)) take_bytes(bytes, *part);
    return {};
}

}  // namespace

std::uint64_t identify_run(const Model& start, const Schedule& schedule, std::span<const Sample> samples) {
    std::string bytes;
    append_bytes(bytes, start.data());
    // Threat inputs show in the length of the weights.
    if (const nnue::Shape& shape = start.shape(); !shape.is_plain()) {
        append_bytes(bytes, shape.width);
        append_bytes(bytes, shape.king_buckets);
        append_bytes(bytes, shape.outputs);
    }
    append_bytes(bytes, std::array<std::uint64_t, 4>{static_cast<std::uint64_t>(schedule.epochs),
                                                     schedule.batch_size, schedule.seed, samples.size()});
    append_bytes(bytes, std::array{schedule.rate, schedule.weight_decay, schedule.smoothing});
    // Settings that are newer than some saved checkpoints count only when they are used.
    if (schedule.only_threats) bytes += 'T';
    if (start.shape().has_byte_weights) bytes += 'B';
    if (schedule.loss_power != 2) append_bytes(bytes, schedule.loss_power);
    for (std::size_t i = 0; i < samples.size(); i += samples.size() / 4096 + 1) {
        // Saved checkpoints hold the hash of just these bytes.
        const Sample& sample = samples[i];
        append_bytes(bytes, sample.occupied);
        append_bytes(bytes, sample.pieces);
        for (const Color side : {sample.side_to_move, !sample.side_to_move}) {
            const int flip = to_int(side) * 56 + (file_of(sample.kings[side]) >= 4 ? 7 : 0);
            bytes += {static_cast<char>(side), static_cast<char>(flip)};
        }
        append_bytes(bytes, sample.target);
    }
    return checksum(bytes);
}

Result<> save_checkpoint(const std::filesystem::path& path, const TrainingState& state, std::uint64_t run) {
    std::string body;
    append_bytes(body, state.steps);
    for (const auto* part : parts_of(state)) append_bytes(body, *part);
    std::string file(checkpoint_signature);
    const auto width = static_cast<std::uint32_t>(state.model.shape().width);
    append_bytes(file, CheckpointHeader{checkpoint_version(state), width, run, checksum(body)});
    return write_file_atomically(path, file + body);
}

Result<> load_checkpoint(const std::filesystem::path& path, TrainingState& state, std::uint64_t run) {
    // No part is larger than the model of the largest shape.
    constexpr std::size_t largest_part =
        (nnue::KingBuckets().size() + 1) * nnue::features * nnue::max_width * sizeof(float);
    const auto file = read_file(path, parts_of(state).size() * largest_part);
    if (!file) return file.error();
    const auto restored = restore(*file, state, run);
    return restored ? restored
                    : Error{"cannot resume from " + quote(path.string()) + ": " + restored.error().message};
}

}  // namespace vancura::training
