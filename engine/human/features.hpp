#pragma once

#include "human/glance.hpp"

// A scene as the inputs of the policy network. Any change to them needs a new version of the model's file.

namespace vancura::human {

inline constexpr int scene_inputs = 1938;
inline constexpr int move_inputs = 5180;
/// A piece and the square that it leaves, or the one that it goes to.
inline constexpr int route_inputs = 2 * 6 * 64;

/// Lichess's kinds of time control.
enum class Speed : std::uint8_t { Blitz, Rapid, Classical };

struct MoveFeatures {
    FixedVector<std::uint16_t, 47> inputs;
    std::array<std::uint16_t, 2> route{};
};

/// The inputs that are on. The board is seen from the mover's end.
struct Features {
    FixedVector<std::uint16_t, 96> inputs;
    std::vector<MoveFeatures> moves;  ///< in the order of the glances

    /// The scene has a legal move. Without `history`, it is seen as if it had been set up.
    void describe(const Scene& scene, Speed speed, bool history = true);
};

}  // namespace vancura::human
