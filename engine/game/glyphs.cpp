#include "game/glyphs.hpp"

#include <array>
#include <utility>

#include "game/san.hpp"
#include "support/text.hpp"

namespace vancura {

std::optional<std::string> numeric_glyph(std::string_view symbol) {
    // clang-format off
    static constexpr auto numbers = std::to_array<std::pair<std::string_view, int>>({
        {"!", 1}, {"?", 2}, {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"□", 7}, {"=", 10}, {"∞", 13},
        {"⩲", 14}, {"+=", 14}, {"+/=", 14}, {"⩱", 15}, {"=+", 15}, {"=/+", 15},
        {"±", 16}, {"+/-", 16}, {"∓", 17}, {"-/+", 17}, {"+-", 18}, {"-+", 19}, {"N", 146}});
    // clang-format on
    if (symbol.starts_with('$') && is_whole_number(symbol.substr(1))) return std::string(symbol);
    for (const auto& [spelling, number] : numbers) {
        if (spelling == symbol) return '$' + std::to_string(number);
    }
    return std::nullopt;
}

MoveMarks marks_of(std::string_view move) {
    std::string_view marks = move == "--" ? "" : move.substr(without_suffixes(move).size());
    const auto skip_filler = [&] {
        while (!marks.empty() && !numeric_glyph(marks) &&
               std::string_view("+#ep.,").find(marks.front()) != std::string_view::npos)
            marks.remove_prefix(1);
    };
    skip_filler();
    const std::string_view quality = leading(marks, [](char c) { return c == '!' || c == '?'; });
    marks.remove_prefix(quality.size());
    skip_filler();
    return {quality, marks};
}

}  // namespace vancura
