#pragma once

#include "chess/types.hpp"
#include "support/random.hpp"

namespace vancura {

/// The random keys whose exclusive-or is the key of a position.
struct Zobrist {
    EnumTable<Piece, EnumTable<Square, Key>> piece{};
    EnumTable<Square, Key> castling_rook{};
    EnumTable<Square, Key> en_passant{};
    Key black_to_move{};
};

inline constexpr Zobrist zobrist = [] {
    Random random(0);
    const auto draw = [&](auto /*for_what*/) { return Key{random.next()}; };
    Zobrist keys;
    for (auto& by_square : keys.piece) by_square = tabulate<Square>(draw);
    keys.castling_rook = tabulate<Square>(draw);
    keys.en_passant = tabulate<Square>(draw);
    keys.black_to_move = draw(Black);
    return keys;
}();

}  // namespace vancura
