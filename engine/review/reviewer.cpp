#include "review/reviewer.hpp"

#include <atomic>

#include "review/earlier_review.hpp"
#include "support/threads.hpp"

namespace vancura::review {
namespace {

/// One thread's means of looking at moves.
class Analyst {
public:
    Analyst(const human::SharedModel& model, const nnue::SharedNetwork& network, search::Limits limits)
        : searcher_(network), player_(model, network), limits_(std::move(limits)) {
        if (!limits_.bounded()) limits_.nodes = Terms::usual_nodes;
        // Its own small table will do if there is no memory for this.
        if (limits_.nodes.value_or(UINT64_MAX) > 200'000) std::ignore = searcher_.set_tt_megabytes(16);
    }

    MoveReview examine(const search::Root& root, Move move, int rating) {
        constexpr double suspicious_loss = 3;
        MoveReview review{root.position(), move};
        searcher_.clear();
        compare(root, review);
        // With the table full, the same effort reaches deeper.
        if (review.loss() >= suspicious_loss || review.misses_mate()) compare(root, review);
        look_for_short_mate(root, review);
        if (review.mark() != Mark::None) {
            review.company.rating = std::clamp(rating, human::least_elo, human::most_elo);
            for (const auto& [other, chance] : player_.predict(root, review.company.rating)) {
                if (other == review.better.moves.front()) review.company.better = chance;
                if (other == move) review.company.played = chance;
            }
        }
        review.evidence = RatingEvidence::of(player_, root, move);
        return review;
    }

private:
    /// The last whole iteration's result, since one that was cut off may be only a bound.
    search::Variation best_of(const search::Root& root, const search::Limits& limits) {
        std::optional<search::Variation> exact;
        const auto keep = [&](const search::Report& report) {
            if (report.best().bound == search::Bound::Exact) exact = report.best();
        };
        const search::Report report = searcher_.search({root, limits}, search::Control(), {keep});
        return exact.value_or(report.best());
    }

    void compare(const search::Root& root, MoveReview& review) {
        review.better = best_of(root, limits_);
        search::Variation played = review.better;
        if (played.moves.front() != review.move) {
            search::Limits alone = limits_;
            alone.only_moves = {review.move};
            alone.depth = std::max(review.better.depth, 1);
            played = best_of(root, alone);
            if (played.score >= review.better.score) review.better = played;
        }
        review.score = played.score;
        review.reply = played.moves.size() > 1 ? played.moves[1] : Move{};
    }

    /// The usual search prunes the quiet sacrifice that begins many a mate in two.
    void look_for_short_mate(const search::Root& root, MoveReview& review) {
        constexpr int moves = 2;
        if (search::is_mate(review.better.score)) return;
        const search::Limits limits{.mate = moves, .nodes = Terms::usual_nodes};
        const search::Variation mate = searcher_.search({root, limits}, search::Control()).best();
        if (mate.score < search::least_mate) return;
        review.better = mate;
        if (mate.moves.front() == review.move) review.score = mate.score;
    }

    search::Searcher searcher_;
    human::Player player_;
    search::Limits limits_;
};

}  // namespace

Result<GameReview> review_game(const PgnRecord& record, const Terms& terms, const human::SharedModel& model,
                               const nnue::SharedNetwork& network) {
    constexpr int assumed_rating = 1500;
    const auto moves = moves_of(record);
    if (!moves) return moves.error();
    if (record.omission) return *record.omission;
    std::vector<search::Root> roots{search::Root(*starting_position(record))};
    for (const Move move : *moves) roots.emplace_back(search::Root(roots.back())).play(move);

    GameReview review{without_earlier_review(record), std::vector<MoveReview>(moves->size())};
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> abandoned = false;
    const auto work = [&](int thread) {
        Analyst analyst(model, network, terms.limits);
        for (std::size_t ply = next++; ply < moves->size() && !abandoned; ply = next++) {
            const auto tagged = rating_of(record, roots[ply].position().side_to_move());
            review.moves[ply] = analyst.examine(roots[ply], (*moves)[ply],
                                                terms.elo.value_or(tagged.value_or(assumed_rating)));
            ++done;
            if (thread == 0 && terms.progress && !terms.progress(done)) abandoned = true;
        }
    };
    const auto threads = static_cast<int>(std::clamp<std::size_t>(moves->size(), 1, terms.threads));
    run_on_available_threads(threads, work, [&] { abandoned = true; });
    if (abandoned) return Error{"the review was interrupted"};
    return review;
}

}  // namespace vancura::review
