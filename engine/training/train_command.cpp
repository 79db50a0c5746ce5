#include "nnue/network_file.hpp"
#include "training/anchor.hpp"
#include "training/checkpoint.hpp"
#include "training/commands.hpp"
#include "training/shared_options.hpp"
#include "training/trainer.hpp"
#include "training/training_progress.hpp"

namespace vancura::training {
namespace {

struct StartingModel {
    Model model;
    std::optional<std::uint64_t> experience{};
    std::optional<Model> teacher{};  ///< the network that it starts from, in its own shape
};

Result<StartingModel> starting_model(const std::filesystem::path& from, const Growth& growth,
                                     std::uint64_t seed) {
    constexpr int usual_width = 256;
    if (from.empty()) {
        const nnue::Shape shape = growth.applied_to({usual_width});
        if (const auto checked = nnue::check_shape(shape); !checked) return checked.error();
        return StartingModel{Model::at_random(shape, Random(seed))};
    }
    const auto weights = nnue::load_weights(from);
    if (!weights) return weights.error();
    auto model = grow(*weights, growth, seed);
    if (!model) return model.error();
    Model teacher(weights->shape);
    teacher.adopt(*weights);
    return StartingModel{*std::move(model), weights->experience, std::move(teacher)};
}

Result<> train(StartingModel start, const Dataset& data, const Schedule& schedule,
               const std::filesystem::path& output, std::ostream& out, std::ostream& log) {
    const std::uint64_t run = identify_run(start.model, schedule, data.training);
    const auto checkpoint = std::filesystem::path(output) += ".checkpoint";
    TrainingState state(std::move(start.model));
    // Saving at once shows that the output can be written, before hours are spent.
    auto ready = exists(checkpoint) ? load_checkpoint(checkpoint, state, run)
                                    : save_checkpoint(checkpoint, state, run);
    if (!ready) return ready;

    auto trained =
        train_in_view(state, data, schedule, log, [&] { return save_checkpoint(checkpoint, state, run); });
    if (!trained) return trained;
    nnue::Weights weights = state.model.quantise();
    // Not the sum, since the files may hold the very games that it has already learnt from.
    if (start.experience)
        weights.experience = std::max<std::uint64_t>(*start.experience, data.training.size());
    if (auto exported = nnue::save_weights(output, weights); !exported) return exported;
    remove(checkpoint);
    out << "wrote " << printable(output.string()) << ", of width " << state.model.shape().width << '\n';
    return {};
}

void declare_train(cxxopts::Options& options) {
    options.custom_help("--output NETWORK [OPTION...] FILE...");
    auto add = options.add_options();
    add("o,output", "The network to write. A killed run resumes from NETWORK.checkpoint",
        cxxopts::value<std::string>(), "NETWORK");
    add("from", "Start from this network's weights", cxxopts::value<std::string>(), "NETWORK");
    declare_growth(options, "that of --from, or 256");
    add("only-threats", "Leave all but the threat neurons as they are");
    add("anchor", "The share of a target that is the evaluation of the --from network", with_default("0"),
        "X");
    add("epochs", "Passes over the data", with_default("10"), "N");
    add("batch", "Positions a step", with_default("8192"), "N");
    add("rate", "The peak learning rate", with_default("0.002"), "X");
    add("decay", "AdamW's weight decay", with_default("0.02"), "X");
    add("smoothing", "Like --decay, but toward the weights of neighbouring squares", with_default("0.2"),
        "X");
    add("power", "The loss is the error to this power", with_default("2"), "X");
    declare_labelling(options, "0.75", "10");
    add("held-out", "The share of games kept for validation", with_default("1"), "PERCENT");
    add("seed", "For the starting weights and the shuffling", with_default("1"), "N");
    add("threads", "Threads", all_cores(), "N");
}

Result<> run_train(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& log) {
    Arguments arguments(parsed);
    const auto files = arguments.files("the game files to train on");
    const auto output = arguments.path("output");
    if (output.empty()) arguments.fail("name the network to write with --output");
    if (const auto replaceable = nnue::check_replaceable(output); !replaceable)
        arguments.fail(replaceable.error().message);
    const Growth growth = read_growth(arguments);
    const int held_out = arguments.number("held-out", 0, 50);
    const Labelling labelling = read_labelling(arguments);
    const double anchor_share = arguments.number("anchor", 0.0, 1.0);
    const Schedule schedule{
        arguments.number("epochs", 1, 100'000),
        static_cast<std::size_t>(arguments.number("batch", 1, 1 << 24)),
        arguments.number("rate", 0.0, 1.0),
        arguments.number("decay", 0.0, 1.0),
        arguments.number("smoothing", 0.0, 100.0),
        static_cast<std::uint64_t>(arguments.number("seed", 0, std::numeric_limits<int>::max())),
        arguments.number("threads", 1, max_threads),
        static_cast<float>(arguments.number("power", 2.0, 4.0)),
        arguments.flag("only-threats")};
    if (!arguments.status()) return arguments.status();

    auto start = starting_model(arguments.path("from"), growth, schedule.seed);
    if (!start) return start.error();
    if (anchor_share > 0 && !start->teacher) return Error{"--anchor needs a network to start --from"};
    if (schedule.only_threats) {
        if (!start->teacher) return Error{"--only-threats needs a network to start --from"};
        if (!start->model.shape().has_threats)
            return Error{"--only-threats needs a network with threat inputs; add them with --threats"};
        if (growth.narrows(start->teacher->shape()))
            return Error{"--byte-weights changes all neurons, so it cannot go with --only-threats"};
    }
    const auto data =
        Dataset::load(files, labelling.suited_to(start->model.shape()), held_out, schedule.threads);
    if (!data) return data.error();
    log << data->training.size() << " positions to train on, " << data->validation.size() << " held out\n";
    if (start->teacher) anchor(data->training, *start->teacher, anchor_share, schedule.threads);
    return train(*std::move(start), *data, schedule, output, out, log);
}

}  // namespace

constinit const Command train_command{"train", "Trains a network on viriformat files", declare_train,
                                      run_train};

}  // namespace vancura::training
