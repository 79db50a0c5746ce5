#include <cmath>
#include <mutex>

#include "nnue/network_file.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/progress_line.hpp"
#include "support/terminal.hpp"
#include "training/commands.hpp"
#include "training/shared_options.hpp"
#include "training/start_positions.hpp"
#include "training/tuning/node_clock_game.hpp"
#include "training/tuning/tuning_file.hpp"

namespace vancura::training {
namespace {

struct TuningPlan {
    std::filesystem::path file;
    double minutes = 0;
    std::uint64_t pairs = 0;
    SpsaSettings spsa{};
    NodeClock clock{};
    OpeningMix openings{};
};

/// Deals out pairs of games to threads, and keeps the file up to date with their results.
class TuningRun {
public:
    TuningRun(const TuningPlan& plan, SavedTuning saved, std::uint64_t seed, std::ostream& log)
        : plan_(plan),
          saved_(std::move(saved)),
          random_(seed ^ scramble(saved_.tuning.pairs)),
          progress_(log, is_terminal(Stream::Error)) {}

    void play(const nnue::SharedNetwork& network) {
        search::Searcher one(network);
        search::Searcher other(network);
        while (auto deal = next_pair()) {
            auto& [perturbation, random] = *deal;
            const Contestant plus{one, perturbation.plus};
            const Contestant minus{other, perturbation.minus};
            const Position start = choose_opening(one, plan_.openings, random);
            const int as_first = play_on_node_clock(plus, minus, start, plan_.clock);
            collect(perturbation, as_first - play_on_node_clock(minus, plus, start, plan_.clock));
        }
    }

    void stop() {
        const std::lock_guard lock(mutex_);
        is_stopped_ = true;
    }

    Result<Tuning> finish() {
        save();
        progress_.keep();
        if (!outcome_) return outcome_.error();
        return saved_.tuning;
    }

private:
    std::optional<std::pair<Perturbation, Random>> next_pair() {
        const std::lock_guard lock(mutex_);
        const bool is_done = (plan_.pairs != 0 && dealt_++ >= plan_.pairs) ||
                             (plan_.minutes > 0 && progress_.seconds() >= 60 * plan_.minutes);
        if (is_done || is_stopped_ || !outcome_ || was_interrupted()) return std::nullopt;
        const Random random(random_.next());
        return std::pair(perturb(saved_.tuning, plan_.spsa, random_), random);
    }

    void collect(const Perturbation& perturbation, int net_wins) {
        const std::lock_guard lock(mutex_);
        update(saved_.tuning, perturbation, net_wins, plan_.spsa);
        if (progress_.seconds() > saved_at_ + 10) save();
    }

    void save() {
        if (outcome_) outcome_ = save_tuning(plan_.file, saved_);
        saved_at_ = progress_.seconds();
        progress_.show(std::to_string(saved_.tuning.pairs) + " pairs of games");
    }

    const TuningPlan& plan_;
    std::mutex mutex_;
    SavedTuning saved_;
    Random random_;
    ProgressLine progress_;
    double saved_at_ = 0;
    Result<> outcome_;
    std::uint64_t dealt_ = 0;
    bool is_stopped_ = false;
};

void declare_tune(cxxopts::Options& options) {
    options.custom_help("[OPTION...] FILE");
    auto add = options.add_options();
    add("minutes", "Stop after this long; 0 tunes until interrupted", with_default("0"), "X");
    add("pairs", "Stop after this many more pairs of games; 0 for no limit", with_default("0"), "N");
    add("only", "Tune only the parameters whose names start so; may be repeated",
        cxxopts::value<std::string>(), "TEXT");
    add("time", "Each side's seconds at the start", with_default("4"), "X");
    add("increment", "The seconds added after each move", with_default("0.04"), "X");
    add("speed", "The nodes that count as a millisecond", with_default("100"), "N");
    add("spread", "How far each player is from the estimate, in a parameter's steps", with_default("2"), "X");
    add("rate", "The share of that distance by which a net win moves the estimate", with_default("0.002"),
        "X");
    add("starts", "Start games near the positions or openings of this EPD or PGN file; may be repeated",
        cxxopts::value<std::string>(), "FILE");
    add("network", "The network that plays (default: the embedded one)", cxxopts::value<std::string>(),
        "FILE");
    add("seed", "Makes a run on one thread repeatable; 0 picks one at random", with_default("0"), "N");
    add("threads", "Games played at once", all_cores(), "N");
}

SpsaSettings read_spsa_settings(Arguments& arguments) {
    SpsaSettings settings{arguments.number("spread", 0.0, 100.0), arguments.number("rate", 0.0, 1.0)};
    const auto prefixes = arguments.texts("only");
    if (!prefixes.empty()) settings.chosen.reset();
    for (const std::string& prefix : prefixes) {
        decltype(settings.chosen) named;
        for (std::size_t index = 0; index < search::tuned::count; ++index)
            named[index] = search::tuned::parameters[index].name.starts_with(prefix);
        if (named.none()) arguments.fail("no parameter's name starts with " + quote(prefix));
        settings.chosen |= named;
    }
    return settings;
}

NodeClock read_node_clock(Arguments& arguments) {
    const auto time = [&](const std::string& option, double least) {
        return search::Milliseconds(std::llround(1000 * arguments.number(option, least, 3600.0)));
    };
    return {{time("time", 0.2), time("increment", 0)}, arguments.number("speed", 1, 100'000)};
}

Result<> run_tune(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& log) {
    Arguments arguments(parsed);
    TuningPlan plan{arguments.one_file("the file that keeps the tuned values"),
                    arguments.number("minutes", 0.0, 1e6),
                    arguments.number<std::uint64_t>("pairs", 0, 1'000'000'000), read_spsa_settings(arguments),
                    read_node_clock(arguments)};
    const std::uint64_t seed = read_seed(arguments);
    const int threads = arguments.number("threads", 1, max_threads);
    auto saved = arguments.take(exists(plan.file) ? load_tuning(plan.file) : SavedTuning{});
    if (!search::tuned::are_variable) arguments.fail("tuning needs a build with -DVANCURA_TUNING=ON");
    arguments.take(check_writable(plan.file));
    if (!saved || !arguments.status()) return arguments.status();
    auto starts = read_start_positions(arguments.paths("starts"));
    if (!starts) return starts.error();
    plan.openings.starts = *std::move(starts);
    const auto network = nnue::load_network(arguments.path("network"));
    if (!network) return network.error();

    const InterruptionGuard guard;
    TuningRun run(plan, *std::move(saved), seed, log);
    if (auto ran = run_on_threads(
            threads, [&](int /*index*/) { run.play(*network); }, [&] { run.stop(); });
        !ran)
        return ran;
    const auto tuning = run.finish();
    if (!tuning) return tuning.error();
    for (std::size_t index = 0; index < search::tuned::count; ++index) {
        const search::tuned::Parameter& parameter = search::tuned::parameters[index];
        if (const auto value = std::lround(tuning->estimates[index]); value != parameter.value)
            out << parameter.name << ' ' << parameter.value << " -> " << value << '\n';
    }
    return {};
}

}  // namespace

constinit const Command tune_command{"tune", "Tunes the search and the clock by playing games", declare_tune,
                                     run_tune};

}  // namespace vancura::training
