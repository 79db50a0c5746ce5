#include "game/typography.hpp"

#include <array>
#include <utility>

namespace vancura {

std::string with_plain_symbols(std::string_view text) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    // clang-format off
    static constexpr auto spellings = std::to_array<Spelling>({
        {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
        {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
        {"–", "-"}, {"—", "-"}, {"\u2011", "-"}, {"\u2212", "-"}, {"×", "x"}, {"…", "..."}, {"½", "1/2"},
        {"“", "\""}, {"”", "\""}, {"„", "\""}, {"‘", "'"}, {"’", "'"},
        {"\u00a0", " "}, {"\u202f", " "}, {"\u200b", ""}, {"\ufeff", ""}});
    // clang-format on
    if (is_ascii(text)) return std::string(text);
    std::string plain;
    while (!text.empty()) {
        Spelling spelling{text.substr(0, 1), text.substr(0, 1)};
        for (const Spelling& special : spellings) {
            if (text.starts_with(special.first)) spelling = special;
        }
        plain += spelling.second;
        text.remove_prefix(spelling.first.size());
    }
    return plain;
}

}  // namespace vancura
