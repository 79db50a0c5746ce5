#include "search/win_model.hpp"

#include <cmath>

namespace vancura::search {
namespace {

double at(const std::array<double, 2>& ends, double fullness) {
    return std::lerp(ends[0], ends[1], fullness);
}

constexpr int material(int pawns, int knights, int bishops, int rooks, int queens) {
    return pawns + 3 * (knights + bishops) + 5 * rooks + 9 * queens;
}

}  // namespace

double WinModel::fullness(const Position& position) {
    const auto count = [&](PieceType type) { return position.pieces(type).count(); };
    const double present = material(count(Pawn), count(Knight), count(Bishop), count(Rook), count(Queen));
    return std::min(present / material(16, 4, 4, 4, 2), 1.0);
}

double WinModel::win_chance(Score score, double fullness) const {
    return 1 / (1 + std::exp((at(midpoint, fullness) - score) / at(spread, fullness)));
}

Chances WinModel::chances(Score score, const Position& position) const {
    const auto permille = [&](Score own) {
        return static_cast<int>(std::lround(1000 * win_chance(own, fullness(position))));
    };
    return {permille(score), 1000 - permille(score) - permille(-score), permille(-score)};
}

int WinModel::centipawns(Score score, const Position& position) const {
    if (is_decisive(score)) return score - (score > 0 ? 1 : -1) * (tablebase_win - 20'000);
    return static_cast<int>(std::lround(100 * score / at(midpoint, fullness(position))));
}

Score WinModel::from_centipawns(int centipawns, const Position& position) const {
    return static_cast<Score>(std::lround(centipawns * at(midpoint, fullness(position)) / 100));
}

}  // namespace vancura::search
