#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "search/request.hpp"
#include "support/line_reader.hpp"

// What a line from the host says. Parsing needs no engine, and changes nothing.

namespace vancura::uci {

/// The commands that take no argument.
enum class Order : std::uint8_t {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Stop,
    PonderHit,
    Quit,
    Display,
    Evaluate,
    Predict,
    Help,
    Tunables
};

struct Debug {
    bool on;
};

struct SetOption {
    std::string name;
    std::optional<std::string> value;
};

struct SetPosition {
    Result<std::string> fen;
    std::string moves{};
};

struct Go {
    search::Limits limits{};  ///< less the clock and the moves, which depend on the position
    EnumTable<Color, std::optional<search::Milliseconds>> time{};
    EnumTable<Color, std::optional<search::Milliseconds>> increment{};
    std::optional<int> moves_to_go{};
    std::vector<std::string> search_moves{};
    bool ponder = false;
    std::optional<int> perft{};
    std::optional<Error> fault{};  ///< a `go` that cannot be obeyed is still answered
    std::string ignored{};         ///< the first word that means nothing

    std::optional<search::Clock> clock_of(Color side) const;
    /// Whether the search would go on for ever if nothing more were said.
    bool is_endless() const {
        return !perft && (ponder || limits.infinite || !(limits.bounded() || clock_of(White)));
    }
};

struct Bench {
    std::optional<int> depth;
};

struct GenerateFens {
    int count;
    std::uint64_t seed;
    std::string book;  ///< empty for none; words that mean nothing may follow its name
};

using Command = std::variant<Order, Debug, SetOption, SetPosition, Go, Bench, GenerateFens, Error>;

inline bool is(const Command& command, Order order) {
    return std::holds_alternative<Order>(command) && std::get<Order>(command) == order;
}

Command parse_command(const Line& line);

}  // namespace vancura::uci
