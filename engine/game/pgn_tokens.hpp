#pragma once

#include <optional>
#include <string_view>

#include "game/pgn_record.hpp"

// How the text of PGN falls into tags and words.

namespace vancura {

/// Removes `[Name "value"]` from the front of the text. The value may hold quotes that nobody escaped.
std::optional<PgnTag> take_tag(std::string_view& text);

/// The next word of the moves; its first character may be anything. A result such as `1 - 0` is one word.
std::string_view leading_word(std::string_view text);

std::string_view without_move_number(std::string_view word);

/// The word, less a result or a numbered move that it runs into, as in `Qh40-1` or `e52.Nf3`.
std::string_view first_of_run(std::string_view word);

/// `$14`, `!?`, `+-`, `±`, `N` for a novelty, and the like.
bool is_glyph(std::string_view word);

/// What says nothing that the moves do not: `e.p.`, a loose check mark, punctuation, or nothing at all.
bool is_filler(std::string_view word);

}  // namespace vancura
