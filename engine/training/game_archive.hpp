#pragma once

#include <deque>

#include "support/file_lock.hpp"
#include "training/game_file.hpp"

namespace vancura::training {

/// The latest games, as numbered viriformat files in a folder. It keeps at least `room` bytes of them, and
/// deletes the files of its own that are older.
class GameArchive {
public:
    /// Creates the folder if it is not there, and refuses one that another archive has open.
    static Result<GameArchive> open(const std::filesystem::path& folder, std::uint64_t room);

    /// The files that hold the latest `bytes` of games, oldest first.
    std::vector<std::filesystem::path> files(std::uint64_t bytes = UINT64_MAX) const;

    std::uint64_t bytes() const;

    Result<> append(const GameRecord& game);

private:
    struct File {
        std::uint64_t number;
        std::uint64_t bytes;
    };

    GameArchive(std::filesystem::path folder, std::uint64_t room) : folder_(std::move(folder)), room_(room) {}

    std::filesystem::path path_of(std::uint64_t number) const;
    /// How many files come before those that hold the latest `bytes`.
    std::size_t files_older_than(std::uint64_t bytes) const;
    Result<> claim_folder();
    Result<> start_file();

    std::filesystem::path folder_;
    std::uint64_t room_;
    std::optional<FileLock> lock_;
    std::deque<File> files_;
    std::optional<GameAppender> newest_;
};

/// A file that cannot be read to its end, as after a power cut, costs only its games.
void report_damage(const Error& damage, std::ostream& log);

}  // namespace vancura::training
