#pragma once

#include <optional>

#include "chess/position.hpp"

namespace vancura::training {

/// Lopsided starts, or a network that finds all of them so, must not hang the run.
template <class Try>
Position first_success(const Position& otherwise, Try attempt, int most_tries = 8) {
    for (int tries = 0; tries < most_tries; ++tries) {
        if (const std::optional<Position> found = attempt()) return *found;
    }
    return otherwise;
}

}  // namespace vancura::training
