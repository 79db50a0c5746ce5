#include <bitset>

#include "tests/helpers/positions.hpp"

namespace vancura::test {

TEST_CASE("a FEN reads back as the position that wrote it") {
    for_random_games(1, 60, [](const Position& position, Move) {
        for (const Variant variant : {Variant::Standard, Variant::Chess960}) {
            REQUIRE(unwrap(parse_fen(to_fen(position, variant), variant)) == position);
        }
    });
}

TEST_CASE("incremental keys, checks and pins equal recomputed ones") {
    for_random_games(2, 300, [](const Position& position, Move move) {
        const Position child = position.after(move);
        REQUIRE(unwrap(Position::from_setup(child.to_setup())) == child);
        REQUIRE(child.key() != position.key());
        if (child.in_check()) return;
        const Position passed = child.after_null_move();
        REQUIRE(unwrap(Position::from_setup(passed.to_setup())) == passed);
    });
}

TEST_CASE("the legality check agrees with the generator on all 65,536 encodings") {
    int visited = 0;
    for_random_games(3, 45, [&](const Position& position, Move) {
        const MoveList moves = legal_moves(position);
        const bool special =
            std::ranges::any_of(moves, [](Move move) { return move.is_castling() || move.is_en_passant(); });
        if (++visited % 20 != 0 && !special) return;
        std::bitset<65536> generated;
        std::bitset<65536> accepted;
        for (const Move move : moves) generated.set(move.bits());
        for (std::size_t bits = 0; bits < accepted.size(); ++bits) {
            accepted[bits] = is_legal(position, Move::from_bits(static_cast<std::uint16_t>(bits)));
        }
        INFO(to_fen(position));
        REQUIRE(generated.count() == moves.size());
        REQUIRE((accepted ^ generated).none());
    });
}

TEST_CASE("a request resolves exactly when it is a legal move") {
    int visited = 0;
    for_random_games(4, 45, [&](const Position& position, Move) {
        if (++visited % 10 != 0) return;
        INFO(to_fen(position));
        const MoveList moves = legal_moves(position);
        for (const Move move : moves) {
            REQUIRE(move_of(position, to_uci(move, Variant::Standard)) == move);
            REQUIRE(move_of(position, to_uci(move, Variant::Chess960)) == move);
        }
        for (const Square from : position.pieces(position.side_to_move())) {
            for (const Square to : all<Square>) {
                for (const PieceType promotion : {PieceType::None, Queen}) {
                    if (const auto move = resolve_move(position, {from, to, promotion}))
                        REQUIRE(moves.contains(*move));
                }
            }
        }
    });
}

TEST_CASE("noisy and quiet moves split the legal moves between them") {
    for_random_games(5, 60, [](const Position& position, Move) {
        MoveList noisy;
        MoveList quiet;
        generate_moves<MoveSet::Noisy>(position, king_danger(position),
                                       [&](Move move) { noisy.push_back(move); });
        generate_moves<MoveSet::Quiet>(position, king_danger(position),
                                       [&](Move move) { quiet.push_back(move); });
        const MoveList moves = legal_moves(position);
        REQUIRE(noisy.size() + quiet.size() == moves.size());
        REQUIRE(std::ranges::all_of(
            moves, [&](Move move) { return (is_noisy(position, move) ? noisy : quiet).contains(move); }));
    });
}

TEST_CASE("the magic tables agree with sliding step by step, for every set of blockers") {
    for (const Square from : all<Square>) {
        int wrong = 0;
        for_each_subset(blocker_mask(from, rook_axes), [&](Bitboard blockers) {
            for (const Bitboard occupied : {blockers, blockers | ~blocker_mask(from, rook_axes)}) {
                if (rook_attacks(from, occupied) != slide(from, rook_axes, blockers)) ++wrong;
            }
        });
        for_each_subset(blocker_mask(from, bishop_axes), [&](Bitboard blockers) {
            if (bishop_attacks(from, blockers) != slide(from, bishop_axes, blockers)) ++wrong;
        });
        CHECK(wrong == 0);
    }
}

}  // namespace vancura::test
