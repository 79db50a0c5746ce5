#include "support/text.hpp"

#include <algorithm>

namespace vancura {

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool is_whole_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::string capitalised(std::string text) {
    if (!text.empty()) text.front() = to_upper(text.front());
    return text;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        const auto length = std::ranges::find_if(text, is_blank) - text.begin();
        words.push_back(text.substr(0, static_cast<std::size_t>(length)));
    }
    return words;
}

std::string printable(std::string_view text) {
    std::string safe(text);
    for (char& c : safe) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = '?';
    }
    return safe;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 200;
    if (text.size() <= longest) return '\'' + printable(text) + '\'';
    std::size_t cut = longest;
    const auto continues_utf8 = [](char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; };
    while (cut > 0 && continues_utf8(text[cut])) --cut;
    return '\'' + printable(text.substr(0, cut)) + "...'";
}

}  // namespace vancura
