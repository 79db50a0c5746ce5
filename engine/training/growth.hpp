#pragma once

#include <optional>

#include "training/model.hpp"

// Between a trained network and the model that goes on from it.

namespace vancura::training {

/// A change of shape; what is not given stays.
struct Growth {
    int width = 0;
    std::optional<nnue::KingBuckets> king_buckets{};
    bool adds_threats = false;
    bool narrows_weights = false;  ///< the one change that alters evaluations

    bool narrows(const nnue::Shape& shape) const { return narrows_weights && !shape.has_byte_weights; }

    nnue::Shape applied_to(nnue::Shape shape) const {
        if (adds_threats && !shape.has_threats) shape.width += nnue::threat_neurons;
        return {width != 0 ? width : shape.width, king_buckets.value_or(shape.king_buckets), shape.outputs,
                shape.has_threats || adds_threats, shape.has_byte_weights || narrows_weights};
    }
};

/// A model of the new shape that evaluates as the network does, unless its weights are narrowed. `seed` is
/// for any further neurons.
Result<Model> grow(const nnue::Weights& weights, const Growth& growth, std::uint64_t seed);

/// The positions that a network has learnt from. One that does not say is taken to have had enough for its
/// size, unless it is the seed.
std::uint64_t experience_of(const nnue::Weights& weights);

/// Fails, with advice, if training has made weights that the engine would refuse.
Result<nnue::SharedNetwork> usable_network(const nnue::Weights& weights);

}  // namespace vancura::training
