#include "training/start_positions.hpp"

#include <map>

#include "chess/fifty_moves.hpp"
#include "chess/material.hpp"
#include "game/position_file.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace vancura::training {
namespace {

/// Keeps the positions with the lowest keys, which are an even sample without repeats.
class StartSample {
public:
    Result<> add(const Position& position) {
        if (position.occupied().count() > 32) return Error{"a game file cannot hold more than 32 pieces"};
        if (legal_moves(position).empty() || insufficient_material(position) || is_fifty_move_draw(position))
            return {};
        kept_.try_emplace(position.key(), position);
        if (kept_.size() > most_start_positions) kept_.erase(std::prev(kept_.end()));
        return {};
    }

    Result<> add(const PgnRecord& game) {
        constexpr std::size_t first_ply = 4;
        constexpr std::size_t last_ply = 19;
        const auto line = positions_of(game, last_ply);
        if (!line) return line.error();
        const auto later = std::span(*line).subspan(std::min(first_ply, line->size() - 1));
        const auto added = add(random_.pick(later));
        return added ? add(random_.pick(later)) : added;
    }

    std::vector<Position> positions() const {
        std::vector<Position> positions;
        positions.reserve(kept_.size());
        for (const auto& [key, position] : kept_) positions.push_back(position);
        return positions;
    }

private:
    std::map<Key, Position> kept_;
    Random random_{1};
};

}  // namespace

Result<std::vector<Position>> read_start_positions(std::span<const std::filesystem::path> files) {
    StartSample sample;
    for (const auto& path : files) {
        Result<> outcome = Error{quote(path.string()) + " holds no position"};
        const auto note = [&](std::uint64_t line, const Result<>& added) {
            outcome = added ? added
                            : Error{quote(path.string()) + ", line " + std::to_string(line) + ": " +
                                    added.error().message};
            return static_cast<bool>(added);
        };
        const auto read = read_entries(path, [&](const FileEntry& entry) {
            if (const auto* listed = std::get_if<EpdRecord>(&entry))
                return note(listed->line, sample.add(listed->position));
            if (const auto* game = std::get_if<PgnRecord>(&entry)) return note(game->line, sample.add(*game));
            if (const auto* bad = std::get_if<UnreadableLine>(&entry))
                return note(bad->line, Error{bad->reason});
            return true;
        });
        if (!read || !outcome) return (read ? outcome : read).error();
    }
    auto positions = sample.positions();
    if (positions.empty() && !files.empty()) return Error{"the game is over in every starting position"};
    return positions;
}

}  // namespace vancura::training
