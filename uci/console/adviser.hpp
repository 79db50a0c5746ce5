#pragma once

#include <optional>
#include <string>

#include "game/pgn_record.hpp"
#include "search/request.hpp"

namespace vancura {

/// What the engine thinks of a game in progress.
struct Advice {
    Move move;
    int centipawns;            ///< for the side to move; a forced mate is far beyond any material
    std::string evaluation{};  ///< for White, as it is shown
    std::string line{};
};

/// The engine, as a game in the terminal sees it.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// Its own move. No `elo` means full strength.
    virtual Advice choose(const Game& game, std::optional<int> elo, std::optional<search::Clock> clock) = 0;
    /// At full strength, for hints and offers.
    virtual Advice analyse(const Game& game) = 0;
    virtual Result<std::string> review(const PgnRecord& record, std::optional<int> elo) = 0;
    virtual void new_game() = 0;
};

}  // namespace vancura
