#include "perft/hunt/tricky_positions.hpp"

#include "chess/movegen.hpp"

namespace vancura::perft {
namespace {

// Each random number is drawn in a statement of its own: the order in which arguments are evaluated
// differs between compilers, and a seed must give the same positions everywhere.
class Composer {
public:
    Composer(Random& random, Variant variant) : random_(random) {
        const int array = variant == Variant::Chess960 ? random.below(chess960_arrays) : standard_array;
        const Setup home = starting_setup(array, array);
        for (const Square square : all<Square>) {
            if (home.board[square] != Piece::None) ++spare_[home.board[square]];
        }
        for (const Color color : all<Color>) place_king(color, home);
        for (const Color color : all<Color>) {
            for (int i = random.below(3); i > 0; --i) prepare_en_passant(color);
            for (int i = random.below(3); i > 0; --i) put(color, Pawn, on_rank(color, 6));
            for (int i = random.below(3); i > 0; --i) prepare_pin(color);
            for (int i = random.below(5); i > 0; --i) put_any(color, any_of(all_squares));
        }
        setup_.side_to_move = random.pick(all<Color>);
    }

    const Setup& setup() const { return setup_; }

private:
    Square any_of(Bitboard squares) {
        for (int skip = random_.below(squares.count()); skip > 0; --skip) squares -= squares.first();
        return squares.first();
    }

    Square on_rank(Color color, int rank) { return any_of(rank_squares(color, rank)); }

    /// Does nothing if the square is taken or the set has no such piece left.
    void put(Color color, PieceType type, Square square) {
        const Piece piece = make_piece(color, type);
        if (spare_[piece] == 0 || setup_.board[square] != Piece::None) return;
        if (type == Pawn && back_ranks.contains(square)) return;
        --spare_[piece];
        setup_.board[square] = piece;
    }

    void put_any(Color color, Square square) {
        put(color, static_cast<PieceType>(random_.below(to_int(King))), square);
    }

    /// At home with rooks to castle with, on the rank where its pawns take en passant, or anywhere.
    void place_king(Color color, const Setup& home) {
        const int choice = random_.below(4);
        kings_[color] = choice == 0 ? on_rank(color, 4) : any_of(all_squares);
        for (const Square square : choice >= 2 ? rank_squares(color, 0) : Bitboard()) {
            if (type_of(home.board[square]) == King) kings_[color] = square;
            if (type_of(home.board[square]) != Rook) continue;
            put(color, Rook, square);
            if (random_.below(8) != 0) setup_.castling_rooks |= square;
        }
        put(color, King, kings_[color]);
    }

    /// Aims an enemy slider at the king through a square, if the two share a line.
    void aim_through(Color color, Square shield) {
        Bitboard beyond;
        for (const Square square : line_through(kings_[color], shield)) {
            if (between(kings_[color], square).contains(shield)) beyond |= square;
        }
        if (!beyond) return;
        const PieceType slider = straights_from(kings_[color]).contains(shield) ? Rook : Bishop;
        const PieceType type = random_.below(3) == 0 ? Queen : slider;
        put(!color, type, any_of(beyond));
    }

    void prepare_pin(Color color) {
        const Square shield = any_of(straights_from(kings_[color]) | diagonals_from(kings_[color]));
        put_any(color, shield);
        aim_through(color, shield);
    }

    /// A pawn, and an enemy one that can step past it; either may come to shield the king.
    void prepare_en_passant(Color color) {
        const Square taker = on_rank(color, 4);
        const Square skipped = any_of(pawn_attacks(color, taker));
        put(color, Pawn, taker);
        put(!color, Pawn, skipped + forward(color));
        aim_through(color, random_.below(2) == 0 ? taker : skipped - forward(color));
    }

    Random& random_;
    Setup setup_;
    EnumTable<Piece, int> spare_{};
    EnumTable<Color, Square> kings_{};
};

Position compose(Random& random, Variant variant) {
    while (true) {
        const auto position = Position::from_setup(Composer(random, variant).setup());
        if (position && !position->in_check()) return *position;
    }
}

/// The double steps past an enemy pawn, and the moves that change castling rights or move a second piece.
MoveList eventful_moves(const Position& position) {
    const Color us = position.side_to_move();
    const Bitboard guarded = pawn_set_attacks(!us, position.pieces(!us, Pawn));
    MoveList moves;
    for (const Move move : legal_moves(position)) {
        const bool steps_past =
            position.pieces(Pawn).contains(move.from()) && (between(move.from(), move.to()) & guarded);
        if (steps_past || move.is_en_passant() ||
            (position.castling_rooks() & (Bitboard(move.from()) | move.to()))) {
            moves.push_back(move);
        }
    }
    return moves;
}

}  // namespace

Path tricky_position(Random& random, Variant variant) {
    Path path(compose(random, variant), Square::None, variant);
    for (int plies = random.below(5); plies > 0; --plies) {
        MoveList moves = eventful_moves(path.end());
        if (moves.empty() || random.below(3) == 0) moves = legal_moves(path.end());
        if (!moves.empty()) path = path.then(random.pick(moves));
    }
    return random.below(2) == 0 ? path : path.without_first(path.moves().size());
}

}  // namespace vancura::perft
