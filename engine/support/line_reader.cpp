#include "support/line_reader.hpp"

#include <string_view>
#include <utility>

namespace vancura {

std::optional<Line> LineReader::next() {
    constexpr int end_of_input = std::istream::traits_type::eof();
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    std::streambuf& source = *input_.rdbuf();

    const auto ends_line = [](int c) { return c == end_of_input || c == '\n' || c == '\r'; };

    int c = source.sbumpc();
    // The rest of a long line is skipped only now, so that an endless one can be refused.
    if (std::exchange(in_long_line_, false)) {
        while (!ends_line(c)) c = source.sbumpc();
        after_carriage_return_ = c == '\r';
        if (c != end_of_input) c = source.sbumpc();
    }
    if (std::exchange(after_carriage_return_, false) && c == '\n') c = source.sbumpc();
    if (c == end_of_input) return std::nullopt;

    Line line;
    line.number = ++lines_read_;
    for (; !ends_line(c) && line.text.size() < limit_; c = source.sbumpc())
        line.text.push_back(static_cast<char>(c));
    line.too_long = in_long_line_ = !ends_line(c);
    after_carriage_return_ = c == '\r';
    // On any line, because joined files keep the mark of each part.
    if (line.text.starts_with(byte_order_mark)) line.text.erase(0, byte_order_mark.size());
    return line;
}

Error line_too_long() {
    return {"the line is longer than " + std::to_string(LineReader::default_limit) + " bytes"};
}

}  // namespace vancura
