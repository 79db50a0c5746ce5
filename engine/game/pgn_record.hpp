#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"
#include "game/pgn_line.hpp"

namespace vancura {

struct PgnTag {
    std::string name;
    std::string value;

    bool operator==(const PgnTag&) const = default;
};

struct TextPlace {
    std::uint64_t line = 0;
    std::size_t column = 0;  ///< in bytes of UTF-8
};

/// A game as somebody wrote it down, not yet checked against any rule. Its moves and notes are the main
/// line's.
struct PgnRecord : PgnLine {
    std::uint64_t line = 0;  ///< of its first tag or move
    TextPlace begin, end;    ///< of all its text
    std::vector<PgnTag> tags;
    std::string result;             ///< what ends the moves: `1-0`, `0-1`, `1/2-1/2`, `0-0`, `*` or nothing
    std::optional<Error> fault;     ///< the first thing that could not be read; `moves` stops there
    std::optional<Error> omission;  ///< why `notes` is not complete, though `moves` is

    /// A tag's value, whatever the case of its name; empty if there is none.
    std::string_view tag(std::string_view name) const;
    void set_tag(std::string_view name, std::string value);
    void erase_tag(std::string_view name);
    /// The comment that ends the main line, if one does.
    std::string_view closing_comment() const;
};

/// The result of a game that both players lose. It is also a spelling of castling.
inline constexpr std::string_view double_forfeit = "0-0";

/// `1-0`, `0-1`, `1/2-1/2` or `*` for any usual spelling of a result; otherwise empty.
std::string_view standard_result(std::string_view text);
/// `standard_result`, or `double_forfeit`.
std::string_view recorded_result(std::string_view text);

/// The position that the `FEN` and `Variant` tags give.
Result<Position> starting_position(const PgnRecord& record);

/// Plays a record's moves in a game that stands at its starting position, until they or the game end.
/// The error names the first move that is not legal, and the rule that it breaks.
Result<> play_moves(const PgnRecord& record, Game& game);

inline constexpr std::size_t all_plies = std::numeric_limits<std::size_t>::max();

/// The start, and the position after each of the first `plies` moves. Only the rules of movement apply, so it
/// is quick.
Result<std::vector<Position>> positions_of(const PgnRecord& record, std::size_t plies = all_plies);

/// The same moves themselves.
Result<std::vector<Move>> moves_of(const PgnRecord& record, std::size_t plies = all_plies);

/// The side's rating, if its tag gives one.
std::optional<int> rating_of(const PgnRecord& record, Color side);

/// The game on the board at the end of a faultless record. The recorded result is not applied.
Result<Game> replay(const PgnRecord& record);

}  // namespace vancura
