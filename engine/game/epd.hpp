#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chess/position.hpp"

namespace vancura {

/// An opcode and its operands, such as `bm Qg6`, or the words of a table's cell. A string is one word,
/// without its quotes.
using EpdOperation = std::vector<std::string>;

/// A line of a list of positions.
struct EpdRecord {
    std::uint64_t line = 0;
    std::string label;  ///< what stands before the FEN
    Setup setup;        ///< as it was written
    Position position;
    std::vector<EpdOperation> operations;  ///< what follows the FEN; an empty cell is an empty operation
};

/// Whether a line holds the board of a FEN, if perhaps a faulty one, outside any PGN tag or comment.
bool holds_position(std::string_view line);

/// Reads a FEN or an EPD record, which may be labelled, quoted, or a cell in a table's row.
/// The operations `hmvc` and `fmvn` stand for missing counters.
Result<EpdRecord> parse_epd(std::string_view line);

/// The position of `parse_epd`.
Result<Position> parse_position_line(std::string_view line);

/// Whether the EPD standard defines the opcode, in either letter case.
bool is_epd_opcode(std::string_view word);

}  // namespace vancura
