#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vancura {

/// The numeric annotation glyph, such as `$16`, for itself or for a symbol such as `±` or `+/-`.
std::optional<std::string> numeric_glyph(std::string_view symbol);

/// What a writer added to a move, less the marks of check and en passant: `Nf3+!?±` has `!?` and `±`.
struct MoveMarks {
    std::string_view quality;
    std::string_view other;
};
MoveMarks marks_of(std::string_view move);

}  // namespace vancura
