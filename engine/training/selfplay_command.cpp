#include <mutex>

#include "nnue/network_file.hpp"
#include "support/threads.hpp"
#include "training/commands.hpp"
#include "training/game_file.hpp"
#include "training/shared_options.hpp"
#include "training/training_progress.hpp"

namespace vancura::training {
namespace {

/// Deals out games to threads and collects them in one file.
class Session {
public:
    Session(GameAppender file, std::uint64_t seed, std::uint64_t target, std::ostream& log)
        : file_(std::move(file)),
          // The length of the file is mixed in, so that adding to it never replays its games.
          seeds_(seed ^ scramble(file_.games())),
          target_(target),
          positions_before_(file_.positions()),
          progress_(log) {}

    std::optional<Random> next_game() {
        const std::lock_guard lock(mutex_);
        if (is_stopped_ || !outcome_ || (target_ != 0 && file_.positions() >= target_)) return std::nullopt;
        return Random(seeds_.next());
    }

    void collect(const GameRecord& game) {
        const std::lock_guard lock(mutex_);
        if (outcome_) outcome_ = file_.append(game);
        if (progress_.is_due()) show_progress();
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        is_stopped_ = true;
    }

    Result<> finish() {
        show_progress();
        progress_.keep();
        return outcome_;
    }

private:
    void show_progress() {
        const std::uint64_t positions = file_.positions();
        progress_.show(std::to_string(file_.games()) + " games, " + std::to_string(positions) + " positions",
                       positions - positions_before_, target_ - std::min(positions, target_));
    }

    std::mutex mutex_;
    GameAppender file_;
    Random seeds_;
    std::uint64_t target_;
    std::uint64_t positions_before_;
    TrainingProgress progress_;
    Result<> outcome_;
    bool is_stopped_ = false;
};

void declare_selfplay(cxxopts::Options& options) {
    options.custom_help("[OPTION...] FILE");
    auto add = options.add_options();
    add("positions", "Stop once FILE holds this many; 0 plays until killed", with_default("0"), "N");
    add("network", "The network that plays (default: the embedded one)", cxxopts::value<std::string>(),
        "FILE");
    declare_games(options, "0", "0");
    add("seed", "Makes the games repeatable; 0 picks one at random", with_default("0"), "N");
    add("threads", "Games played at once", all_cores(), "N");
}

Result<> run_selfplay(const cxxopts::ParseResult& parsed, std::ostream& /*out*/, std::ostream& log) {
    Arguments arguments(parsed);
    const auto path = arguments.one_file("the file to add games to");
    const auto target = arguments.number<std::int64_t>("positions", 0, 1'000'000'000'000);
    const std::uint64_t seed = read_seed(arguments);
    const int threads = arguments.number("threads", 1, max_threads);
    const GameSettings settings = read_game_settings(arguments);
    if (!arguments.status()) return arguments.status();

    const auto network = nnue::load_network(arguments.path("network"));
    if (!network) return network.error();
    auto file = GameAppender::open(path);
    if (!file) return file.error();
    log << "playing with seed " << seed << '\n';

    Session session(*std::move(file), seed, target, log);
    const auto ran = run_on_threads(
        threads,
        [&](int /*index*/) {
            search::Searcher searcher(*network);
            fit_tt(searcher, settings);
            while (const auto random = session.next_game()) {
                for (const GameRecord& game : play_games(searcher, settings, *random)) session.collect(game);
            }
        },
        [&] { session.stop(); });
    return ran ? session.finish() : ran;
}

}  // namespace

constinit const Command selfplay_command{"selfplay",
                                         "Adds games of the engine against itself to a viriformat file",
                                         declare_selfplay, run_selfplay};

}  // namespace vancura::training
