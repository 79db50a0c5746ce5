#include "game/pgn_tokens.hpp"

#include "game/san.hpp"
#include "game/typography.hpp"

namespace vancura {

std::optional<PgnTag> take_tag(std::string_view& text) {
    if (!text.starts_with('[')) return std::nullopt;
    std::string_view rest = trim(text.substr(1));
    PgnTag tag;
    tag.name = leading(rest, [](char c) { return !is_blank(c) && c != '"' && c != ']' && c != '%'; });
    rest = trim(rest.substr(tag.name.size()));
    if (tag.name.empty() || !rest.starts_with('"')) return std::nullopt;
    for (rest.remove_prefix(1); !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() == '"' && trim(rest.substr(1)).starts_with(']')) {
            text = rest.substr(rest.find(']') + 1);
            return tag;
        }
        // A backslash that ends the line's last value is a Windows path's, not an escape.
        if (rest.starts_with("\\\\") || (rest.starts_with("\\\"") && rest != "\\\"]")) rest.remove_prefix(1);
        tag.value += rest.front();
    }
    return std::nullopt;
}

std::string_view leading_word(std::string_view text) {
    for (const std::string_view spaced : {"1 - 0", "0 - 1", "1/2 - 1/2", "½ - ½"}) {
        if (text.starts_with(spaced) && (text.size() == spaced.size() || is_blank(text[spaced.size()])))
            return text.substr(0, spaced.size());
    }
    const auto belongs = [](char c) {
        return !is_blank(c) && std::string_view("{}()[;$*").find(c) == std::string_view::npos;
    };
    return text.substr(0, 1 + leading(text.substr(1), belongs).size());
}

std::string_view without_move_number(std::string_view word) {
    const std::string_view rest = word.substr(leading(word, is_digit).size());
    if (word == "0000" || (!rest.empty() && rest.front() != '.' && !is_letter(rest.front()))) return word;
    return rest.substr(leading(rest, [](char c) { return c == '.'; }).size());
}

std::string_view first_of_run(std::string_view word) {
    constexpr std::size_t longest_run = 40;
    const std::string_view run = without_move_number(word);
    if (run.size() > longest_run || run.find_first_of("-./:") == std::string_view::npos) return word;
    for (std::size_t length = 2; length < run.size(); ++length) {
        const std::string_view rest = run.substr(length);
        if (!is_digit(rest.front()) || !is_move_text(run.substr(0, length))) continue;
        const bool numbered =
            rest.front() != '0' && rest.substr(leading(rest, is_digit).size()).starts_with('.');
        if (numbered || !recorded_result(rest).empty()) return word.substr(0, word.size() - rest.size());
    }
    return word;
}

bool is_glyph(std::string_view word) {
    if (word.starts_with('$')) return std::ranges::all_of(word.substr(1), is_digit);
    return word == "N" || (word != "--" && std::ranges::none_of(word, is_letter_or_digit));
}

bool is_filler(std::string_view word) {
    return word == "ep" || word.starts_with("e.p") ||
           word.find_first_not_of(".,+#") == std::string_view::npos;
}

}  // namespace vancura
