#pragma once

#include <deque>

#include "training/game_file.hpp"

namespace vancura::training {

/// The latest games, as numbered viriformat files in a folder. It keeps at least `room` positions, and
/// deletes the files of its own that are older.
class GameArchive {
public:
    /// Creates the folder, or calls `visit` for each game in it, oldest first.
    static Result<GameArchive> open(const std::filesystem::path& folder, std::uint64_t room,
                                    const std::function<void(const GameRecord&)>& visit);

    /// Why some files could not be read to their end, as after a power cut. That costs only their games.
    const std::vector<Error>& damage() const { return damage_; }

    Result<> append(const GameRecord& game);

private:
    struct File {
        std::uint64_t number;
        std::uint64_t positions;
    };

    GameArchive(std::filesystem::path folder, std::uint64_t room) : folder_(std::move(folder)), room_(room) {}

    std::filesystem::path path_of(std::uint64_t number) const;
    Result<> start_file();

    std::filesystem::path folder_;
    std::uint64_t room_;
    std::deque<File> files_;
    std::vector<Error> damage_;
    std::optional<GameAppender> newest_;
};

}  // namespace vancura::training
