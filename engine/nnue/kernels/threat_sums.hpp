#pragma once

#include "chess/position.hpp"
#include "nnue/network.hpp"

namespace vancura::nnue {

using ThreatSums = std::array<Block, threat_blocks>;

/// The sum of the rows of a position's threats, as each side sees them.
template <class Cpu>
VANCURA_HOT EnumTable<Color, ThreatSums> sum_threats(const Network& network, const Position& position) {
    // Unsigned, so that they may wrap, which is how negative weights are added.
    using Vector = typename Cpu::template Widest<std::uint16_t>::Vector;
    constexpr int per_side = sizeof(ThreatSums) / sizeof(Vector);
    const auto for_each_register = [](auto visit) VANCURA_HOT_LAMBDA {
#pragma GCC unroll 16
        for (int i = 0; i < 2 * per_side; ++i) visit(static_cast<Color>(i / per_side), i % per_side);
    };
    using Registers = Vector[2][per_side];  // NOLINT(modernize-avoid-c-arrays): templates drop attributes
    Registers sums{};
    for_each_threat(position, [&](Color concerned, int index) VANCURA_HOT_LAMBDA {
        for_each_register([&](Color side, int i) VANCURA_HOT_LAMBDA {
            const Block* const row = network.threat_row(threat_input(index, concerned, side));
            sums[to_int(side)][i] += reinterpret_cast<const Vector*>(row)[i];
        });
    });
    EnumTable<Color, ThreatSums> blocks;
    for_each_register([&](Color side, int i) VANCURA_HOT_LAMBDA {
        reinterpret_cast<Vector*>(blocks[side].data())[i] = sums[to_int(side)][i];
    });
    return blocks;
}

}  // namespace vancura::nnue
