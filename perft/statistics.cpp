#include "perft/statistics.hpp"

#include <mutex>

#include "chess/movegen.hpp"
#include "perft/frontier.hpp"

namespace vancura::perft {
namespace {

VANCURA_COLD void classify_check(const Position& position, Move move, Statistics& statistics) {
    const Position child = position.after(move);
    if (!child.in_check()) return;
    ++statistics[Feature::Check];
    const Square moved = move.is_castling() ? move.castled_rook() : move.to();
    if (legal_moves(child).empty()) {
        ++statistics[Feature::Mate];
    } else if (child.checkers().has_several()) {
        ++statistics[Feature::DoubleCheck];
    } else if (!child.checkers().contains(moved)) {
        ++statistics[Feature::DiscoveredCheck];
    }
}

/// Plays only those moves that might give check.
void classify_moves(const Position& position, Statistics& statistics) {
    const Color us = position.side_to_move();
    const Square king = position.king(!us);
    const Bitboard occupied = position.occupied();
    const auto checking_squares = tabulate<PieceType>(
        [&](PieceType type) { return attacks_of(make_piece(!us, type), king, occupied); });
    const Bitboard shields = checking_squares[Queen] & position.pieces(us);
    const Bitboard behind_shields = (bishop_attacks(king, occupied - shields) & position.diagonal_sliders()) |
                                    (rook_attacks(king, occupied - shields) & position.straight_sliders());
    Bitboard discoverers;
    for (const Square slider : behind_shields& position.pieces(us)) discoverers |= between(king, slider);

    int moves = 0;
    int captures = 0;
    generate_moves<MoveSet::All>(position, king_danger(position), [&](Move move) {
        ++moves;
        captures += position.pieces(!us).contains(move.to());
        if (move.kind() != Move::Kind::Normal) {
            captures += move.is_en_passant();
            statistics[Feature::EnPassant] += move.is_en_passant();
            statistics[Feature::Castling] += move.is_castling();
            statistics[Feature::Promotion] += move.is_promotion();
        } else if (!discoverers.contains(move.from()) &&
                   !checking_squares[type_of(position.piece_on(move.from()))].contains(move.to())) {
            return;
        }
        classify_check(position, move, statistics);
    });
    statistics[Feature::Any] += moves;
    statistics[Feature::Capture] += captures;
}

void walk(const Position& position, int depth, Statistics& statistics) {
    if (depth == 1) return classify_moves(position, statistics);
    for (const Move move : legal_moves(position)) walk(position.after(move), depth - 1, statistics);
}

}  // namespace

Statistics gather_statistics(const Position& position, int depth, int threads, const Progress& progress) {
    // Merging transpositions near the root does the work of a table.
    constexpr std::size_t enough_positions = 20'000;
    const Frontier frontier = find_frontier(position, enough_positions, depth - 2);
    Statistics total{};
    std::mutex mutex;
    share_work(frontier.positions.size(), threads, progress, [&](std::size_t i) {
        Statistics part{};
        walk(frontier.positions[i], depth - frontier.plies, part);
        const std::lock_guard lock(mutex);
        for (const Feature feature : all<Feature>)
            total[feature] += part[feature] * frontier.multiplicities[i];
    });
    return total;
}

}  // namespace vancura::perft
