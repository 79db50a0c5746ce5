#pragma once

#include <string>
#include <string_view>

#include "support/text.hpp"
#include "support/text_reader.hpp"

// Chess text as editors and old programs leave it.

namespace vancura {

constexpr bool is_letter(char c) { return to_lower(c) != to_upper(c); }
constexpr bool is_letter_or_digit(char c) { return is_letter(c) || is_digit(c); }

/// UTF-8 text with ASCII in place of figurines, dashes, ellipses, halves, curly quotes and hard spaces.
std::string with_plain_symbols(std::string_view text);

}  // namespace vancura
