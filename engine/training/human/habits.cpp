#include "training/human/habits.hpp"

#include <map>

namespace vancura::training {
namespace {

using human::Pace;
using human::Repertoire;

struct Sighting {
    std::uint32_t key;
    std::uint16_t move;
    std::int16_t rating;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 in the generated comparison for a pointer.
    auto operator<=>(const Sighting&) const = default;
};

/// Calls `visit` with each run of sightings that agree in a field.
template <class Field, class Visit>
void for_each_run(std::span<const Sighting> sightings, Field field, Visit visit) {
    while (!sightings.empty()) {
        const auto end = std::ranges::upper_bound(sightings, sightings.front().*field, {}, field);
        visit(std::span(sightings.begin(), end));
        sightings = {end, sightings.end()};
    }
}

/// A move that only one player chose tells nothing that the policy does not know.
void add_entries(std::span<const Sighting> of_position, std::vector<Repertoire::Entry>& entries) {
    // Whole counts would overflow in the first few positions, where only the shares matter.
    Repertoire::Shares totals{};
    for (const Sighting& sighting : of_position)
        std::ranges::transform(totals, Repertoire::shares_of(sighting.rating), totals.begin(), std::plus{});
    for_each_run(of_position, &Sighting::move, [&](std::span<const Sighting> of_move) {
        if (of_move.size() < 2) return;
        Repertoire::Shares games{};
        for (const Sighting& sighting : of_move)
            std::ranges::transform(games, Repertoire::shares_of(sighting.rating), games.begin(), std::plus{});
        Repertoire::Entry entry{of_move[0].key, Move::from_bits(of_move[0].move), {}};
        for (std::size_t i = 0; i < games.size(); ++i)
            entry.games[i] =
                static_cast<std::uint16_t>(std::lround(games[i] * std::min(4.0F, 60'000 / (totals[i] + 1))));
        entries.push_back(entry);
    });
}

std::vector<float> chances_of(const human::Model& model, const Example& example) {
    human::Features features;
    features.describe(example.scene, example.speed);
    auto chances = human::first_impression(model.policy, features, example.rating);
    model.repertoire.apply(example.scene, example.rating, chances);
    return chances;
}

/// The normal equations of a least-squares fit, each with its right side last.
using Equations = std::array<std::array<double, Pace::Signs().size() + 1>, Pace::Signs().size()>;

Pace::Signs solve(Equations rows) {
    for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; column < rows[row].size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    Pace::Signs weights{};
    for (std::size_t i = 0; i < rows.size(); ++i)
        weights[i] = static_cast<float>(rows[i].back() / rows[i][i]);
    return weights;
}

}  // namespace

Repertoire count_repertoire(std::span<const Example> examples) {
    constexpr int last_move_number = 15;
    std::vector<Sighting> sightings;
    for (const Example& example : examples) {
        if (example.scene.position.fullmove_number() > last_move_number) continue;
        sightings.push_back({Repertoire::key_of(example.scene.position),
                             example.scene.glances[example.played].move.bits(), example.rating});
    }
    std::ranges::sort(sightings);
    Repertoire repertoire;
    for (std::size_t least_games = 8;; least_games += least_games / 4) {
        repertoire.entries.clear();
        for_each_run(sightings, &Sighting::key, [&](std::span<const Sighting> of_position) {
            if (of_position.size() >= least_games) add_entries(of_position, repertoire.entries);
        });
        if (repertoire.entries.size() <= human::Model::most_repertoire_entries) return repertoire;
    }
}

std::optional<Pace> fit_pace(const human::Model& model, std::span<const Example> examples) {
    constexpr std::size_t least_moves = 200;
    constexpr std::size_t enough_moves = 200'000;
    const auto in_milliseconds = [](float seconds) {
        return search::Milliseconds(std::llround(1000.0 * seconds));
    };
    std::vector<std::pair<Pace::Signs, double>> points;
    for (const Example& example : examples) {
        if (example.remaining == 0 || points.size() == enough_moves) continue;
        const auto chances = chances_of(model, example);
        const search::Clock clock{in_milliseconds(example.remaining), in_milliseconds(example.increment)};
        points.emplace_back(Pace::signs_of(example.scene, chances, chances[example.played], clock),
                            std::log(example.spent + Pace::offset_seconds));
    }
    if (points.size() < least_moves) return std::nullopt;

    Equations rows{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row][row] = 1;  // so that a sign that never varies gets a weight too
        for (const auto& [signs, time] : points) {
            for (std::size_t column = 0; column < signs.size(); ++column)
                rows[row][column] += signs[row] * signs[column];
            rows[row].back() += signs[row] * time;
        }
    }
    Pace pace{solve(rows)};
    double squares = 0;
    for (const auto& [signs, time] : points)
        squares += std::pow(std::inner_product(signs.begin(), signs.end(), pace.weights.begin(), -time), 2);
    pace.spread = static_cast<float>(std::sqrt(squares / static_cast<double>(points.size())));
    return pace;
}

std::vector<Likeness> measure_likeness(const human::Model& model, std::span<const Example> examples) {
    std::map<int, Likeness> bands;
    for (const Example& example : examples) {
        if (example.scene.position.fullmove_number() <= 5) continue;
        const auto chances = chances_of(model, example);
        const int rating = example.rating / 200 * 200 + 100;
        Likeness& band = bands[rating];
        band.rating = rating;
        ++band.moves;
        band.matches += std::ranges::max_element(chances) - chances.begin() == example.played;
        band.log_loss -= std::log(chances[example.played]);
    }
    std::vector<Likeness> rows;
    rows.reserve(bands.size());
    for (const auto& [rating, band] : bands) rows.push_back(band);
    return rows;
}

}  // namespace vancura::training
