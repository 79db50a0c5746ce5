#pragma once

#include "human/policy.hpp"
#include "support/random.hpp"

namespace vancura::training {

/// The second layer's weights by the neuron that they feed, which is how the backward pass reads them.
using SecondLayerColumns = std::array<human::Row<human::Policy::first_width>, human::Policy::second_width>;

inline SecondLayerColumns columns_of(const human::Policy& policy) {
    SecondLayerColumns columns{};
    for (std::size_t from = 0; from < policy.second.size(); ++from) {
        for (std::size_t to = 0; to < columns.size(); ++to) columns[to][from] = policy.second[from][to];
    }
    return columns;
}

/// Adds up the gradient of the log loss. The second layer's part is kept by columns until `finish`.
class PolicyGradient {
public:
    /// A move less likely than `negligible` counts only now and then, and for that much: most moves are.
    VANCURA_HOT void add(const human::Policy& policy, const SecondLayerColumns& columns,
                         const human::Features& features, const human::PolicyPass& pass, std::size_t played,
                         float negligible, Random& random) {
        using human::add_scaled;
        human::Row<Policy::first_width> to_scene{};
        human::Row<Policy::plan_width> to_plan{};
        human::Row<Policy::second_width> to_output{};
        for (std::size_t i = 0; i < pass.moves.size(); ++i) {
            float slope = pass.chances[i] - static_cast<float>(i == played);
            if (slope >= 0 && slope < negligible)
                slope = random.fraction() * negligible < slope ? negligible : 0;
            if (slope == 0) continue;
            for (const int input : features.moves[i].route) {
                add_scaled(to_plan, policy.route[input], slope);
                add_scaled(sum.route[input], pass.plan, slope);
            }
            add_scaled(to_output, pass.moves[i].second, slope);
            const auto to_first = through_second_layer(columns, pass, pass.moves[i], slope);
            for (const int input : features.moves[i].inputs) add_scaled(sum.move[input], to_first);
            add_scaled(to_scene, to_first);
        }
        add_scaled(sum.output, to_output);
        add_scaled(sum.output_by_standing, to_output, pass.standing);

        Policy::SceneRow both;
        std::ranges::copy(to_scene, both.begin());
        for (std::size_t i = 0; i < to_plan.size(); ++i)
            both[to_scene.size() + i] = pass.plan[i] > 0 ? to_plan[i] : 0;
        for (const int input : features.inputs) add_scaled(sum.scene[input], both);
        add_scaled(sum.rating[0], both, pass.standing);
        add_scaled(sum.rating[1], both, pass.standing * pass.standing);
    }

    void finish() {
        for (std::size_t from = 0; from < sum.second.size(); ++from) {
            for (std::size_t to = 0; to < by_columns_.size(); ++to)
                sum.second[from][to] += std::exchange(by_columns_[to][from], 0.0F);
        }
    }

    human::Policy sum{};

private:
    using Policy = human::Policy;

    VANCURA_HOT human::Row<Policy::first_width> through_second_layer(const SecondLayerColumns& columns,
                                                                     const human::PolicyPass& pass,
                                                                     const human::PolicyPass::MovePass& move,
                                                                     float slope) {
        std::array<std::uint8_t, Policy::second_width> active{};
        std::size_t count = 0;
        for (std::size_t neuron = 0; neuron < active.size(); ++neuron) {
            active[count] = static_cast<std::uint8_t>(neuron);
            count += move.second[neuron] > 0;
        }
        human::Row<Policy::first_width> to_first{};
        for (const std::size_t neuron : std::span(active).first(count)) {
            const float share = slope * pass.output[neuron];
            sum.second_bias[neuron] += share;
            human::add_scaled(by_columns_[neuron], move.first, share);
            human::add_scaled(to_first, columns[neuron], share);
        }
        for (std::size_t i = 0; i < to_first.size(); ++i) to_first[i] = move.first[i] > 0 ? to_first[i] : 0;
        return to_first;
    }

    SecondLayerColumns by_columns_{};
};

}  // namespace vancura::training
