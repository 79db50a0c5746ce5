#include "training/dataset.hpp"

#include <atomic>

#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"
#include "training/game_file.hpp"

namespace vancura::training {
namespace {

/// The outcome of `job(index)` for each file.
std::vector<Result<>> share_out_files(std::size_t count, int threads,
                                      const std::function<Result<>(std::size_t)>& job) {
    std::vector<Result<>> outcomes(count);
    std::atomic<std::size_t> next = 0;
    run_on_available_threads(threads, [&](int) {
        for (std::size_t index = next++; index < count; index = next++)
            outcomes[index] = was_interrupted() ? Error{"loading was interrupted"} : job(index);
    });
    return outcomes;
}

/// The places of one file's samples.
struct Room {
    std::span<Sample> training;
    std::span<Sample> validation;
};

Result<> fill_room(Room room, const std::filesystem::path& path, const Census& census) {
    const auto read = read_games(path, [&](const GameRecord& game, std::string_view bytes) {
        auto& rest = is_held_out(bytes, census.held_out_percent) ? room.validation : room.training;
        const std::vector<Sample> samples = samples_of(game, census.labelling);
        // Games that were added since the count find no room.
        const std::size_t count = std::min(samples.size(), rest.size());
        std::copy_n(samples.begin(), count, rest.begin());
        rest = rest.subspan(count);
    });
    if (!read) return read.error();
    if (!room.training.empty() || !room.validation.empty())
        return Error{quote(path.string()) + " lost games while it was read"};
    return {};
}

}  // namespace

Census Census::take(std::span<const std::filesystem::path> files, const Labelling& labelling,
                    int held_out_percent, int threads) {
    std::vector<File> counts(files.size());
    std::vector<std::uint64_t> positions(files.size());
    const auto outcomes = share_out_files(files.size(), threads, [&](std::size_t index) {
        File& file = counts[index];
        file.path = files[index];
        const auto read = read_games(file.path, [&](const GameRecord& game, std::string_view bytes) {
            (is_held_out(bytes, held_out_percent) ? file.validation : file.training) +=
                samples_of(game, labelling).size();
            positions[index] += game.moves.size();
        });
        return read ? Result<>() : read.error();
    });

    Census census{labelling, held_out_percent, {}, 0, {}};
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (outcomes[index]) {
            census.sound_files.push_back(counts[index]);
            census.positions += positions[index];
        } else {
            census.damage.push_back(outcomes[index].error());
        }
    }
    return census;
}

Result<Dataset> Dataset::load(const Census& census, int threads) {
    std::size_t training = 0;
    std::size_t validation = 0;
    for (const Census::File& file : census.sound_files) {
        training += file.training;
        validation += file.validation;
    }
    if (training == 0) return Error{"the files hold no position to train on"};
    auto memory = LargeMemory::allocate((training + validation) * sizeof(Sample));
    if (!memory) return memory.error();

    const Room whole{memory->as<Sample>().first(training),
                     memory->as<Sample>().subspan(training, validation)};
    Room rest = whole;
    std::vector<Room> rooms;
    for (const Census::File& file : census.sound_files) {
        rooms.push_back({rest.training.first(file.training), rest.validation.first(file.validation)});
        rest = {rest.training.subspan(file.training), rest.validation.subspan(file.validation)};
    }
    const auto fill = [&](std::size_t index) {
        return fill_room(rooms[index], census.sound_files[index].path, census);
    };
    for (const Result<>& filled : share_out_files(rooms.size(), threads, fill)) {
        if (!filled) return filled.error();
    }
    return Dataset{*std::move(memory), whole.training, whole.validation};
}

Result<Dataset> Dataset::load(std::span<const std::filesystem::path> files, const Labelling& labelling,
                              int held_out_percent, int threads) {
    // A mistyped name should not wait for the other files to be counted.
    for (const auto& path : files) {
        if (std::error_code ignored; is_fifo(path, ignored))
            return Error{quote(path.string()) + " is a pipe, and games to train on are read twice"};
        if (const auto file = open_for_reading(path); !file) return file.error();
    }
    const Census census = Census::take(files, labelling, held_out_percent, threads);
    if (!census.damage.empty()) return census.damage.front();
    return load(census, threads);
}

}  // namespace vancura::training
