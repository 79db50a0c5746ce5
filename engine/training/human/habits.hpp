#pragma once

#include "human/model.hpp"
#include "training/human/examples.hpp"

// The parts of the human model that are counted or solved for, and the measure of the whole.

namespace vancura::training {

/// The commonest opening positions, as many as a model has room for.
human::Repertoire count_repertoire(std::span<const Example> examples);

/// By least squares, given the model's other parts. Gives nothing if too few moves have a clock.
std::optional<human::Pace> fit_pace(const human::Model& model, std::span<const Example> examples);

/// How well a model foresees the moves of players within 100 of a rating.
struct Likeness {
    int rating = 0;
    std::uint64_t moves = 0;
    std::uint64_t matches = 0;  ///< of the likeliest move
    double log_loss = 0;        ///< summed
};

/// For 700, 900 and so on, from the sixth move of each game.
std::vector<Likeness> measure_likeness(const human::Model& model, std::span<const Example> examples);

}  // namespace vancura::training
