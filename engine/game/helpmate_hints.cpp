#include "game/helpmate_hints.hpp"

#include "chess/movegen.hpp"

namespace vancura {
namespace {

int steps_between(Square a, Square b) { return file_distance(a, b) + rank_distance(a, b); }

Bitboard squares_ahead(Color color, Square pawn) {
    return between(pawn, relative(color, make_square(file_of(pawn), 7)));
}

/// Roughly the moves that the most promising pawn needs, with the king's help against a pawn in its way.
int distance_to_promotion(const Position& position, Color color) {
    int nearest = 30;
    for (const Square pawn : position.pieces(color, Pawn)) {
        int moves = 7 - relative_rank(color, rank_of(pawn));
        if (const Bitboard blockers = squares_ahead(color, pawn) & position.pieces(!color, Pawn))
            moves += 6 * blockers.count() + distance(position.king(color), blockers.first());
        nearest = std::min(nearest, moves);
    }
    return nearest;
}

/// The nearest corner where the winner's bishops, if it has nothing else, can give check.
Square mating_corner(const Position& position, Color winner) {
    const Bitboard bishops = position.pieces(winner, Bishop);
    Bitboard corners = back_ranks & (file_squares(0) | file_squares(7));
    if (bishops && position.pieces(winner) - position.pieces(King) == bishops)
        corners &= is_light(bishops.first()) ? light_squares : ~light_squares;
    const Square king = position.king(!winner);
    Square nearest = corners.first();
    for (const Square corner : corners) {
        if (steps_between(king, corner) < steps_between(king, nearest)) nearest = corner;
    }
    return nearest;
}

bool has_runner(const Position& position) {
    for (const Square pawn : position.pieces(Pawn)) {
        if (!(squares_ahead(color_of(position.piece_on(pawn)), pawn) & position.pieces(Pawn))) return true;
    }
    return false;
}

}  // namespace

int distance_to_mate(const Position& position, Color winner) {
    const Square target = position.king(!winner);
    const Bitboard defenders = position.pieces(!winner) - position.pieces(Pawn) - target;
    int steps = 2 * steps_between(target, mating_corner(position, winner)) +
                steps_between(target, position.king(winner));
    if (position.pieces(winner) & position.straight_sliders()) return steps + 6 * defenders.count();
    if (position.pieces(winner, Pawn)) return steps / 4 + 60 + 8 * distance_to_promotion(position, winner);

    // Minor pieces need the loser's own pieces to hem its king in.
    int blocker = defenders ? 14 : 14 + 2 * distance_to_promotion(position, !winner);
    for (const Square piece : defenders - position.pieces(Queen))
        blocker = std::min(blocker, steps_between(piece, target));
    for (const Square knight : position.pieces(winner, Knight)) steps += distance(knight, target) / 3;
    return steps + blocker + 200;
}

bool looks_open(const Position& position) {
    // Each side in turn must have a choice of moves that merely wait: no check, capture or pawn move.
    constexpr int free_plies = 4;
    constexpr int longest_line = 10;
    constexpr std::size_t enough_choice = 3;
    Position line = position;
    bool piece_is_free = false;
    for (int ply = 0, streak = 0; ply < longest_line; ++ply) {
        const MoveList moves = legal_moves(line);
        if (moves.empty()) return false;
        MoveList waits;
        for (const Move move : moves) {
            const PieceType type = type_of(line.piece_on(move.from()));
            if (type == Pawn || line.is_capture(move)) continue;
            waits.push_back(move);
            piece_is_free |= streak > 0 && type != King && type != Bishop;
        }
        streak = waits.size() >= enough_choice && !line.in_check() ? streak + 1 : 0;
        if (streak == free_plies) return piece_is_free || has_runner(line);
        const Move move = waits.empty() ? moves.back() : waits.back();
        if (line.is_capture(move)) return false;
        line = line.after(move);
    }
    return false;
}

}  // namespace vancura
