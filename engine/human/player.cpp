#include "human/player.hpp"

#include "chess/movegen.hpp"

namespace vancura::human {
namespace {

/// The smallest chances are mostly the model's own doubt about moves that no person makes, so they are not
/// drawn.
std::size_t draw_move(std::span<const float> chances, Random& random) {
    const float least = std::ranges::max(chances) / 100;
    double total = 0;
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < chances.size(); ++i) {
        if (chances[i] < least) continue;
        total += chances[i];
        if (random.fraction() * total < chances[i]) drawn = i;
    }
    return drawn;
}

}  // namespace

Deliberation Player::deliberate(const search::Request& request, int elo, const search::Control& control) {
    const Level level = Level::at(elo);
    Deliberation deliberation{observer_.look_at(request.root), {}, {}};
    const auto allowed = search::allowed_moves(request);
    std::erase_if(deliberation.scene.glances,
                  [&](const Glance& glance) { return std::ranges::count(allowed, glance.move) == 0; });
    deliberation.features.describe(deliberation.scene, Speed::Rapid);
    const auto impression = first_impression(model_->policy, deliberation.features, level.rating);
    deliberation.calculation = calculator_.calculate(request, deliberation.scene, impression, level, control);
    return deliberation;
}

std::vector<float> Player::chances(const Deliberation& deliberation, int elo) const {
    const Level level = Level::at(elo);
    auto chances = weigh(first_impression(model_->policy, deliberation.features, level.rating),
                         deliberation.calculation, level);
    model_->repertoire.apply(deliberation.scene, level.rating, chances);
    return chances;
}

std::vector<MoveChance> Player::predict(const search::Root& root, int elo) {
    if (legal_moves(root.position()).empty()) return {};
    const Deliberation deliberation = deliberate({root}, elo, search::Control());
    std::vector<MoveChance> moves;
    for (const float chance : chances(deliberation, elo))
        moves.push_back({deliberation.scene.glances[moves.size()].move, chance});
    std::ranges::stable_sort(moves, std::greater{}, &MoveChance::chance);
    return moves;
}

search::Report Player::play(const search::Request& request, const Role& role,
                            const search::Control& control) {
    const Position& position = request.root.position();
    const Deliberation deliberation = deliberate(request, role.elo, control);
    const auto odds = chances(deliberation, role.elo);
    Random random(scramble(role.seed + position.fullmove_number()) ^ bits_of(position.key()));
    const std::size_t chosen = draw_move(odds, random);

    search::Report report{.variations = {}, .nodes = deliberation.calculation.nodes};
    for (const Appraisal& appraisal : deliberation.calculation.appraisals)
        report.variations.push_back(appraisal.variation);
    std::swap(report.variations.front(), report.variations[chosen]);
    std::ranges::stable_sort(std::span(report.variations).subspan(1), std::greater{},
                             &search::Variation::score);
    report.variations.resize(std::min<std::size_t>(odds.size(), request.multi_pv));

    if (role.takes_time) {
        const auto time = model_->pace.time_for(deliberation.scene, odds, odds[chosen], request, random);
        control.idle_for(std::chrono::duration_cast<std::chrono::nanoseconds>(time));
    }
    report.time = std::chrono::duration_cast<search::Milliseconds>(search::now() - control.start());
    return report;
}

}  // namespace vancura::human
