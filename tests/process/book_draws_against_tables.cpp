// Checks the rules of `is_book_draw` against the tablebases: usage book-draws-against-tables FOLDER.

#include <iostream>
#include <span>

#include "chess/fen.hpp"
#include "chess/movegen.hpp"
#include "knowledge/tablebases.hpp"
#include "search/tree/endgame.hpp"

namespace {

using namespace vancura;

bool is_mated(const Position& position) { return position.in_check() && legal_moves(position).empty(); }

/// The rules leave it to the search to see such a mate.
bool has_mate_at_hand(const Position& position) {
    return is_mated(position) || std::ranges::any_of(legal_moves(position), [&](Move move) {
               return is_mated(position.after(move));
           });
}

/// Each number is a square for each piece, and the side to move.
std::optional<Position> placement(std::span<const Piece> pieces, std::uint32_t number) {
    Setup setup{.side_to_move = number % 2 == 0 ? White : Black};
    for (number /= 2; const Piece piece : pieces) {
        Piece& place = setup.board[static_cast<Square>(std::exchange(number, number / 64) % 64)];
        if (std::exchange(place, piece) != Piece::None) return std::nullopt;
    }
    const auto position = Position::from_setup(setup);
    return position ? std::optional(*position) : std::nullopt;
}

/// Tries every thirteenth placement.
bool rules_hold(const knowledge::Tablebases& tables, Color strong, const std::vector<PieceType>& army) {
    std::vector pieces{Piece::WhiteKing, Piece::BlackKing};
    for (const PieceType type : army) pieces.push_back(make_piece(strong, type));
    int draws = 0;
    for (std::uint32_t number = 0; number < 2U << (6 * pieces.size()); number += 13) {
        const auto position = placement(pieces, number);
        if (!position || !search::is_book_draw(*position)) continue;
        if (tables.probe(*position) != knowledge::Wdl::Draw && !has_mate_at_hand(*position))
            return std::cout << "not a draw: " << to_fen(*position) << '\n', false;
        ++draws;
    }
    std::cout << draws << " book draws agree with the tables\n";
    return draws > 0;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const auto tables = knowledge::Tablebases::open(argv[1]);
    if (!tables) return std::cerr << tables.error().message << '\n', 2;
    for (const Color strong : all<Color>) {
        for (const auto& army : {std::vector{Pawn}, {Pawn, Pawn}, {Bishop, Pawn}, {Knight, Knight}}) {
            if (!rules_hold(**tables, strong, army)) return 1;
        }
    }
    return 0;
}
