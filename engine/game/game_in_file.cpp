#include "game/game_in_file.hpp"

#include "game/pgn_writer.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/text_reader.hpp"

namespace vancura {
namespace {

Result<PgnRecord> first_game(const std::filesystem::path& path) {
    auto entry = first_entry(path);
    if (!entry) return entry.error();
    if (auto* const game = std::get_if<PgnRecord>(&*entry)) return std::move(*game);
    return Error{quote(path.string()) + " no longer starts with a game"};
}

Result<> copy_replacing(const std::filesystem::path& path, const PgnRecord& game, std::string_view pgn,
                        std::ostream& output) {
    auto file = open_for_reading(path);
    if (!file) return file.error();
    TextReader lines(*file);
    bool at_seam = false;
    while (const auto line = lines.next()) {
        if (line->too_long)
            return Error{"on line " + std::to_string(line->number) + ", " + line_too_long().message};
        std::string_view text = line->text;
        if (line->number == game.begin.line) {
            const std::string_view before = trim(text.substr(0, game.begin.column));
            output << before << (before.empty() ? "" : "\n") << pgn;
        }
        if (line->number >= game.begin.line && line->number < game.end.line) continue;
        if (line->number == game.end.line) text = trim(text.substr(std::min(game.end.column, text.size())));
        // The new game brings its own blank line.
        at_seam = (at_seam || line->number == game.end.line) && trim(text).empty();
        if (!at_seam) output << text << '\n';
    }
    return lines.status();
}

}  // namespace

Result<FileEntry> first_entry(const std::filesystem::path& path) {
    Result<FileEntry> first = Error{quote(path.string()) + " holds no game"};
    const auto read = read_entries(path, [&](const FileEntry& entry) {
        if (std::holds_alternative<RemarkLine>(entry)) return true;
        if (const auto* const bad = std::get_if<UnreadableLine>(&entry)) {
            first = Error{quote(path.string()) + ", line " + std::to_string(bad->line) + ": " + bad->reason};
        } else {
            first = entry;
        }
        return false;
    });
    return read ? std::move(first) : read.error();
}

Result<PgnRecord> replace_first_game(const std::filesystem::path& path, const PgnRecord& old,
                                     std::string_view pgn) {
    const auto game = first_game(path);
    if (!game) return game.error();
    const auto now = to_pgn(*game);
    const auto before = to_pgn(old);
    if (!now || !before || *now != *before)
        return Error{"the first game of " + quote(path.string()) + " has changed since it was read"};
    const auto written = write_file_atomically(
        path, [&](std::ostream& output) { return copy_replacing(path, *game, pgn, output); });
    return written ? first_game(path) : written.error();
}

}  // namespace vancura
