#include "human/calculation.hpp"

#include "human/policy.hpp"
#include "human/winning_chance.hpp"
#include "search/driver/time_budget.hpp"

namespace vancura::human {
namespace {

using search::Score;

/// A score on a scale where a quicker mate is as much better as any other step toward it.
double progress(Score score) {
    constexpr int mate = 7000;
    constexpr int each_ply = 30;
    if (!search::is_mate(score)) return std::clamp(score, -mate + 1000, mate - 1000);
    const int value = mate - each_ply * std::min(search::mate_score - std::abs(score), 30);
    return score > 0 ? value : -value;
}

/// What a level multiplies a move's first impression by, as a logarithm.
double appeal(const Calculation& calculation, std::size_t move_index, const Level& level) {
    constexpr double most_slack = 300;
    const Appraisal& appraisal = calculation.appraisals[move_index];
    const double best = winning_chance(appraisal.best);
    const double loss = std::max(best - winning_chance(appraisal.variation.score), 0.0);
    // Winning chances hardly move once a game is won, yet it must still be finished.
    const double is_won = std::clamp((best - 75) / 15, 0.0, 1.0);
    const double slack =
        std::min(progress(appraisal.best) - progress(appraisal.variation.score), most_slack) / 100;
    // A mate on the move needs no technique, however many pieces are left.
    const bool mates = appraisal.best == search::mate_score - 1;
    const double care = mates ? std::max(calculation.finishing, 0.25) : calculation.finishing;
    const double difficulty = mates ? 0 : calculation.difficulty;
    const double technique = std::clamp(2 * (level.technique - difficulty), 0.0, level.technique);
    return -level.caution * std::sqrt(loss) - technique * care * is_won * slack;
}

Calculation at_a_glance(const Scene& scene) {
    const Score best = std::ranges::max(scene.glances, {}, &Glance::settled).settled;
    Calculation calculation;
    const Position& position = scene.position;
    const Bitboard defenders = position.pieces(!position.side_to_move());
    calculation.finishing = 1.0 / std::max(defenders.count() - 1, 1);
    // Few club players have learnt to mate with minor pieces alone.
    const Bitboard ours = position.pieces(position.side_to_move());
    if (!(ours & (position.pieces(Pawn) | position.straight_sliders()))) calculation.difficulty = 3;
    calculation.appraisals.reserve(scene.glances.size());
    for (const Glance& glance : scene.glances) {
        calculation.appraisals.push_back({{.score = glance.settled, .depth = 1, .selective_depth = 1}, best});
        calculation.appraisals.back().variation.moves.push_back(glance.move);
    }
    return calculation;
}

}  // namespace

std::vector<float> weigh(std::span<const float> impression, const Calculation& calculation,
                         const Level& level) {
    std::vector<float> chances(impression.size());
    for (std::size_t i = 0; i < chances.size(); ++i)
        chances[i] =
            static_cast<float>(level.trust * std::log(impression[i]) + appeal(calculation, i, level));
    softmax(chances);
    return chances;
}

Calculator::Calculator(nnue::SharedNetwork network) : searcher_(std::move(network)) {}

Calculation Calculator::calculate(const search::Request& request, const Scene& scene,
                                  std::span<const float> impression, const Level& level,
                                  const search::Control& control) {
    constexpr float least_candidate = 0.015F;
    constexpr int deepest = 24;
    const search::Limits& limits = request.limits;
    const std::uint64_t budget =
        std::min({level.nodes, limits.nodes.value_or(level.nodes), limits.soft_nodes.value_or(level.nodes)});
    const auto time = search::TimeBudget::plan(request).hard;
    Calculation calculation = at_a_glance(scene);
    searcher_.clear();

    // Gives nothing once the nodes or the time have run out.
    const auto best_of = [&](std::vector<Move> moves, int depth) -> std::optional<search::Variation> {
        const bool is_late = time && !control.pondering() && search::now() - control.clock_start() >= *time;
        if (calculation.nodes >= budget || is_late || control.stopped()) return std::nullopt;
        const search::Request part{
            .root = request.root,
            .limits = {.depth = depth, .nodes = budget - calculation.nodes, .only_moves = std::move(moves)},
            .contempt = request.contempt,
            .first_depth = depth};
        const search::Report report = searcher_.search(part, search::Control());
        calculation.nodes += report.nodes;
        return calculation.nodes < budget ? std::optional(report.best()) : std::nullopt;
    };

    for (int depth = 1; depth <= std::min(limits.depth.value_or(deepest), deepest); ++depth) {
        const auto chances = weigh(impression, calculation, level);
        const auto leader = best_of(limits.only_moves, depth);
        if (!leader) break;
        std::vector<std::pair<std::size_t, search::Variation>> found;
        Score best = leader->score;
        for (std::size_t i = 0; i < chances.size(); ++i) {
            const Move move = scene.glances[i].move;
            const bool leads = move == leader->moves.front();
            // The first round takes in every move, since a glance knows nothing of draws by rule.
            if (!leads && depth > 1 && chances[i] < least_candidate) continue;
            const auto variation = leads ? leader : best_of({move}, depth);
            if (!variation) return calculation;
            best = std::max(best, variation->score);
            found.emplace_back(i, *variation);
        }
        // A move that was set aside missed whatever gain has come to light since.
        for (Appraisal& appraisal : calculation.appraisals) appraisal.best = std::max(appraisal.best, best);
        for (const auto& [index, variation] : found) calculation.appraisals[index] = {variation, best};
    }
    return calculation;
}

}  // namespace vancura::human
