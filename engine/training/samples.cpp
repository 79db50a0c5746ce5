#include "training/samples.hpp"

#include <cmath>

#include "chess/movegen.hpp"
#include "support/bytes.hpp"
#include "training/game_file.hpp"

namespace vancura::training {
namespace {

/// Calls `visit(sample, whether it is held out)` for every sample in the files.
template <class Visit>
Result<> for_each_sample(std::span<const std::filesystem::path> files, const Labelling& labelling,
                         int held_out_percent, Visit visit) {
    for (const auto& path : files) {
        const auto read = read_games(path, [&](const GameRecord& game, std::string_view bytes) {
            const bool held_out = is_held_out(bytes, held_out_percent);
            for (const Sample& sample : samples_of(game, labelling)) visit(sample, held_out);
        });
        if (!read) return read.error();
    }
    return {};
}

}  // namespace

double expected_result(int score) { return 1 / (1 + std::exp(-score / double{nnue::score_unit})); }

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
        if (!position.in_check() && !is_noisy(position, move) && std::abs(score) <= labelling.score_limit &&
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

Result<Dataset> Dataset::load(std::span<const std::filesystem::path> files, const Labelling& labelling,
                              int held_out_percent) {
    // Counted first, because a growing array would need twice the room.
    std::size_t count = 0;
    const auto counted = for_each_sample(files, labelling, 0, [&](const Sample&, bool) { ++count; });
    if (!counted) return counted.error();
    auto memory = LargeMemory::allocate(count * sizeof(Sample));
    if (!memory) return memory.error();

    // The two sets grow from the two ends. Games that were added since the count find no room.
    const std::span<Sample> room = memory->as<Sample>();
    std::size_t front = 0;
    std::size_t back = count;
    const auto filled =
        for_each_sample(files, labelling, held_out_percent, [&](const Sample& sample, bool held_out) {
            if (front < back) room[held_out ? --back : front++] = sample;
        });
    if (!filled) return filled.error();
    if (front == 0) return Error{"the files hold no position to train on"};
    return Dataset{*std::move(memory), room.first(front), room.subspan(back)};
}

}  // namespace vancura::training
