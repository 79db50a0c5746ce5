#include <utility>

#include "nnue/network_file.hpp"
#include "support/interruption.hpp"
#include "training/commands.hpp"
#include "training/consolidation.hpp"
#include "training/learning_run.hpp"
#include "training/shared_options.hpp"
#include "training/training_progress.hpp"

namespace vancura::training {
namespace {

void declare_learn(cxxopts::Options& options) {
    options.custom_help("[OPTION...] NETWORK");
    auto add = options.add_options();
    add("from", "Start from this network if NETWORK is not there (default: the embedded one)",
        cxxopts::value<std::string>(), "NETWORK");
    add("minutes", "Stop after this long; 0 learns until interrupted", with_default("0"), "X");
    add("positions", "Stop after this many new ones; 0 for no limit", with_default("0"), "N");
    add("threads", "Threads, which each play and train", all_cores(), "N");
    add("work", "The folder for the latest games (default: NETWORK.games)", cxxopts::value<std::string>(),
        "FOLDER");
    add("keep", "The megabytes of games that the work folder keeps", with_default("1000"), "N");
    add("consolidate", "At the end, train on all those games this many times more, at a high rate",
        with_default("0"), "EPOCHS");
    add("window", "The most positions to train from, at 32 bytes each", with_default("2000000"), "N");
    add("games", "Learn from this viriformat file before playing; may be repeated",
        cxxopts::value<std::string>(), "FILE");
    declare_games(options, "80", "15");
    declare_growth(options, "that of the network");
    add("epochs", "How often a position is trained on", with_default("2"), "N");
    add("batch", "Positions a step (default: by the network's experience)", cxxopts::value<std::string>(),
        "N");
    add("rate", "The learning rate (default: by its experience)", cxxopts::value<std::string>(), "X");
    add("decay", "AdamW's weight decay", with_default("0.02"), "X");
    add("smoothing", "Like --decay, but toward neighbouring squares (default: by its experience)",
        cxxopts::value<std::string>(), "X");
    add("power", "The loss is the error to this power", with_default("2.5"), "X");
    declare_labelling(options, "0.8", "0");
    add("held-out", "The share of games kept for validation", with_default("1"), "PERCENT");
    add("seed", "Makes a run on one thread repeatable; 0 picks one at random", with_default("0"), "N");
}

Recipe read_recipe(Arguments& arguments) {
    return {read_labelling(arguments),
            arguments.number("epochs", 1, 100'000),
            arguments.number("held-out", 0, 50),
            arguments.number("decay", 0.0, 1.0),
            static_cast<float>(arguments.number("power", 2.0, 4.0)),
            arguments.number_if_given("batch", 1, 1 << 24),
            arguments.number_if_given("rate", 0.0, 1.0),
            arguments.number_if_given("smoothing", 0.0, 100.0)};
}

std::string learning_status(std::uint64_t experience, const Learner::Losses& losses) {
    return "experience " + std::to_string(experience) +
           (losses.training ? ", loss " + loss_text(*losses.training) : "") +
           (losses.validation ? ", validation " + loss_text(*losses.validation) : "");
}

Result<std::uint64_t> learn_in_view(Learner& learner, GameArchive& archive, const LearningPlan& plan,
                                    double minutes, std::ostream& log) {
    const std::uint64_t experience = experience_of(learner.weights());
    TrainingProgress progress(log);
    auto learnt = run_learning(learner, archive, plan, [&](std::uint64_t positions) {
        const auto done = static_cast<double>(positions);
        const double share = std::max(minutes > 0 ? progress.seconds() / 60 / minutes : 0,
                                      plan.positions > 0 ? done / static_cast<double>(plan.positions) : 0);
        if (progress.is_due()) {
            progress.show(learning_status(experience + positions, learner.losses()), positions,
                          share > 0 && share < 1 ? static_cast<std::uint64_t>(done / share - done) : 0);
        }
        return share < 1 && !was_interrupted();
    });
    if (learnt) progress.show(learning_status(experience + *learnt, learner.losses()), *learnt, 0);
    progress.keep();
    return learnt;
}

Result<> run_learn(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& log) {
    Arguments arguments(parsed);
    LearningPlan plan{arguments.one_file("the network to improve")};
    arguments.take(nnue::check_replaceable(plan.network));
    plan.game_files = arguments.paths("games");
    plan.positions = arguments.number<std::int64_t>("positions", 0, 1'000'000'000'000);
    plan.seed = read_seed(arguments);
    plan.threads = arguments.number("threads", 1, max_threads);
    const double minutes = arguments.number("minutes", 0.0, 1e6);
    const auto room = arguments.number<std::int64_t>("window", 1, 1'000'000'000'000);
    const auto kept_bytes = arguments.number<std::int64_t>("keep", 1, 1'000'000'000) * 1'000'000;
    const Consolidation consolidation{arguments.number("consolidate", 0, 1000), plan.seed, plan.threads};
    const Growth growth = read_growth(arguments);
    Recipe recipe = read_recipe(arguments);
    plan.games = read_game_settings(arguments);
    if (!arguments.status()) return arguments.status();

    const auto weights = nnue::load_weights(exists(plan.network) ? plan.network : arguments.path("from"));
    if (!weights) return weights.error();
    if (growth.narrows(weights->shape) && experience_of(*weights) > 0) {
        return Error{
            "--byte-weights would clip what the network has learnt, and learning is too slow to mend that; "
            "give it to train, with --anchor"};
    }
    auto model = grow(*weights, growth, plan.seed);
    if (!model) return model.error();
    recipe.labelling = recipe.labelling.suited_to(model->shape());
    auto window = Window::with_room_for(room);
    if (!window) return window.error();
    Learner learner(*std::move(model), experience_of(*weights), *std::move(window), recipe);
    auto work = arguments.path("work");
    if (work.empty()) (work = plan.network) += ".games";
    auto archive = GameArchive::open(work, kept_bytes);
    if (!archive) return archive.error();
    // An archive overshoots its room by two files at most. Beyond that, hours of games would go unasked.
    if (parsed.count("keep") == 0 && std::cmp_greater(archive->bytes(), kept_bytes + kept_bytes / 10)) {
        return Error{quote(work.string()) + " holds " + std::to_string(archive->bytes() / 1'000'000) +
                     " megabytes of games, more than the default; say with --keep how many should stay"};
    }

    const InterruptionGuard guard;
    constexpr int bytes_a_sample = 8;  // with the positions that are left out
    for (const auto& path : archive->files(room * bytes_a_sample)) {
        const auto read = read_games(path, [&](const GameRecord& game, auto) { learner.recall(game); });
        if (!read) report_damage(read.error(), log);
    }
    const auto learnt = learn_in_view(learner, *archive, plan, minutes, log);
    if (!learnt) return learnt.error();
    if (consolidation.epochs > 0 && !was_interrupted()) {
        const auto better = consolidate(learner.weights(), *archive, recipe, consolidation, log);
        if (!better) return better.error();
        if (auto saved = *better ? nnue::save_weights(plan.network, **better) : Result<>{}; !saved)
            return saved;
    }
    out << "wrote " << printable(plan.network.string()) << ", after " << *learnt << " more positions\n";
    return {};
}

}  // namespace

constinit const Command learn_command{"learn", "Improves a network by playing and training at once",
                                      declare_learn, run_learn};

}  // namespace vancura::training
