#pragma once

#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/line_reader.hpp"
#include "support/result.hpp"

namespace vancura {

/// Text that came with no byte-order mark: itself if it is UTF-8, and otherwise converted from Windows-1252,
/// which includes the Latin-1 that the PGN standard prescribes.
std::string as_utf8(std::string_view text);

/// The one place where a file's bytes become text. It gives lines of UTF-8, from UTF-16 if a byte-order mark
/// says so, and never reads past the end of a line.
class TextReader {
public:
    explicit TextReader(std::istream& input) : input_(input) {}

    /// The next line, or nothing at the end of the input or after a failure.
    std::optional<Line> next();
    /// Why the lines ended early, if they did.
    const Result<>& status() const { return status_; }

private:
    void open();

    std::istream& input_;
    std::unique_ptr<std::streambuf> decoder_;
    std::istream decoded_{nullptr};
    LineReader lines_{decoded_};
    std::uint64_t line_ = 0;
    bool seen_text_ = false;
    Result<> status_;
};

}  // namespace vancura
