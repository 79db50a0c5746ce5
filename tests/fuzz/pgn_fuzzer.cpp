#include <cstdlib>
#include <sstream>

#include "game/pgn_reader.hpp"
#include "game/pgn_writer.hpp"
#include "game/position_file.hpp"

namespace vancura {
namespace {

/// The part of a record that can be played, with no costly proofs.
std::optional<Game> playable_part(const PgnRecord& record) {
    const auto start = starting_position(record);
    if (!start) return std::nullopt;
    Game game(*start, {.positions = 50});
    static_cast<void>(play_moves(record, game));
    return game;
}

/// Whatever was read, the PGN written from it must be one record of the same game.
void check_round_trip(const PgnRecord& record) {
    const auto game = playable_part(record);
    if (!game) return;
    std::istringstream written(to_pgn(*game, record.tags));
    int records = 0;
    read_pgn(written, [&](const PgnRecord& copy) {
        const auto again = playable_part(copy);
        if (!again || again->positions() != game->positions()) std::abort();
        ++records;
    });
    if (records != 1) std::abort();
}

/// What the writer makes of a whole record must read back as one game, and be written the same again.
void check_rewriting(const PgnRecord& record) {
    const auto pgn = to_pgn(record);
    if (!pgn || record.tags.size() + 7 > PgnReader::max_tags) return;
    std::istringstream written(*pgn);
    std::string again;
    const auto read = read_entries(written, [&](const FileEntry& entry) {
        again += *to_pgn(std::get<PgnRecord>(entry));
        return true;
    });
    if (!read || again != *pgn) std::abort();
}

bool check_entry(const FileEntry& entry) {
    if (const auto* const record = std::get_if<PgnRecord>(&entry)) {
        check_round_trip(*record);
        check_rewriting(*record);
    }
    return true;
}

}  // namespace
}  // namespace vancura

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::istringstream input(std::string(data, data + size));
    static_cast<void>(vancura::read_entries(input, vancura::check_entry));
    return 0;
}
