#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "support/result.hpp"

namespace vancura {

struct Line {
    std::string text;  ///< without its ending
    std::uint64_t number = 0;
    bool too_long = false;  ///< `text` then holds only the start of the line
};

/// Reads lines as people save them (LF, CRLF or CR, a UTF-8 byte-order mark) in bounded memory.
/// It never reads past the end of a line, so it suits pipes and terminals too.
class LineReader {
public:
    static constexpr std::size_t default_limit = std::size_t{1} << 20;

    explicit LineReader(std::istream& input, std::size_t limit = default_limit)
        : input_(input), limit_(limit) {}

    /// The next line, or nothing at the end of the input.
    std::optional<Line> next();

private:
    std::istream& input_;
    std::size_t limit_;
    std::uint64_t lines_read_ = 0;
    bool after_carriage_return_ = false;
    bool in_long_line_ = false;
};

/// The fault of a line that is over the default limit.
Error line_too_long();

}  // namespace vancura
