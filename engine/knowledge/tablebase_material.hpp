#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "chess/position.hpp"

namespace vancura::knowledge {

/// The pieces of an ending, which is what one Syzygy table is for. A default value is the bare kings.
class Material {
public:
    static constexpr int most_pieces = 7;

    Material() = default;
    /// The position may have `most_pieces` at most.
    explicit Material(const Position& position);

    /// Every ending that has a table, in normal form.
    static std::vector<Material> with_tables();

    /// These three are not for kings.
    int count(Piece piece) const { return static_cast<int>((counts_ >> shift(piece)) & 15); }
    Material with(Piece piece) const { return Material(counts_ + (std::uint64_t{1} << shift(piece))); }
    Material without(Piece piece) const { return Material(counts_ - (std::uint64_t{1} << shift(piece))); }

    /// Kings included.
    int pieces() const { return pieces(White) + pieces(Black); }
    Material colors_swapped() const;
    /// With White as the stronger side, as tables are named.
    Material normal() const;
    /// As in `KRPvKR`.
    std::string name() const;

    /// The endings that one capture can leave, or one promotion by `color`.
    std::vector<Material> after_capture() const;
    std::vector<Material> after_promotion(Color color) const;

    /// Some position with these pieces in which nothing can be taken.
    Position quiet_position() const;

    bool operator==(const Material&) const = default;
    bool operator<(const Material& other) const { return counts_ < other.counts_; }

private:
    static constexpr int side_bits = 20;

    explicit Material(std::uint64_t counts) : counts_(counts) {}
    static constexpr int shift(Piece piece) {
        return to_int(color_of(piece)) * side_bits + to_int(type_of(piece)) * 4;
    }
    /// Of two sides with as many pieces, the stronger has the greater value.
    std::uint64_t side(Color color) const { return (counts_ >> (to_int(color) * side_bits)) & 0xfffff; }
    int pieces(Color color) const;

    std::uint64_t counts_ = 0;
};

}  // namespace vancura::knowledge
