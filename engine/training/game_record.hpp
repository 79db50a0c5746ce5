#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chess/position.hpp"

// One self-play game, and its bytes in viriformat; docs/network.md describes them.

namespace vancura::training {

enum class GameResult : std::uint8_t { BlackWins, Draw, WhiteWins };

struct ScoredMove {
    Move move;
    std::int16_t score;  ///< for White, of the position before the move

    bool operator==(const ScoredMove&) const = default;
};

struct GameRecord {
    Position start = Position::start();  ///< of at most 32 pieces
    GameResult result = GameResult::Draw;
    std::vector<ScoredMove> moves{};
    bool is_cut_short = false;  ///< the result is then only the likeliest one, by the last score

    bool operator==(const GameRecord&) const = default;
};

inline constexpr std::size_t packed_board_size = 32;
inline constexpr std::size_t packed_move_size = 4;

std::string encode(const GameRecord& game);

/// The length of the game that `bytes` start with, or 0 if its end is missing.
std::size_t encoded_length(std::string_view bytes);

/// The start and result of the game that `bytes` start with; they hold at least a packed board.
Result<GameRecord> decode_start(std::string_view bytes);

/// One whole game, with every move checked.
Result<GameRecord> decode(std::string_view bytes);

}  // namespace vancura::training
