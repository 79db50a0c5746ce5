#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "chess/position.hpp"

namespace vancura {

/// Whether two positions are the same under the rules: pieces, side to move, castling and en passant.
bool same_position(const Position& a, const Position& b);

/// Distinct positions, numbered as they arrive. It compares them in full, so no proof rests on a hash.
class PositionSet {
public:
    /// Whether the position was new. References to earlier ones stay valid.
    bool insert(const Position& position);

    const Position& operator[](std::size_t index) const { return positions_[index]; }
    std::size_t size() const { return positions_.size(); }

private:
    struct Slot {
        std::uint32_t hash;
        std::uint32_t number;  ///< from 1; 0 in an empty slot
    };

    void grow();

    std::deque<Position> positions_;
    std::vector<Slot> slots_;
};

}  // namespace vancura
