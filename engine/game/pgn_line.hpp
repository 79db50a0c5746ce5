#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace vancura {

struct PgnNote;

/// A game's main line or a variation, as somebody wrote it down. Its text is UTF-8.
struct PgnLine {
    std::vector<std::string> moves;  ///< with any marks, as in `Nf3!?`
    std::vector<PgnNote> notes;      ///< in the order of the text

    /// Puts a note after the others on its move. A glyph goes before that move's comments and variations.
    void annotate(PgnNote note);
};

/// What stands between the moves of a line.
struct PgnNote {
    enum class Kind : std::uint8_t { Glyph, Comment, Variation };

    std::size_t ply = 0;  ///< how many of the line's moves come before it
    Kind kind = Kind::Comment;
    std::string text{};   ///< a comment without its braces, or a glyph such as `$14`, `?!` or `±`
    PgnLine variation{};  ///< played instead of the move before it
};

}  // namespace vancura
