#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vancura {

/// ASCII only, whatever the locale.
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// White space, and NUL, which pads some saved files.
constexpr bool is_blank(char c) { return c == ' ' || c == '\0' || (c >= '\t' && c <= '\r'); }

bool is_ascii(std::string_view text);
/// Whether the text is one or more digits.
bool is_whole_number(std::string_view text);

/// The start of the text, as far as its characters pass the test.
template <class Test>
std::string_view leading(std::string_view text, Test test) {
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, test) - text.begin()));
}

std::string to_lower(std::string_view text);
std::string capitalised(std::string text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

/// The blank-separated words, as views into `text`.
std::vector<std::string_view> split_words(std::string_view text);

/// The user's text with control characters replaced, so that it stays one harmless line.
std::string printable(std::string_view text);

/// The user's text for an error message: printable, cut to a readable length, in single quotes.
std::string quote(std::string_view text);

/// The whole text as a decimal integer, or nothing if it is not one or does not fit.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

}  // namespace vancura
