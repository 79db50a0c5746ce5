#include "training/game_archive.hpp"

#include <iomanip>
#include <sstream>

#include "support/text.hpp"

namespace vancura::training {
namespace {

constexpr std::string_view archive_prefix = "learn-";

}  // namespace

Result<GameArchive> GameArchive::open(const std::filesystem::path& folder, std::uint64_t room) {
    GameArchive archive(folder, room);
    if (const auto claimed = archive.claim_folder(); !claimed) return claimed.error();
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string stem = entry.path().stem().string();
        const auto number =
            parse_integer<std::uint32_t>(stem.substr(std::min(stem.size(), archive_prefix.size())));
        if (number && entry.path() == archive.path_of(*number) && entry.is_regular_file())
            archive.files_.push_back({*number, entry.file_size()});
    }
    std::ranges::sort(archive.files_, {}, &File::number);
    return archive;
}

std::vector<std::filesystem::path> GameArchive::files(std::uint64_t bytes) const {
    std::vector<std::filesystem::path> paths;
    for (std::size_t index = files_older_than(bytes); index < files_.size(); ++index) {
        // A kill can leave less than one game's board, which no reader could tell from a foreign file.
        if (files_[index].bytes >= packed_board_size) paths.push_back(path_of(files_[index].number));
    }
    return paths;
}

std::uint64_t GameArchive::bytes() const {
    std::uint64_t sum = 0;
    for (const File& file : files_) sum += file.bytes;
    return sum;
}

Result<> GameArchive::append(const GameRecord& game) {
    constexpr int files_to_fill_room = 64;
    // The folder may be cleared away in a run of days, and that costs only the games that it held.
    if (newest_ && !exists(path_of(files_.back().number))) {
        newest_.reset();
        std::erase_if(files_, [&](const File& file) { return !exists(path_of(file.number)); });
        if (auto claimed = claim_folder(); !claimed) return claimed;
    }
    if (!newest_ || files_.back().bytes > room_ / files_to_fill_room) {
        if (auto started = start_file(); !started) return started;
    }
    files_.back().bytes += encode(game).size();
    return newest_->append(game);
}

std::size_t GameArchive::files_older_than(std::uint64_t bytes) const {
    std::size_t older = files_.size();
    for (std::uint64_t held = 0; older > 0 && held < bytes;) held += files_[--older].bytes;
    return older;
}

std::filesystem::path GameArchive::path_of(std::uint64_t number) const {
    std::ostringstream name;
    name << archive_prefix << std::setfill('0') << std::setw(6) << number << ".viri";
    return folder_ / name.str();
}

Result<> GameArchive::claim_folder() {
    std::error_code error;
    create_directories(folder_, error);
    if (error)
        return Error{"cannot make the folder " + quote(folder_.string()) + ": " + to_lower(error.message())};
    lock_.reset();
    auto lock = FileLock::take(folder_ / "learn.lock");
    if (!lock) return lock.error();
    lock_ = *std::move(lock);
    return {};
}

Result<> GameArchive::start_file() {
    std::error_code ignored;
    for (std::size_t older = files_older_than(room_); older > 0; --older) {
        remove(path_of(files_.front().number), ignored);
        files_.pop_front();
    }
    files_.push_back({files_.empty() ? 1 : files_.back().number + 1, 0});
    auto file = GameAppender::open(path_of(files_.back().number));
    if (!file) return file.error();
    newest_ = *std::move(file);
    return {};
}

void report_damage(const Error& damage, std::ostream& log) {
    log << "going on, although " << damage.message << '\n';
}

}  // namespace vancura::training
