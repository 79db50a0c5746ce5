#pragma once

#include <functional>
#include <istream>
#include <utility>

#include "game/pgn_record.hpp"
#include "support/line_reader.hpp"

namespace vancura {

/// Turns lines of PGN, as people have it, into records, in bounded memory. A fault spoils one record only.
class PgnReader {
public:
    using Receiver = std::function<void(PgnRecord)>;

    static constexpr std::size_t max_nesting = 1000;
    static constexpr std::size_t max_tags = 256;
    static constexpr std::size_t max_tag_length = 4096;
    /// Over twice what the seventy-five-move rule allows from the standard start.
    static constexpr std::size_t max_plies = 40'000;
    /// The memory for one game's comments, glyphs and variations.
    static constexpr std::size_t max_note_bytes = std::size_t{16} << 20;

    explicit PgnReader(Receiver receiver) : receiver_(std::move(receiver)) {}

    /// Hands the receiver each game that the line, which is UTF-8, completes.
    void read(const Line& line);
    /// Hands over any game still open, as at the end of the input.
    void finish();

    bool is_in_game() const { return game_.record.line != 0; }
    bool is_in_comment() const { return game_.comment_line != 0; }

private:
    struct OpenGame {
        PgnRecord record{};
        std::vector<PgnLine> variations{};  ///< those that are open, the innermost last
        std::string comment{};              ///< the open one, so far
        std::uint64_t comment_line = 0;     ///< where that began, or 0
        std::uint64_t variation_line = 0;   ///< where the outermost open variation began
        std::size_t nesting = 0;
        std::size_t note_bytes = 0;
        std::optional<std::size_t> numbered_ply{};  ///< the last of the main line to have a move number
        bool in_movetext = false;
    };

    std::string_view read_comment(std::string_view text);
    std::string_view read_tag(std::string_view text);
    std::string_view read_word(std::string_view text);
    void read_bracket(char bracket);
    void read_movetext(std::string_view word);
    void read_main_move(std::string_view move);
    void read_side_move(std::string_view move);
    bool ends_in_double_forfeit() const;

    PgnLine& open_line();
    void keep(PgnNote::Kind kind, std::string_view text);
    /// Counts the bytes against the limit, and says whether notes are still being kept.
    bool has_room(std::size_t bytes);
    void extend(TextPlace begin, TextPlace end);
    void open_game();
    void fail(std::uint64_t line, const std::string& message);

    Receiver receiver_;
    OpenGame game_;
    std::uint64_t line_ = 0;
    bool after_blank_line_ = false;
};

/// Hands the receiver every game of a stream that holds nothing but PGN. Users' files need `read_entries`.
void read_pgn(std::istream& input, PgnReader::Receiver receiver);

/// Whether a line that stands between games can be the start of one, or a comment.
bool can_start_pgn(std::string_view line);

}  // namespace vancura
