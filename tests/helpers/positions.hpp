#pragma once

#include <string>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "tests/helpers/catch.hpp"

namespace vancura::test {

inline constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// The position after some coordinate moves from a FEN.
inline Position position_of(std::string_view fen, std::string_view moves = "") {
    Position position = unwrap(parse_fen(fen));
    for (const auto text : split_words(moves))
        position = position.after(unwrap(parse_uci_move(position, text)));
    return position;
}

inline Move move_of(const Position& position, std::string_view text) {
    return unwrap(parse_uci_move(position, text));
}

/// Pieces scattered at random, as no game would leave them.
inline Position random_composition(Random& random, int pieces) {
    while (true) {
        Setup setup;
        for (int i = 0; i < pieces; ++i) {
            const Square square = random.pick(all<Square>);
            const auto piece = static_cast<Piece>(random.below(10));
            if (type_of(piece) != Pawn || !back_ranks.contains(square)) setup.board[square] = piece;
        }
        for (const Color color : all<Color>) setup.board[random.pick(all<Square>)] = make_piece(color, King);
        setup.side_to_move = random.pick(all<Color>);
        setup.castling_rooks = back_ranks;
        setup.en_passant = relative(setup.side_to_move, make_square(random.below(8), 5));
        if (const auto position = Position::from_setup(setup)) return *position;
    }
}

/// Calls `visit(position, move)` for each move of seeded random games from standard, double Chess960 and
/// composed starts.
template <class Visit>
void for_random_games(std::uint64_t seed, int games, Visit visit) {
    Random random(seed);
    for (int game = 0; game < games; ++game) {
        Position position = Position::start();
        if (game % 3 == 1) {
            const int white_array = random.below(chess960_arrays);
            position =
                unwrap(Position::from_setup(starting_setup(white_array, random.below(chess960_arrays))));
        }
        if (game % 3 == 2) position = random_composition(random, random.below(80));
        for (int ply = 0; ply < 150; ++ply) {
            const MoveList moves = legal_moves(position);
            if (moves.empty()) break;
            const Move move = random.pick(moves);
            visit(position, move);
            position = position.after(move);
        }
    }
}

}  // namespace vancura::test
