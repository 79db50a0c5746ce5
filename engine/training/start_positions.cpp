#include "training/start_positions.hpp"

#include <map>

#include "chess/fifty_moves.hpp"
#include "chess/material.hpp"
#include "game/position_file.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace vancura::training {
namespace {

/// Keeps the positions with the lowest keys, which are an even sample without repeats.
class StartSample {
public:
    static constexpr std::size_t first_ply = 4;
    static constexpr std::size_t last_ply = 19;

    /// Takes two positions of an opening at random.
    Result<bool> add(std::span<const Position> opening) {
        const auto later = opening.subspan(std::min(first_ply, opening.size() - 1));
        for (const Position& position : {random_.pick(later), random_.pick(later)}) {
            if (position.occupied().count() > 32) return Error{"a game file cannot hold more than 32 pieces"};
            if (!legal_moves(position).empty() && !insufficient_material(position) &&
                !is_fifty_move_draw(position))
                kept_.try_emplace(position.key(), position);
            if (kept_.size() > most_start_positions) kept_.erase(std::prev(kept_.end()));
        }
        return true;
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
        auto file = open_for_reading(path);
        if (!file) return file.error();
        const auto read = read_lines_of_play(
            *file, quote(path.string()), [&](auto opening) { return sample.add(opening); },
            StartSample::last_ply);
        if (!read) return read.error();
    }
    auto positions = sample.positions();
    if (positions.empty() && !files.empty()) return Error{"the game is over in every starting position"};
    return positions;
}

}  // namespace vancura::training
