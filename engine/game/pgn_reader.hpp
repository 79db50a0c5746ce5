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

    explicit PgnReader(Receiver receiver) : receiver_(std::move(receiver)) {}

    /// Hands the receiver each game that the line completes.
    void read(const Line& line);
    /// Hands over any game still open, as at the end of the input.
    void finish();

    bool is_in_game() const { return record_.line != 0; }
    bool is_in_comment() const { return comment_line_ != 0; }

private:
    std::string_view read_comment(std::string_view text);
    std::string_view read_tag(std::string_view text);
    std::string_view read_word(std::string_view text);
    void read_movetext(std::string_view word);
    void read_bracket(char bracket);
    void open_game();
    void fail(std::uint64_t line, const std::string& message);

    Receiver receiver_;
    PgnRecord record_;
    std::uint64_t line_ = 0;
    std::uint64_t comment_line_ = 0;    ///< where the open comment began, or 0
    std::uint64_t variation_line_ = 0;  ///< where the outermost open variation began
    std::size_t nesting_ = 0;
    bool in_movetext_ = false;
    bool after_blank_line_ = false;
};

/// Hands every game of a stream to the receiver.
void read_pgn(std::istream& input, PgnReader::Receiver receiver);

/// Whether a line that stands between games can be the start of one, or a comment.
bool can_start_pgn(std::string_view line);

}  // namespace vancura
