#include "training/seed_network.hpp"

namespace vancura::training {
namespace {

/// The worth of a piece on a square, seen from its own end of the board.
int worth(PieceType type, Square square) {
    const int rank = rank_of(square);
    const int central_file = std::min(file_of(square), 7 - file_of(square));
    const int centrality = central_file + std::min(rank, 7 - rank);
    switch (type) {
        case Pawn: return 110 + 3 * rank * rank + (rank >= 3 ? 4 * central_file : 0);
        case Knight: return 330 + 12 * centrality;
        case Bishop: return 360 + 7 * centrality;
        case Rook: return 580 + 3 * central_file + 3 * rank;
        case Queen: return 1150 + 3 * centrality;
        default: return 0;
    }
}

}  // namespace

// Each neuron holds 128 + x for the side to move and 128 - x for the other, where x is its share of the
// balance. The difference of their squares is 512 x, so the network is a plain sum.
nnue::Weights seed_network() {
    using namespace nnue;
    constexpr int width = block_width;
    constexpr int rest = 128;
    constexpr int output_weight = hidden_unit * hidden_unit * output_unit / (4 * rest * score_unit);
    constexpr int tempo = 15;

    Weights weights(Shape{width});
    const Viewpoint white(weights.shape, White, Square::A1);
    for (const Piece piece : all<Piece>) {
        for (const Square square : all<Square>) {
            const int value = worth(type_of(piece), relative(color_of(piece), square));
            for (int neuron = 0; neuron < width; ++neuron) {
                const int share = (value + neuron) / width;
                weights.hidden[white.input(piece, square) * width + neuron] =
                    static_cast<std::int16_t>(color_of(piece) == White ? share : -share);
            }
        }
    }
    std::ranges::fill(weights.hidden_bias, rest);
    for (std::size_t i = 0; i < weights.output.size(); ++i) {
        weights.output[i] = static_cast<std::int16_t>(i / width % 2 == 0 ? output_weight : -output_weight);
    }
    std::ranges::fill(weights.output_bias, tempo * hidden_unit * output_unit / score_unit);
    return weights;
}

}  // namespace vancura::training
