#include "training/samples.hpp"

#include <cmath>
#include <utility>

#include "chess/movegen.hpp"
#include "support/bytes.hpp"

namespace vancura::training {

double expected_result(int score) { return sigmoid(score / double{nnue::score_unit}); }

std::vector<double> white_targets(const GameRecord& game, const Labelling& labelling) {
    const double result = game.is_cut_short && !game.moves.empty() ? expected_result(game.moves.back().score)
                                                                   : to_int(game.result) / 2.0;
    std::vector<double> targets(game.moves.size());
    double outlook = result;
    for (std::size_t ply = targets.size(); ply-- > 0;) {
        outlook = std::lerp(expected_result(game.moves[ply].score), outlook, labelling.lookahead);
        targets[ply] = std::lerp(outlook, result, labelling.result_weight);
    }
    return targets;
}

Sample Sample::of(const Position& position, float target) {
    Sample sample{position.occupied(),
                  {},
                  {{position.king(White), position.king(Black)}},
                  position.side_to_move(),
                  target};
    int index = 0;
    for (const Square square : sample.occupied) {
        sample.pieces[index / 2] |= to_int(position.piece_on(square)) << (index % 2 * 4);
        ++index;
    }
    return sample;
}

std::vector<Sample> samples_of(const GameRecord& game, const Labelling& labelling) {
    const std::vector<double> targets = white_targets(game, labelling);
    std::vector<Sample> samples;
    samples.reserve(targets.size());
    Position position = game.start;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const auto [move, score] = game.moves[i];
        const bool white = position.side_to_move() == White;
        const int ply = 2 * (position.fullmove_number() - 1) + !white;
        const bool is_wanted =
            !is_noisy(position, move) ||
            std::cmp_less(bits_of(position.key()) % 100, labelling.noisy_percent.value_or(0));
        if (!position.in_check() && is_wanted && std::abs(score) <= labelling.score_limit &&
            ply >= labelling.first_ply) {
            samples.push_back(Sample::of(position, static_cast<float>(white ? targets[i] : 1 - targets[i])));
        }
        position = position.after(move);
    }
    return samples;
}

bool is_held_out(std::string_view game, int percent) {
    return static_cast<int>(scramble(checksum(game)) % 100) < percent;
}

}  // namespace vancura::training
