#pragma once

#include <cmath>
#include <numeric>
#include <span>

#include "human/features.hpp"

namespace vancura::human {

template <std::size_t Width>
struct alignas(64) Row : std::array<float, Width> {};

/// The network that scores moves as a player of some rating would. Each move's inputs, and the scene's, feed
/// two hidden layers. A second sum of the scene's inputs, its plan, is matched against the move's route.
struct Policy {
    static constexpr std::size_t first_width = 64;
    static constexpr std::size_t second_width = 32;
    static constexpr std::size_t plan_width = 64;

    /// The first layer's share, and then the plan.
    using SceneRow = Row<first_width + plan_width>;

    std::array<SceneRow, scene_inputs> scene;
    std::array<SceneRow, 2> rating;  ///< for the standing and its square
    std::array<Row<first_width>, move_inputs> move;
    std::array<Row<plan_width>, route_inputs> route;
    std::array<Row<second_width>, first_width> second;
    Row<second_width> second_bias;
    Row<second_width> output;
    Row<second_width> output_by_standing;

    std::span<float> weights() { return {reinterpret_cast<float*>(this), sizeof *this / sizeof(float)}; }
    std::span<const float> weights() const {
        return {reinterpret_cast<const float*>(this), sizeof *this / sizeof(float)};
    }
};

template <std::size_t Width>
VANCURA_HOT void add_scaled(Row<Width>& __restrict sum, const Row<Width>& __restrict row, float scale = 1) {
    // Given a plain loop, GCC fuses it with the caller's and then fails to vectorise either.
    using Lanes [[gnu::vector_size(64), gnu::may_alias]] = float;
    for (std::size_t i = 0; i < Width; i += sizeof(Lanes) / sizeof(float))
        *reinterpret_cast<Lanes*>(&sum[i]) += scale * *reinterpret_cast<const Lanes*>(&row[i]);
}

/// Turns logarithms of weights into chances, none of which is 0.
inline void softmax(std::span<float> values) {
    const float best = std::ranges::max(values);
    float total = 0;
    for (float& value : values) total += value = std::exp(std::max(value - best, -30.0F));
    for (float& value : values) value /= total;
}

/// One pass through the network, with what training needs to go back through it.
struct PolicyPass {
    struct MovePass {
        Row<Policy::first_width> first;
        Row<Policy::second_width> second;
    };

    float standing = 0;  ///< the rating, as the network takes it
    Row<Policy::plan_width> plan{};
    Row<Policy::second_width> output{};
    std::vector<MovePass> moves;
    std::vector<float> chances;  ///< of each move; they sum to 1

    VANCURA_HOT void run(const Policy& policy, const Features& features, int rating) {
        standing = static_cast<float>(rating - 1600) / 600;
        Policy::SceneRow scene{};
        for (const int input : features.inputs) add_scaled(scene, policy.scene[input]);
        add_scaled(scene, policy.rating[0], standing);
        add_scaled(scene, policy.rating[1], standing * standing);
        for (std::size_t i = 0; i < plan.size(); ++i)
            plan[i] = std::max(scene[Policy::first_width + i], 0.0F);
        output = policy.output;
        add_scaled(output, policy.output_by_standing, standing);

        moves.resize(features.moves.size());
        chances.resize(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i)
            chances[i] = score(policy, scene, features.moves[i], moves[i]);
        softmax(chances);
    }

private:
    VANCURA_HOT float score(const Policy& policy, const Policy::SceneRow& scene, const MoveFeatures& move,
                            MovePass& pass) const {
        Row<Policy::first_width> first;
        std::copy_n(scene.begin(), first.size(), first.begin());
        for (const int input : move.inputs) add_scaled(first, policy.move[input]);
        for (std::size_t i = 0; i < first.size(); ++i) pass.first[i] = std::max(first[i], 0.0F);

        // Two sums, so that each addition need not wait for the one before.
        Row<Policy::second_width> even = policy.second_bias;
        Row<Policy::second_width> odd{};
        for (std::size_t i = 0; i < first.size(); i += 2) {
            add_scaled(even, policy.second[i], pass.first[i]);
            add_scaled(odd, policy.second[i + 1], pass.first[i + 1]);
        }
        Row<Policy::second_width> terms;
        for (std::size_t i = 0; i < terms.size(); ++i) {
            pass.second[i] = std::max(even[i] + odd[i], 0.0F);
            terms[i] = pass.second[i] * output[i];
        }
        const auto& from = policy.route[move.route[0]];
        const auto& to = policy.route[move.route[1]];
        for (std::size_t start = 0; start < plan.size(); start += terms.size()) {
            for (std::size_t i = 0; i < terms.size(); ++i)
                terms[i] += plan[start + i] * (from[start + i] + to[start + i]);
        }
        for (std::size_t i = 0; i < 16; ++i) terms[i] += terms[i + 16];
        for (std::size_t i = 0; i < 8; ++i) terms[i] += terms[i + 8];
        return std::accumulate(terms.begin(), terms.begin() + 8, 0.0F);
    }
};

/// The chance of each of a scene's moves, by the policy alone. It uses no instruction that any CPU lacks, so
/// that a level rounds alike on all.
std::vector<float> first_impression(const Policy& policy, const Features& features, int rating);

}  // namespace vancura::human
