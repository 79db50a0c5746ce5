#pragma once

#include "human/calculation.hpp"
#include "human/model.hpp"
#include "human/move_chance.hpp"

namespace vancura::human {

/// Whom to play as.
struct Role {
    int elo;
    std::uint64_t seed;
    bool takes_time;  ///< as much as a person would
};

/// All that has been seen and calculated for one move.
struct Deliberation {
    Scene scene;
    Features features;
    Calculation calculation;
};

/// Chooses moves as people do: a first impression from the model, corrected by a little calculation and by
/// the repertoire, gives each move a chance.
class Player {
public:
    Player(SharedModel model, const nnue::SharedNetwork& network)
        : model_(std::move(model)), observer_(network), calculator_(network) {}

    /// The request allows a move.
    Deliberation deliberate(const search::Request& request, int elo, const search::Control& control);
    /// In the order of the glances. One deliberation will do for ratings other than its own.
    std::vector<float> chances(const Deliberation& deliberation, int elo) const;

    /// The likeliest first.
    std::vector<MoveChance> predict(const search::Root& root, int elo);
    /// The move is drawn by its chance. Any further variations follow it by score.
    search::Report play(const search::Request& request, const Role& role, const search::Control& control);

private:
    SharedModel model_;
    Observer observer_;
    Calculator calculator_;
};

}  // namespace vancura::human
