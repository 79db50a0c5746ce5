#include "nnue/evaluator.hpp"

#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"

namespace vancura::test {
namespace {

using namespace nnue;

/// The architecture as its description has it, in numbers too wide to overflow.
int reference_value(const Weights& weights, const Position& position) {
    const int bucket = std::min((position.occupied().count() - 1) / 4, 7);
    const int width = weights.shape.width;
    std::int64_t sum = std::int64_t{weights.output_bias[bucket]} * 255;
    for (const int half : {0, 1}) {
        const Color side = half == 0 ? position.side_to_move() : !position.side_to_move();
        const Square king = relative(side, position.king(side));
        const int king_bucket =
            weights.shape.king_buckets[4 * rank_of(king) + std::min(file_of(king), 7 - file_of(king))];
        for (int neuron = 0; neuron < width; ++neuron) {
            std::int64_t value = weights.hidden_bias[neuron];
            for (const Square square : position.occupied()) {
                const Piece piece = position.piece_on(square);
                const int file = file_of(position.king(side)) >= 4 ? 7 - file_of(square) : file_of(square);
                const int kind = 2 * to_int(type_of(piece)) + (color_of(piece) != side);
                value += weights.hidden[(king_bucket * 768 + kind * 64 +
                                         relative_rank(side, rank_of(square)) * 8 + file) *
                                            width +
                                        neuron];
            }
            if (weights.shape.has_threats && neuron < 64) {
                for_each_threat(position, [&](Color concerned, int index) {
                    value += weights.threat[(2 * index + (concerned != side)) * 64 + neuron];
                });
            }
            value = std::clamp<std::int64_t>(value, 0, 255);
            sum += value * value * weights.output[(bucket * 2 + half) * width + neuron];
        }
    }
    return static_cast<int>(sum * 400 / (255 * 255 * 64));
}

/// Wanders up and down a line of random moves, evaluating only now and then, so that updates pile up.
template <class Cpu>
void check_random_walk(const SharedNetwork& network, const Position& start, Random& random) {
    Evaluator evaluator(network, 200);
    evaluator.reset<Cpu>(start);
    std::vector line{start};
    for (int step = 0; step < 200; ++step) {
        const MoveList moves = legal_moves(line.back());
        if (!moves.empty() && (line.size() == 1 || random.below(4) != 0)) {
            const auto* const special =
                std::ranges::find_if(moves, [](Move move) { return move.kind() != Move::Kind::Normal; });
            line.push_back(
                evaluator.push(line.back(), special != moves.end() ? *special : random.pick(moves)));
        } else if (line.size() > 1) {
            evaluator.pop();
            line.pop_back();
        }
        if (random.below(3) == 0) {
            REQUIRE(evaluator.evaluate<Cpu>(line.back()) ==
                    evaluate(network, line.back(), CpuLevel::Portable));
        }
    }
}

}  // namespace

TEST_CASE("Every kernel computes the architecture exactly") {
    const Weights weights =
        random_weights(GENERATE(Shape{32}, Shape{96, unwrap(parse_king_buckets("8"))}, full_shape(96, "8"),
                                Shape{.width = 64, .has_threats = true}),
                       1);
    const auto network = unwrap(Network::from_weights(weights));
    Random random(2);
    for (int i = 0; i < 60; ++i) {
        const Position position = random_composition(random, i * 2);
        const int expected = reference_value(weights, position);
        for (const CpuLevel level : supported_cpu_levels())
            REQUIRE(evaluate(network, position, level) == expected);
    }
}

TEST_CASE("Incremental accumulators equal refreshed ones over random games") {
    const Shape shape = GENERATE(Shape{64}, full_shape(64, "4"), Shape{64, unwrap(parse_king_buckets("32"))});
    const auto network = unwrap(Network::from_weights(random_weights(shape, 3)));
    Random random(4);
    for (const CpuLevel level : supported_cpu_levels()) {
        for (int game = 0; game < 12; ++game) {
            const Position start = game % 2 == 0 ? position_of(kiwipete) : random_composition(random, game);
            with_cpu(level, [&]<class Cpu>(Cpu) { check_random_walk<Cpu>(network, start, random); });
        }
    }
}

TEST_CASE("Threats count only where the value without them is of interest") {
    Weights weights = random_weights(full_shape(64), 5);
    const auto network = unwrap(Network::from_weights(weights));
    const Position position = position_of(kiwipete);
    const int exact = reference_value(weights, position);
    std::ranges::fill(weights.threat, 0);
    const int rough = reference_value(weights, position);
    REQUIRE(rough != exact);

    Evaluator evaluator(network, 0);
    evaluator.reset<cpu::Portable>(position);
    const auto wanted =
        evaluator.evaluate_lazily<cpu::Portable>(position, [&](int value) { return value == rough; });
    CHECK((wanted.value == exact && !wanted.is_rough));
    const auto unwanted = evaluator.evaluate_lazily<cpu::Portable>(position, [](int) { return false; });
    CHECK((unwanted.value == rough && unwanted.is_rough));
    CHECK(evaluator.evaluate<cpu::Portable>(position) == exact);
}

TEST_CASE("A full board and the largest weights overflow nothing") {
    Weights weights(Shape{128});
    const int sign = GENERATE(1, -1);
    std::ranges::fill(weights.hidden, hidden_weight_limit * GENERATE(1, -1));
    std::ranges::fill(weights.hidden_bias, weights.hidden[0]);
    std::ranges::fill(weights.output, sign * output_weight_limit);
    const auto network = unwrap(Network::from_weights(weights));
    const Position full =
        position_of("kbbbbbbb/bbbbbbbb/bbbbbbbb/bbbbbbbb/BBBBBBBB/BBBBBBBB/BBBBBBBB/KBBBBBBB w - -");
    for (const CpuLevel level : supported_cpu_levels())
        CHECK(evaluate(network, full, level) == reference_value(weights, full));
}

TEST_CASE("The embedded network sees both colours and both wings alike, and likes a queen") {
    const auto network = embedded_network();
    const int value = evaluate(network, position_of("4k3/pp6/8/8/8/8/PP3Q2/6K1 w - -"));
    CHECK(value > 500);
    CHECK(evaluate(network, position_of("6k1/pp3q2/8/8/8/8/PP6/4K3 b - -")) == value);
    CHECK(evaluate(network, position_of("3k4/6pp/8/8/8/8/2Q3PP/1K6 w - -")) == value);
}

}  // namespace vancura::test
