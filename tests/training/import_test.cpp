#include "nnue/evaluator.hpp"
#include "support/bytes.hpp"
#include "support/files.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"
#include "tests/training/run_trainer.hpp"
#include "training/bullet_network.hpp"
#include "training/seed_network.hpp"

namespace vancura::test {
namespace {

std::string padded_as_by_bullet(const std::vector<std::int16_t>& numbers) {
    std::string bytes;
    append_bytes(bytes, numbers);
    bytes.resize((bytes.size() + 63) / 64 * 64, 'b');
    return bytes;
}

/// What bullet's own network makes of a position, by its description of its inputs, outputs and file.
int value_to_bullet(const std::vector<std::int16_t>& file, const nnue::Shape& shape, int outputs,
                    const Position& position) {
    const int width = shape.width;
    const auto* const biases = &file[shape.inputs() * width];
    const int output = (position.occupied().count() - 2) / (32 / outputs);
    std::int64_t sum = std::int64_t{biases[width + outputs * 2 * width + output]} * 255;
    for (const int half : {0, 1}) {
        const Color side = half == 0 ? position.side_to_move() : !position.side_to_move();
        const int flip = (side == Black ? 56 : 0) + (file_of(position.king(side)) > 3 ? 7 : 0);
        const int king = to_int(position.king(side)) ^ flip;
        for (int neuron = 0; neuron < width; ++neuron) {
            std::int64_t value = biases[neuron];
            for (const Square square : position.occupied()) {
                const Piece piece = position.piece_on(square);
                const int input = 768 * shape.king_buckets[king / 8 * 4 + king % 8] +
                                  384 * (color_of(piece) != side) + 64 * to_int(type_of(piece)) +
                                  (to_int(square) ^ flip);
                value += file[input * width + neuron];
            }
            value = std::clamp<std::int64_t>(value, 0, 255);
            sum += value * value * biases[width + (output * 2 + half) * width + neuron];
        }
    }
    return static_cast<int>(sum * 400 / (255 * 255 * 64));
}

}  // namespace

TEST_CASE("An imported network evaluates as it does in bullet") {
    const nnue::Shape shape{64, unwrap(nnue::parse_king_buckets(GENERATE("1", "4")))};
    const int outputs = GENERATE(1, 8);
    Random random(1);
    std::vector<std::int16_t> file((shape.inputs() + 1 + 2 * outputs) * shape.width + outputs);
    for (auto& number : file) number = static_cast<std::int16_t>(random.below(121) - 60);
    const auto weights =
        unwrap(training::decode_bullet_network(padded_as_by_bullet(file), shape.king_buckets, outputs));
    const auto network = unwrap(nnue::Network::from_weights(unwrap(nnue::decode(nnue::encode(weights)))));
    for (int pieces = 0; pieces <= 30; ++pieces) {
        const Position position = random_composition(random, pieces);
        CHECK(nnue::evaluate(network, position) == value_to_bullet(file, shape, outputs, position));
    }
}

TEST_CASE("Import takes weights at bullet's limit, and refuses another length or layout") {
    const ScratchFolder folder;
    const auto import_file = [&](const std::vector<std::int16_t>& file, const std::string& outputs) {
        unwrap(write_file_atomically(folder / "quantised.bin", padded_as_by_bullet(file)));
        return vancura_train({"import", "-o", (folder / "out.nnue").string(), "--output-buckets", outputs,
                              (folder / "quantised.bin").string()});
    };
    const nnue::Weights seed = training::seed_network();
    std::vector<std::int16_t> file;
    for (const int kind : {0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11})
        file.insert(file.end(), &seed.hidden[kind * 64 * 32], &seed.hidden[kind * 64 * 32] + 64 * 32);
    file.insert(file.end(), seed.hidden_bias.begin(), seed.hidden_bias.end());
    file.insert(file.end(), seed.output.begin(), seed.output.begin() + 64);
    file.push_back(0);
    file[0] = -505;
    REQUIRE(import_file(file, "1").status == 0);
    CHECK(unwrap(nnue::load_weights(folder / "out.nnue")).hidden[0] == -504);
    CHECK(contains(import_file(file, "8").log, "fit no width"));
    std::reverse(file.end() - 65, file.end() - 1);
    CHECK(contains(import_file(file, "1").log, "does not value a queen"));
}

}  // namespace vancura::test
