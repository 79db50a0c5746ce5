#include "training/learning_run.hpp"

#include "nnue/network_file.hpp"
#include "support/threads.hpp"
#include "training/growth.hpp"

namespace vancura::training {
namespace {

class LearningRun {
public:
    LearningRun(Learner& learner, GameArchive& archive, const LearningPlan& plan,
                const LearningProgress& progress)
        : learner_(learner), archive_(archive), plan_(plan), progress_(progress), seeds_(plan.seed) {}

    Result<std::uint64_t> run() {
        // Saving at once shows that the network can be written, before hours are spent.
        if (const auto saved = publish(true); !saved) return saved.error();
        // A run that goes on from an earlier one must not play its games again.
        seeds_ = Random(plan_.seed ^ scramble(published_experience_));
        if (const auto read = read_game_files(); !read) return read.error();
        const auto ran = run_on_threads(
            plan_.threads, [&](int /*index*/) { work(); }, [&] { stop(); });
        // Whatever went wrong, what was learnt is kept if it can be.
        for (const Result<>& result : {ran, outcome_, publish(true)}) {
            if (!result) return result.error();
        }
        return positions_;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::minutes saving_interval{2};

    Result<> read_game_files() {
        for (const auto& path : plan_.game_files) {
            const auto read =
                read_games(path, [&](const auto&, std::string_view bytes) { given_.emplace_back(bytes); });
            if (!read) return read.error();
        }
        seeds_.shuffle(given_);
        return {};
    }

    void work() {
        std::unique_lock lock(mutex_);
        Learner::Desk desk(network_->shape());
        search::Searcher searcher(network_);
        fit_tt(searcher, plan_.games);
        while (goes_on_) {
            const nnue::SharedNetwork network = network_;
            const Random random(seeds_.next());
            const std::string given = given_.empty() ? "" : std::move(given_.back());
            if (!given.empty()) given_.pop_back();
            lock.unlock();

            if (network != searcher.network()) searcher.set_network(network);
            const auto games =
                given.empty() ? play_games(searcher, plan_.games, random) : std::vector{*decode(given)};
            for (const GameRecord& game : games) learner_.learn(game, desk);

            lock.lock();
            note(games);
        }
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        goes_on_ = false;
    }

    /// Takes note of games that have been learnt from.
    void note(std::span<const GameRecord> games) {
        for (const GameRecord& game : games) {
            positions_ += game.moves.size();
            if (outcome_) outcome_ = archive_.append(game);
        }
        const bool saves = Clock::now() - last_saved_ >= saving_interval;
        const std::uint64_t interval =
            std::min<std::uint64_t>(published_experience_ / 32 + 1000, 50'000 * plan_.threads);
        if (outcome_ && (saves || positions_ - published_positions_ >= interval)) outcome_ = publish(saves);
        goes_on_ = goes_on_ && outcome_ && progress_(positions_) &&
                   (plan_.positions == 0 || positions_ < plan_.positions);
    }

    /// Hands the players the learner's weights. Weights that the engine would refuse are never saved.
    Result<> publish(bool saves) {
        const nnue::Weights weights = learner_.recent_weights();
        auto network = usable_network(weights);
        if (!network) return network.error();
        network_ = *std::move(network);
        published_experience_ = experience_of(weights);
        published_positions_ = positions_;
        if (!saves) return {};
        last_saved_ = Clock::now();
        const nnue::Weights kept = learner_.weights();
        if (const auto usable = usable_network(kept); !usable) return usable.error();
        return nnue::save_weights(plan_.network, kept);
    }

    Learner& learner_;
    GameArchive& archive_;
    const LearningPlan& plan_;
    const LearningProgress& progress_;

    std::mutex mutex_;
    Random seeds_;
    std::vector<std::string> given_;  ///< the games of the plan's files that are still to be learnt
    nnue::SharedNetwork network_;
    std::uint64_t positions_ = 0;
    std::uint64_t published_positions_ = 0;
    std::uint64_t published_experience_ = 0;
    Clock::time_point last_saved_;
    bool goes_on_ = true;
    Result<> outcome_;
};

}  // namespace

Result<std::uint64_t> run_learning(Learner& learner, GameArchive& archive, const LearningPlan& plan,
                                   const LearningProgress& progress) {
    return LearningRun(learner, archive, plan, progress).run();
}

}  // namespace vancura::training
