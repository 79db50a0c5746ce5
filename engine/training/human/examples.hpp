#pragma once

#include <functional>
#include <istream>

#include "human/features.hpp"

// People's games, as the decisions that they made in them.

namespace vancura::training {

/// A move that a person chose.
struct Example {
    human::Scene scene;
    std::uint16_t played;  ///< among the scene's glances
    std::int16_t rating;
    human::Speed speed;
    /// In seconds. They are known only if `remaining` is not 0.
    float remaining = 0;
    float increment = 0;
    float spent = 0;
};

struct Examples {
    std::vector<Example> training;
    std::vector<Example> held_out;
    std::uint64_t games = 0;
    std::uint64_t unsuitable_games = 0;  ///< unrated, bullet, or a bot's
    std::uint64_t surplus_games = 0;     ///< of ratings that already had their share
    std::uint64_t faulty_games = 0;
    std::string first_fault;
};

struct Selection {
    std::size_t most_positions;
    int hold_out_every;  ///< games, counting all that are read; 0 for none
    int threads;
};

/// Adds the games of a PGN stream until there are enough. `progress` is called now and then.
Result<> read_examples(std::istream& input, const nnue::SharedNetwork& network, const Selection& selection,
                       Examples& examples, const std::function<void()>& progress);

}  // namespace vancura::training
