#pragma once

#include "chess/coverage.hpp"

// The threat inputs: what follows from the attacks on a board, and is hard to learn from its squares alone.
// Only a handful are on at a time, so they are found anew for each evaluation. The engine and the trainer
// both ask here.

namespace vancura::nnue {

/// A kind of threat, with an index for each combination of its traits, which have this many values each.
template <int First, int... Values>
struct ThreatKind {
    static constexpr int end = First + (Values * ...);

    template <class... Traits>
    static constexpr int index(Traits... traits) {
        assert(((0 <= static_cast<int>(traits) && static_cast<int>(traits) < Values) && ...));
        int result = 0;
        ((result = result * Values + static_cast<int>(traits)), ...);
        return First + result;
    }
};

// These and the meaning of their traits are part of the network's file format.
using AttackedPiece = ThreatKind<0, 5, 5, 2, 4, 2>;
using KingPressure = ThreatKind<AttackedPiece::end, 4, 4, 4>;
using SafeCheck = ThreatKind<KingPressure::end, 4, 2, 2, 2, 2>;
using PassedPawn = ThreatKind<SafeCheck::end, 6, 5, 2>;
using Pin = ThreatKind<PassedPawn::end, 3, 5, 2, 2>;

/// A threat's index has an input for when it concerns the side that looks, and the next for the other side.
inline constexpr int threat_inputs = 2 * Pin::end;
constexpr int threat_input(int index, Color concerned, Color looking) {
    return 2 * index + (concerned != looking);
}

/// Every piece attacked, every pawn passed, and for each king its pressure, every check and every pin.
inline constexpr int most_threats = 62 + 48 + 2 * (1 + (8 + 13 + 14 + 27) + 2 * 8);

/// Finds the threats that concern the pieces of one side.
template <Color Us, class Board, class Visit>
struct ThreatFinder {
    const Board& board;
    const Coverage& ours;
    const Coverage& theirs;
    Visit& visit;

    VANCURA_HOT void find_all() const {
        find_attacked_pieces();
        find_king_danger();
        find_passed_pawns();
        find_pins(board.king(Us), board.pieces(Queen));
        if (const Bitboard queens = board.pieces(Us, Queen); queens.count() == 1)
            find_pins(queens.first(), {});
    }

    VANCURA_HOT void find_attacked_pieces() const {
        const Bitboard by_minor = theirs.by[Pawn] | theirs.by[Knight] | theirs.by[Bishop];
        const Bitboard by_rook = by_minor | theirs.by[Rook];
        const Bitboard by_queen = by_rook | theirs.by[Queen];
        const Bitboard well_defended = ours.twice | ours.by[Pawn];
        for (const Square at : (board.pieces(Us) - board.pieces(King)) & theirs.once) {
            const auto among = [at](auto... sets)
                                   VANCURA_HOT_LAMBDA { return (0 + ... + sets.contains(at)); };
            const int cheapness = among(by_queen, by_rook, by_minor, theirs.by[Pawn]);
            const int defence = among(ours.once, well_defended, ours.by[Pawn]);
            visit(Us, AttackedPiece::index(type_of(board.piece_on(at)), cheapness, theirs.twice.contains(at),
                                           defence, rank_of(relative(Us, at)) / 4));
        }
    }

    VANCURA_HOT void find_king_danger() const {
        const auto up_to_three = [](Bitboard squares)
                                     VANCURA_HOT_LAMBDA { return std::min(squares.count(), 3); };
        const Bitboard flights = ours.by[King] - board.pieces(Us) - theirs.once;
        const Bitboard weak = (ours.by[King] - ours.twice) & theirs.once;
        visit(Us,
              KingPressure::index(up_to_three(flights), up_to_three(weak), up_to_three(weak & theirs.twice)));

        const Square king = board.king(Us);
        const Bitboard safe = (~ours.once | (weak & theirs.twice)) - board.pieces(!Us);
        const Bitboard diagonal = bishop_attacks(king, board.occupied()) & safe;
        const Bitboard straight = rook_attacks(king, board.occupied()) & safe;
        find_checks<Knight>(knight_attacks(king) & safe, flights);
        find_checks<Bishop>(diagonal, flights);
        find_checks<Rook>(straight, flights);
        find_checks<Queen>(diagonal | straight, flights);
    }

    template <PieceType Checker>
    VANCURA_HOT void find_checks(Bitboard squares, Bitboard flights) const {
        for (const Square at : squares& theirs.by[Checker]) {
            const Bitboard attacks =
                attacks_of(make_piece(!Us, Checker), at, board.occupied() - board.king(Us));
            const Bitboard loose = ~ours.once - board.pieces(Pawn) - board.pieces(King);
            const Bitboard dearer = Checker < Rook ? board.pieces(Rook) | board.pieces(Queen) : Bitboard();
            const bool forks = static_cast<bool>(attacks & board.pieces(Us) & (loose | dearer));
            visit(Us, SafeCheck::index(to_int(Checker) - to_int(Knight), ours.by[King].contains(at),
                                       board.occupied().contains(at), forks, !(flights - attacks)));
        }
    }

    VANCURA_HOT void find_passed_pawns() const {
        Bitboard held = board.pieces(!Us, Pawn).stepped(forward(!Us)) | theirs.by[Pawn];
        for (const int step : {8, 16, 32})
            held |= Bitboard(Us == White ? held.bits() >> step : held.bits() << step);
        for (const Square pawn : board.pieces(Us, Pawn) - held) {
            constexpr int blocked = 4;
            const Square stop = pawn + forward(Us);
            const int control = ours.once.contains(stop) + 2 * theirs.once.contains(stop);
            const int rank = rank_of(relative(Us, pawn));
            const Square queening = make_square(file_of(pawn), relative_rank(Us, 7));
            visit(Us, PassedPawn::index(rank - 1, board.occupied().contains(stop) ? blocked : control,
                                        distance(board.king(!Us), queening) > 7 - rank));
        }
    }

    /// With a shield of the slider's own colour, it is a discovered attack in waiting.
    VANCURA_HOT void find_pins(Square target, Bitboard queens) const {
        const Bitboard sliders = (diagonals_from(target) & (board.pieces(Bishop) | queens)) |
                                 (straights_from(target) & (board.pieces(Rook) | queens));
        for (const Square slider : sliders& board.pieces(!Us)) {
            const Bitboard shields = between(target, slider) & board.occupied();
            if (shields.count() != 1 || (shields & board.pieces(King))) continue;
            const Piece shield = board.piece_on(shields.first());
            visit(Us, Pin::index(to_int(type_of(board.piece_on(slider))) - to_int(Bishop), type_of(shield),
                                 color_of(shield) == Us, target == board.king(Us)));
        }
    }
};

/// Calls `visit(side, index)` for each threat on a board, with the side whose piece it concerns.
template <class Board, class Visit>
VANCURA_HOT void for_each_threat(const Board& board, Visit visit) {
    const Coverage white(board, White);
    const Coverage black(board, Black);
    ThreatFinder<White, Board, Visit>{board, white, black, visit}.find_all();
    ThreatFinder<Black, Board, Visit>{board, black, white, visit}.find_all();
}

}  // namespace vancura::nnue
