#include "training/growth.hpp"

#include "training/seed_network.hpp"

namespace vancura::training {

Result<Model> grow(const nnue::Weights& weights, const Growth& growth, std::uint64_t seed) {
    const nnue::Shape shape = growth.applied_to(weights.shape);
    if (const auto checked = nnue::check_growth(weights.shape, shape); !checked)
        return Error{"cannot reshape the network: " + checked.error().message};
    Model model = Model::at_random(shape, Random(seed));
    model.adopt(weights);
    return model;
}

std::uint64_t experience_of(const nnue::Weights& weights) {
    constexpr std::uint64_t positions_a_weight = 100;
    if (weights.experience) return *weights.experience;
    return weights == seed_network() ? 0 : positions_a_weight * weights.hidden.size();
}

Result<nnue::SharedNetwork> usable_network(const nnue::Weights& weights) {
    auto network = nnue::Network::from_weights(weights);
    if (network) return network;
    return Error{"the network has become unusable: " + network.error().message +
                 "; try a lower --rate or a higher --decay"};
}

}  // namespace vancura::training
