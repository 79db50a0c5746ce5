#pragma once

#include <filesystem>
#include <functional>
#include <istream>
#include <span>
#include <variant>

#include "game/epd.hpp"
#include "game/pgn_record.hpp"

// The reader behind every command that takes a file of positions or games. It streams, so pipes serve and
// memory does not grow with the input. A visitor returns whether to go on.

namespace vancura {

/// A line that is neither a sound position nor part of a game.
struct UnreadableLine {
    std::uint64_t line;
    std::string reason;
};

/// A title, a comment, a ruled line, or an `id` or `perft` line of a suite.
struct RemarkLine {
    std::uint64_t line;
    std::string text;
};

using FileEntry = std::variant<EpdRecord, PgnRecord, UnreadableLine, RemarkLine>;
using EntryVisitor = std::function<bool(const FileEntry&)>;
using PositionVisitor = std::function<bool(const Position&)>;
using PlayVisitor = std::function<Result<bool>(std::span<const Position>)>;

/// Gives everything in the input, in order, faults included. It fails only where the bytes cannot be had or
/// are not text.
Result<> read_entries(std::istream& input, const EntryVisitor& visit);
/// The same from a file, which any error names.
Result<> read_entries(const std::filesystem::path& path, const EntryVisitor& visit);

/// Gives each listed position alone, and each game's positions to its end or for `plies` half-moves. It fails
/// at the first fault, the visitor's included, naming `source` and the line, or if there is no position at
/// all.
Result<> read_lines_of_play(std::istream& input, const std::string& source, const PlayVisitor& visit,
                            std::size_t plies);

/// Gives the last position of each of those lines.
Result<> read_positions(std::istream& input, const std::string& source, const PositionVisitor& visit,
                        std::size_t plies = all_plies);
Result<> read_positions(const std::filesystem::path& path, const PositionVisitor& visit,
                        std::size_t plies = all_plies);

}  // namespace vancura
