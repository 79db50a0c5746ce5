#include "game/mobility.hpp"

namespace vancura {
namespace {

constexpr Bitboard sideways(Bitboard squares) {
    return (squares - file_squares(0)).stepped(-1) | (squares - file_squares(7)).stepped(1);
}

constexpr Bitboard lengthways(Bitboard squares) {
    return Bitboard(squares.bits() << 8 | squares.bits() >> 8);
}

/// What a piece attacks in one step from any of the squares. A slide is a series of such steps.
Bitboard one_step(Piece piece, Bitboard from) {
    switch (type_of(piece)) {
        case Pawn: return pawn_set_attacks(color_of(piece), from);
        case Bishop: return lengthways(sideways(from));
        case Rook: return sideways(from) | lengthways(from);
        case Knight: {
            Bitboard jumps;
            for (const Square square : from) jumps |= knight_attacks(square);
            return jumps;
        }
        default: return sideways(from) | lengthways(from | sideways(from));
    }
}

Bitboard flood(Piece piece, Bitboard reach, Bitboard barred) {
    for (Bitboard edge = reach; edge; reach |= edge) edge = one_step(piece, edge) - barred - reach;
    return reach;
}

bool within_file(Bitboard squares, Square home) { return !(squares - file_squares(file_of(home))); }

}  // namespace

Mobility::Mobility(const Position& position) {
    // Pawns first: a promotion ends the analysis, and most positions soon allow one.
    for (const Bitboard group : {position.pieces(Pawn), position.occupied() - position.pieces(Pawn)}) {
        for (const Square square : group)
            ranges_.push_back({position.piece_on(square), square, false, square});
    }
}

std::optional<Mobility> Mobility::of(const Position& position) {
    if (position.castling_rooks() || position.en_passant() != Square::None) return std::nullopt;
    Mobility mobility(position);
    // Reaches only grow and walls only fall, so this ends. Nothing is known until it does.
    for (bool grew = true; grew;) {
        grew = false;
        mobility.survey();
        for (Range& range : mobility.ranges_) {
            const Bitboard reach = mobility.extended_reach(range);
            if (type_of(range.piece) == Pawn && reach & back_ranks) return std::nullopt;
            const bool takeable =
                type_of(range.piece) != King && reach & mobility.armies_[!color_of(range.piece)].capturing;
            grew |= reach != range.reach || takeable != range.takeable;
            range.reach = reach;
            range.takeable = takeable;
        }
    }
    return mobility;
}

void Mobility::survey() {
    armies_ = {};
    for (const Range& range : ranges_) {
        Army& army = armies_[color_of(range.piece)];
        const PieceType type = type_of(range.piece);
        if (range.is_wall()) army.walls |= range.home;
        army.capturing |= type == Pawn ? one_step(range.piece, range.reach) : range.reach;
        if (type == King) {
            army.king_reach = range.reach;
            continue;
        }
        army.exposed |= range.reach;
        const Bitboard attacks = attacks_of(range.piece, range.home, all_squares);
        army.checking |= attacks;
        if (range.is_wall()) army.guarded |= attacks;
        if (range.reach != range.home) army.shuffling |= range.home;
        if (type == Pawn && !range.takeable && within_file(range.reach, range.home))
            army.file_bound |= range.home;
    }
}

Bitboard Mobility::extended_reach(const Range& range) const {
    if (type_of(range.piece) == Pawn) return extended_pawn_reach(range);
    const Army& ours = armies_[color_of(range.piece)];
    const Army& theirs = armies_[!color_of(range.piece)];
    // Other enemy walls may be entered: that makes them takeable, and they fall.
    Bitboard barred = ours.walls | (theirs.walls & theirs.king_reach);
    if (type_of(range.piece) == King)
        barred |= theirs.barred_to_enemy_king() | stalemating_squares(color_of(range.piece));
    return flood(range.piece, range.reach, barred);
}

/// Where the mover's king can never step without stalemating at once. Nothing follows such a move, so it
/// opens no wall and prepares no mate.
Bitboard Mobility::stalemating_squares(Color mover) const {
    const Army& ours = armies_[mover];
    const Army& theirs = armies_[!mover];
    if (theirs.shuffling) return {};
    // A pawn that only this king holds up, or a piece that checks it, would be set free by the step.
    const Bitboard held_up = theirs.exposed.stepped(forward(!mover)) | theirs.checking;
    if (ours.king_is_wall() && held_up & ours.king_reach) return {};

    Bitboard squares = all_squares;
    for (const Square king : theirs.king_reach) {
        Bitboard covering = all_squares;
        for (const Square flight : king_attacks(king) - theirs.walls - ours.guarded)
            covering &= king_attacks(flight);
        squares &= covering | king_attacks(king);
        if (!squares) return {};
    }
    for (const Square king : theirs.king_reach) squares -= discovering_squares(mover, king);
    return squares;
}

/// Where the mover's king may step and uncover a check on `target`.
Bitboard Mobility::discovering_squares(Color mover, Square target) const {
    const Bitboard walls = armies_[White].walls | armies_[Black].walls;
    Bitboard squares;
    for (const Range& range : ranges_) {
        const PieceType type = type_of(range.piece);
        if (color_of(range.piece) != mover || (type != Bishop && type != Rook && type != Queen)) continue;
        const Bitboard screens = attacks_of(range.piece, target, walls) & one_step(range.piece, range.reach);
        for (const Square from : screens& armies_[mover].king_reach)
            squares |= king_attacks(from) - line_through(target, from);
    }
    return squares;
}

/// A double step counts as two pushes, which also covers every later capture en passant.
Bitboard Mobility::extended_pawn_reach(const Range& pawn) const {
    const Color us = color_of(pawn.piece);
    const Army& theirs = armies_[!us];
    Bitboard reach = pawn.reach;
    for (Bitboard edge = reach; edge; reach |= edge) {
        // Two pawns that keep to one file cannot pass each other.
        const Bitboard facing = within_file(reach, pawn.home) ? theirs.file_bound : Bitboard();
        edge -= back_ranks;
        const Bitboard pushes = edge.stepped(forward(us)) - armies_[us].walls - theirs.walls - facing;
        edge = (pushes | (pawn_set_attacks(us, edge) & theirs.exposed)) - reach;
    }
    return reach;
}

/// Whether each flight square can be filled by a different piece of the loser's, of those not yet `busy`.
bool Mobility::can_block(Color loser, Bitboard flights, Bitboard busy) const {
    if (!flights) return true;
    if (flights - armies_[loser].exposed) return false;
    const Square flight = flights.first();
    // With as many candidates as flights, one is left whichever the other flights take.
    FixedVector<Square, 8> candidates;
    for (const Range& range : ranges_) {
        if (color_of(range.piece) != loser || type_of(range.piece) == King) continue;
        if (!range.reach.contains(flight) || busy.contains(range.home)) continue;
        candidates.push_back(range.home);
        if (std::ssize(candidates) == flights.count()) return can_block(loser, flights - flight, busy);
    }
    return std::ranges::any_of(candidates,
                               [&](Square home) { return can_block(loser, flights - flight, busy | home); });
}

bool Mobility::allows_mate_by(Color winner) const {
    Bitboard attackable;
    for (const Range& range : ranges_) {
        if (color_of(range.piece) == winner && type_of(range.piece) != King && !range.is_wall())
            attackable |= one_step(range.piece, range.reach);
    }
    // A king in check from a wall leaves its square for good.
    const Bitboard region = armies_[!winner].king_reach - armies_[winner].guarded;
    for (const Square mated : region& attackable) {
        const Bitboard flights = (king_attacks(mated) & region) - attackable;
        if (can_block(!winner, flights, {})) return true;
        const Bitboard posts = one_step(Piece::WhiteKing, flights) - king_attacks(mated) - mated;
        for (const Square post : posts& armies_[winner].king_reach) {
            if (can_block(!winner, flights - king_attacks(post), {})) return true;
        }
    }
    return false;
}

}  // namespace vancura
