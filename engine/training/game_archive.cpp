#include "training/game_archive.hpp"

#include <iomanip>
#include <sstream>

#include "support/text.hpp"

namespace vancura::training {
namespace {

constexpr std::string_view archive_prefix = "learn-";

}  // namespace

Result<GameArchive> GameArchive::open(const std::filesystem::path& folder, std::uint64_t room,
                                      const std::function<void(const GameRecord&)>& visit) {
    GameArchive archive(folder, room);
    std::error_code error;
    create_directories(folder, error);
    if (error)
        return Error{"cannot make the folder " + quote(folder.string()) + ": " + to_lower(error.message())};
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string stem = entry.path().stem().string();
        const auto number =
            parse_integer<std::uint32_t>(stem.substr(std::min(stem.size(), archive_prefix.size())));
        if (number && entry.path() == archive.path_of(*number)) archive.files_.push_back({*number, 0});
    }
    std::ranges::sort(archive.files_, {}, &File::number);
    for (File& file : archive.files_) {
        // A kill can leave less than one game's board, which no reader could tell from a foreign file.
        if (file_size(archive.path_of(file.number)) < packed_board_size) continue;
        const auto read = read_games(archive.path_of(file.number), [&](const GameRecord& game, auto) {
            file.positions += game.moves.size();
            visit(game);
        });
        if (!read) archive.damage_.push_back(read.error());
    }
    return archive;
}

Result<> GameArchive::append(const GameRecord& game) {
    constexpr int files_to_fill_room = 8;
    if (!newest_ || files_.back().positions > room_ / files_to_fill_room) {
        if (auto started = start_file(); !started) return started;
    }
    files_.back().positions += game.moves.size();
    return newest_->append(game);
}

std::filesystem::path GameArchive::path_of(std::uint64_t number) const {
    std::ostringstream name;
    name << archive_prefix << std::setfill('0') << std::setw(6) << number << ".viri";
    return folder_ / name.str();
}

Result<> GameArchive::start_file() {
    std::uint64_t kept = 0;
    for (const File& file : files_) kept += file.positions;
    std::error_code ignored;
    while (!files_.empty() && kept - files_.front().positions >= room_) {
        remove(path_of(files_.front().number), ignored);
        kept -= files_.front().positions;
        files_.pop_front();
    }
    // The folder may have been cleared away in a run of days, and that costs only the games.
    create_directories(folder_, ignored);
    files_.push_back({files_.empty() ? 1 : files_.back().number + 1, 0});
    auto file = GameAppender::open(path_of(files_.back().number));
    if (!file) return file.error();
    newest_ = *std::move(file);
    return {};
}

}  // namespace vancura::training
