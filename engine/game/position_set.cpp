#include "game/position_set.hpp"

#include <utility>

namespace vancura {

bool same_position(const Position& a, const Position& b) {
    return a.key() == b.key() && a.pieces(White) == b.pieces(White) && a.side_to_move() == b.side_to_move() &&
           a.castling_rooks() == b.castling_rooks() && a.en_passant() == b.en_passant() &&
           std::ranges::all_of(all<PieceType>,
                               [&](PieceType type) { return a.pieces(type) == b.pieces(type); });
}

bool PositionSet::insert(const Position& position) {
    if (2 * size() >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(bits_of(position.key()));
    for (std::size_t index = hash;; ++index) {
        Slot& slot = slots_[index & (slots_.size() - 1)];
        if (slot.number == 0) {
            positions_.push_back(position);
            slot = {hash, static_cast<std::uint32_t>(size())};
            return true;
        }
        if (slot.hash == hash && same_position(positions_[slot.number - 1], position)) return false;
    }
}

void PositionSet::grow() {
    const std::size_t capacity = std::max<std::size_t>(256, 4 * slots_.size());
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(capacity))) {
        if (slot.number == 0) continue;
        std::size_t index = slot.hash;
        while (slots_[index & (capacity - 1)].number != 0) ++index;
        slots_[index & (capacity - 1)] = slot;
    }
}

}  // namespace vancura
