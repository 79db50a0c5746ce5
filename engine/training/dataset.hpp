#pragma once

#include <filesystem>
#include <span>

#include "support/large_memory.hpp"
#include "training/samples.hpp"

namespace vancura::training {

/// How many samples each of some files of games holds. They are counted before they are loaded, because a
/// growing array would need twice the room.
struct Census {
    struct File {
        std::filesystem::path path;
        std::size_t training = 0;
        std::size_t validation = 0;
    };

    Labelling labelling;
    int held_out_percent = 0;
    std::vector<File> sound_files;
    std::uint64_t positions = 0;  ///< in those files, with the ones that make no sample
    std::vector<Error> damage;    ///< why the other files could not be read to their end

    /// A signal under an `InterruptionGuard` leaves it incomplete.
    static Census take(std::span<const std::filesystem::path> files, const Labelling& labelling,
                       int held_out_percent, int threads);
};

/// Samples in memory, in the order of their files.
struct Dataset {
    LargeMemory memory;
    std::span<Sample> training;
    std::span<const Sample> validation;

    /// Loads the sound files. A signal under an `InterruptionGuard` makes it fail.
    static Result<Dataset> load(const Census& census, int threads);
    /// Refuses a damaged file.
    static Result<Dataset> load(std::span<const std::filesystem::path> files, const Labelling& labelling,
                                int held_out_percent, int threads = 1);
};

}  // namespace vancura::training
