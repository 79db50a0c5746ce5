#pragma once

#include <optional>

#include "chess/fifty_moves.hpp"
#include "search/parameters.hpp"
#include "search/score.hpp"
#include "search/tree/exchange.hpp"

namespace vancura::search {

/// Whether a side has at most one piece beside its king.
inline bool is_nearly_bare(const Position& position) {
    const auto has_few = [&](Color side) {
        return !(position.pieces(side) - position.pieces(King)).has_several();
    };
    return has_few(White) || has_few(Black);
}

/// Whether a bare king holds the draw against more material: two knights cannot force mate, and a king in the
/// corner cannot be driven from a rook's pawn's way, even by a bishop of the other colour.
inline bool is_book_draw(const Position& position) {
    const Color strong = position.pieces(White).has_several() ? White : Black;
    if (position.pieces(!strong).has_several()) return false;
    const Bitboard army = position.pieces(strong) - position.pieces(King);
    const Bitboard pawns = position.pieces(Pawn);
    if (!pawns) return army == position.pieces(Knight) && army.count() <= 2;

    const int file = file_of(pawns.first());
    const Square corner = relative(strong, make_square(file, 7));
    const Bitboard wrong_bishops =
        position.pieces(Bishop) & (is_light(corner) ? ~light_squares : light_squares);
    return (file == 0 || file == 7) && army == ((pawns & file_squares(file)) | wrong_bishops) &&
           distance(position.king(!strong), corner) <= 1;
}

/// A score that leads to mate where one side has the pieces to force it against a bare king, or a queen
/// against a lone lesser piece. Every such position is simply won to the network, which therefore cannot tell
/// progress.
inline std::optional<Score> mating_progress(const Position& position) {
    const bool white_is_bare = !position.pieces(White).has_several();
    const bool is_bare = white_is_bare || !position.pieces(Black).has_several();
    const Color strong = (is_bare ? !white_is_bare : !!position.pieces(White, Queen)) ? White : Black;
    const Bitboard defender = position.pieces(!strong) - position.pieces(King);
    const Bitboard bishops = position.pieces(Bishop);
    const bool by_force =
        position.straight_sliders() || ((bishops & light_squares) && (bishops - light_squares));
    if (is_bare ? !by_force && !(bishops && position.pieces(Knight))
                : !position.pieces(strong, Queen) || defender.has_several() ||
                      (defender & (position.pieces(Pawn) | position.pieces(Queen))))
        return std::nullopt;

    const Square prey = position.king(!strong);
    const auto from_centre = [](int line) { return std::max(line - 4, 3 - line); };
    const Square hunter = position.king(strong);
    const int edge = from_centre(file_of(prey)) + from_centre(rank_of(prey));
    Score score = 4000 + 40 * edge - 24 * distance(hunter, prey) -
                  8 * (file_distance(hunter, prey) + rank_distance(hunter, prey));
    if (!by_force) {
        // Bishop and knight mate only in a corner of the bishop's colour. The way there is long, so each
        // step must outweigh the margins of pruning even when it is `damped`.
        const int file = (bishops & light_squares) ? 7 - file_of(prey) : file_of(prey);
        score += 360 * std::abs(file + rank_of(prey) - 7) + 80 * edge - 140 * distance(hunter, prey) - 2200;
    }
    // The last defender is lost once it strays from its king.
    if (defender) score += 20 * std::min(distance(defender.first(), prey), 4) - 2200;
    for (const Square square : position.pieces(strong))
        score += exchange_value(type_of(position.piece_on(square)));
    return position.side_to_move() == strong ? score : -score;
}

/// An advantage fades as the fifty-move limit nears, which urges progress. Only so much of it does, or each
/// ply of a long mate would cost more than the progress that it makes.
inline Score faded(Score score, int halfmove_clock) {
    constexpr Score most_that_fades = 1000;
    const Score fading = std::clamp(score, -most_that_fades, most_that_fades);
    const int left = tuned::fifty_move_fade - std::min(halfmove_clock, fifty_move_plies);
    return score - fading + fading * left / tuned::fifty_move_fade;
}

/// The static evaluation, where a rule knows better than the network.
inline std::optional<Score> evaluate_by_rule(const Position& position) {
    if (!is_nearly_bare(position)) return std::nullopt;
    return is_book_draw(position) ? 0 : mating_progress(position);
}

}  // namespace vancura::search
