#include <cmath>

#include "nnue/evaluator.hpp"
#include "support/files.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/anchor.hpp"
#include "training/backpropagation.hpp"
#include "training/checkpoint.hpp"
#include "training/dataset.hpp"
#include "training/growth.hpp"
#include "training/seed_network.hpp"
#include "training/trainer.hpp"

namespace vancura::test {
namespace {

using namespace training;

std::vector<Position> some_positions() {
    std::vector<Position> positions;
    Random random(8);
    while (positions.size() < 60) positions.push_back(random_composition(random, random.below(31)));
    return positions;
}

std::vector<Sample> some_samples() {
    std::vector<Sample> samples;
    Random random(9);
    for (const Position& position : some_positions())
        samples.push_back(Sample::of(position, static_cast<float>(random.fraction())));
    return samples;
}

/// The slice and lane of the steepest slope in part of a gradient.
std::pair<std::size_t, std::size_t> steepest(const Model& gradient, const Slice* first, int slices) {
    std::pair<std::size_t, std::size_t> best{first - gradient.data().data(), 0};
    for (std::size_t at = best.first, end = at + slices; at < end; ++at) {
        for (std::size_t lane = 0; lane < nnue::block_width; ++lane) {
            if (std::abs(gradient.data()[at][lane]) > std::abs(gradient.data()[best.first][best.second]))
                best = {at, lane};
        }
    }
    return best;
}

}  // namespace

TEST_CASE("Gradients agree with finite differences on every CPU level") {
    const float power = GENERATE(2.F, 2.5F);
    const auto samples = some_samples();
    Model model = unwrap(grow(random_weights(full_shape(64, GENERATE("1", "2")), 1), {}, 0));
    for (Slice* slice = model.output(0); slice != model.output(nnue::output_buckets); ++slice) {
        for (float& weight : *slice) weight /= 8;
    }
    // Sums of whole units could land on the corner where a neuron saturates, which has no slope.
    for (int slice = 0; slice < model.slices(); ++slice) {
        for (float& bias : model.hidden(slice)[model.bias_input()]) bias += 0.5F / nnue::hidden_unit;
    }
    for (const CpuLevel level : supported_cpu_levels()) {
        Backpropagation pass(64, level);
        Model gradient(model.shape());
        pass.run(model, samples, &gradient, power);
        for (const auto& [at, lane] :
             {steepest(gradient, gradient.hidden(0), 128),
              steepest(gradient, gradient.hidden(1) + model.bias_input() - 512, 128),
              steepest(gradient, gradient.hidden(1) + model.bias_input(), 1),
              steepest(gradient, gradient.output(2), 2), steepest(gradient, gradient.output(4) + 2, 2),
              steepest(gradient, gradient.threat(1), 800), steepest(gradient, &gradient.data().back(), 1)}) {
            constexpr float nudge = 0.001F;
            const auto loss_at = [&, at = at, lane = lane](float change) {
                Model nudged = model;
                nudged.data()[at][lane] += change;
                return pass.run(nudged, samples, nullptr, power);
            };
            const double slope = gradient.data()[at][lane];
            REQUIRE(std::abs(slope) > 0.01);
            CHECK(std::abs((loss_at(nudge) - loss_at(-nudge)) / (2 * nudge) / slope - 1) < 0.02);
        }
    }
}

TEST_CASE("The quantised network gives the model's output, also after widening and splitting king buckets") {
    const nnue::Weights weights = unwrap(nnue::load_weights({}));
    Model model = unwrap(grow(weights, {weights.shape.width + 32, unwrap(nnue::parse_king_buckets("8"))}, 1));
    Random random(2);
    for (Slice* slice = model.hidden(0); slice != model.output(0); ++slice) {
        for (float& weight : *slice)
            weight += static_cast<float>(random.fraction() - 0.5) / (2 * nnue::hidden_unit);
    }
    const auto original = embedded_network();
    const auto quantised = unwrap(nnue::Network::from_weights(model.quantise()));
    Backpropagation pass(model.shape().width);
    pass.run(model, some_samples(), nullptr);
    std::size_t index = 0;
    for (const Position& position : some_positions()) {
        const int value = nnue::evaluate(quantised, position);
        CHECK(value == nnue::evaluate(original, position));
        CHECK(std::abs(pass.output(index++) * nnue::score_unit - static_cast<float>(value)) < 25);
    }
}

TEST_CASE("Splitting king buckets that already differ, and adding threats, keeps every evaluation") {
    const nnue::Weights weights = random_weights(32, 4, "4");
    const Model model =
        unwrap(grow(weights, {128, unwrap(nnue::parse_king_buckets("32")), GENERATE(false, true)}, 1));
    const auto before = unwrap(nnue::Network::from_weights(weights));
    const auto after = unwrap(nnue::Network::from_weights(model.quantise()));
    for (const Position& position : some_positions())
        CHECK(nnue::evaluate(after, position) == nnue::evaluate(before, position));
}

TEST_CASE("Narrowing to byte weights scales a neuron down before it clips it") {
    nnue::Weights weights(nnue::Shape{32});
    std::ranges::fill(weights.output, 32);
    weights.hidden[0] = -150;
    weights.hidden[1] = 300;
    weights.hidden[2] = 100;
    weights.hidden_bias[1] = 50;
    const nnue::Weights narrow = unwrap(grow(weights, {.narrows_weights = true}, 1)).quantise();
    CHECK(std::vector(narrow.hidden.begin(), narrow.hidden.begin() + 3) ==
          std::vector<std::int16_t>{-127, 127, 100});
    CHECK(std::vector(narrow.output.begin(), narrow.output.begin() + 3) ==
          std::vector<std::int16_t>{45, 50, 32});
    CHECK(narrow.hidden_bias[1] == 40);
}

TEST_CASE("A weight that could overflow is refused, not clipped") {
    nnue::Weights weights(nnue::Shape{32});
    weights.hidden[0] = nnue::hidden_weight_limit + 1;
    CHECK(contains(error_of(usable_network(unwrap(grow(weights, {}, 1)).quantise())), "overflow"));
}

TEST_CASE("Training keeps byte weights within their range, and can leave all but the threat neurons alone") {
    const bool only_threats = GENERATE(false, true);
    const nnue::Weights before = random_weights(full_shape(96), 2);
    TrainingState state(unwrap(grow(before, {}, 1)));
    unwrap(train_epoch(state, some_samples(),
                       {.batch_size = 4,
                        .rate = 0.3,
                        .weight_decay = 0.1,
                        .smoothing = 0.1,
                        .threads = 2,
                        .only_threats = only_threats}));
    const auto rows = std::span(state.model.hidden(0), state.model.bias_input());
    float largest = 0;
    for (const Slice& row : rows) largest = std::max(largest, std::ranges::max(row));
    CHECK(largest == 127.F / 255);

    const nnue::Weights after = state.model.quantise();
    CHECK(after.threat != before.threat);
    for (const auto part : {&nnue::Weights::hidden, &nnue::Weights::hidden_bias, &nnue::Weights::output}) {
        std::array<bool, 2> changed{};
        for (std::size_t i = 0; i < (before.*part).size(); ++i)
            changed[i % 96 / 64] |= (after.*part)[i] != (before.*part)[i];
        CHECK(changed == std::array{true, !only_threats});
    }
}

TEST_CASE("An anchor moves each target its share of the way to the teacher's expectation") {
    const nnue::Weights weights = unwrap(nnue::load_weights({}));
    const auto network = embedded_network();
    const std::vector<Position> positions = some_positions();
    std::vector<Sample> samples;
    while (samples.size() < 600)
        samples.push_back(Sample::of(positions[samples.size() % positions.size()], 1));
    anchor(samples, unwrap(grow(weights, {}, 1)), 0.75, 2);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double expected = expected_result(nnue::evaluate(network, positions[i % positions.size()]));
        REQUIRE(std::abs(samples[i].target - (0.25 + 0.75 * expected)) < 0.002);
    }
}

TEST_CASE("What one king bucket learns reaches the others through the shared table") {
    TrainingState state(Model::at_random({32, unwrap(nnue::parse_king_buckets("2"))}, Random(1)));
    const Model before = state.model;
    Model gradient(before.shape());
    gradient.hidden(0)[100][0] = 1;
    apply_adamw(state, {&gradient, 1}, {1, 1, 0.01, 0}, 0);
    const auto moved = [&](int input) {
        return state.model.hidden(0)[input][0] - before.hidden(0)[input][0];
    };
    CHECK(std::abs(moved(100) + 0.02) < 1e-4);
    CHECK(std::abs(moved(768 + 100) + 0.01) < 1e-4);
    CHECK(std::abs(moved(101)) < 1e-4);
}

TEST_CASE("The network, games and checkpoint of release 1.0 open whole") {
    const std::filesystem::path released = VANCURA_TESTS_FOLDER "/training/released";
    const nnue::Weights weights = unwrap(nnue::load_weights(released / "network.nnue"));
    CHECK(nnue::evaluate(unwrap(nnue::Network::from_weights(weights)), position_of(kiwipete)) == -19);
    CHECK(nnue::encode(weights) == unwrap(read_file(released / "network.nnue", 1 << 20)));

    const Dataset data = unwrap(Dataset::load({{released / "games.viri"}}, {0, 0.75, 3000, 10}, 1));
    CHECK(data.training.size() == 382);

    // Of 'train --from network.nnue --epochs 150 --batch 64 games.viri', killed after 25 epochs.
    TrainingState state(unwrap(grow(weights, {}, 1)));
    const auto run = identify_run(state.model, {150, 64, 0.002, 0.02, 0.2, 1}, data.training);
    unwrap(load_checkpoint(released / "run.nnue.checkpoint", state, run));
    CHECK(state.steps == 150);
    CHECK(mean_loss(state.model, data.training) < 0.0002);
}

TEST_CASE("The seed network counts material") {
    const auto seed = unwrap(nnue::Network::from_weights(seed_network()));
    const int level = nnue::evaluate(seed, Position::start());
    CHECK(std::abs(level) < 30);
    const int knight_down =
        nnue::evaluate(seed, position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w - -"));
    CHECK(std::abs(level - knight_down - 340) < 20);
}

TEST_CASE("A run resumed from a checkpoint ends with the same weights") {
    const auto samples = some_samples();
    const Schedule schedule{.epochs = 2, .batch_size = 16, .rate = 0.01, .smoothing = 1, .threads = 2};
    const ScratchFolder folder;
    TrainingState state(Model::at_random(
        GENERATE(nnue::Shape{32}, nnue::Shape{32, unwrap(nnue::parse_king_buckets("4"))}, full_shape(64)),
        Random(1)));
    TrainingState resumed = state;
    unwrap(train_epoch(state, samples, schedule));
    unwrap(save_checkpoint(folder / "run", state, 77));
    CHECK(contains(error_of(load_checkpoint(folder / "run", resumed, 78)), "other data or settings"));
    unwrap(load_checkpoint(folder / "run", resumed, 77));
    CHECK(unwrap(train_epoch(resumed, samples, schedule)) == unwrap(train_epoch(state, samples, schedule)));
    CHECK(resumed.model.quantise() == state.model.quantise());

    std::filesystem::resize_file(folder / "run", 5000);
    CHECK(contains(error_of(load_checkpoint(folder / "run", resumed, 77)), "damaged"));
}

TEST_CASE("From nothing, self-play and training make a network whose loss has fallen", "[.slow]") {
    const ScratchFolder folder;
    const auto seed = (folder / "seed.nnue").string();
    const auto games = (folder / "games.viri").string();
    const auto trained = (folder / "first.nnue").string();
    REQUIRE(vancura_train({"seed", seed}).status == 0);
    REQUIRE(vancura_train({"selfplay", "--network", seed, "--nodes", "5", "--positions", "2500", "--seed",
                           "1", "--threads", "1", games})
                .status == 0);
    CHECK(contains(vancura_train({"inspect", games}).out, "White wins"));

    const Run run = vancura_train({"train", "-o", trained, "--width", "32", "--epochs", "4", "--batch", "64",
                                   "--held-out", "20", games});
    REQUIRE(run.status == 0);
    const auto loss = [&](const std::string& epoch) {
        return std::stod(run.log.substr(run.log.find(epoch + ", loss ") + 10));
    };
    CHECK(loss("4/4") < loss("1/4") / 2);
    CHECK(contains(run.log, "validation"));
    CHECK(unwrap(nnue::load_weights(trained)).shape.width == 32);
    CHECK_FALSE(std::filesystem::exists(trained + ".checkpoint"));
    CHECK(contains(vancura_train({"train", "-o", games, games}).log, "will not replace"));
    CHECK(contains(vancura_train({"seed", games}).log, "will not replace"));
}

TEST_CASE("Bad command lines name their fault and exit with 2") {
    const auto fault = [](const std::vector<std::string>& arguments) {
        const Run run = vancura_train(arguments);
        return run.status == 2 ? run.log : "";
    };
    CHECK(contains(fault({}), "no command"));
    CHECK(contains(fault({"teach"}), "unknown command 'teach'"));
    CHECK(contains(fault({"selfplay", "--nodes", "many", "file"}), "--nodes must be a whole number"));
    CHECK(contains(fault({"selfplay", "--nods", "3", "file"}), "nods"));
    CHECK(contains(fault({"selfplay", "--random=60", "--chess960=60", "file"}), "more than 100"));
    CHECK(contains(fault({"train", "file"}), "--output"));
    CHECK(contains(fault({"train", "-o", "net", "--width", "50", "file"}), "multiple of 32"));
    CHECK(contains(fault({"learn", "--king-buckets", "3", "net"}), "1, 2, 4, 8 or 32"));
    CHECK(contains(fault({"learn", "--width", "32", "net"}), "cannot be narrowed"));
    CHECK(contains(fault({"learn", "--starts", "no such, file", "net"}), "cannot read 'no such, file'"));
    CHECK(contains(fault({"inspect", "no such file"}), "cannot read 'no such file'"));
}

}  // namespace vancura::test
