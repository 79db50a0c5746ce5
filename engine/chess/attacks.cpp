#include "chess/attacks.hpp"

#include <initializer_list>
#include <utility>

#include "chess/magic_numbers.hpp"

namespace vancura {
namespace {

constexpr tables::BySquare leaps(std::initializer_list<Direction> directions) {
    return tabulate<Square>([&](Square from) {
        Bitboard squares;
        for (const Direction direction : directions) {
            if (const Square to = neighbour(from, direction); to != Square::None) squares |= to;
        }
        return squares;
    });
}

/// A table over pairs of squares: `squares(a, direction, b)` where b lies on a ray from a.
template <class Squares>
constexpr auto along_rays(Squares squares) {
    return tabulate<Square>([&](Square a) {
        tables::BySquare row{};
        for (const Direction axis : {rook_axes[0], rook_axes[1], bishop_axes[0], bishop_axes[1]}) {
            for (const Direction direction : {axis, -axis}) {
                for (const Square b : ray(a, direction, Bitboard())) row[b] = squares(a, direction, b);
            }
        }
        return row;
    });
}

// One constant for each square keeps every evaluation within the compilers' step limits.
template <Square From>
struct BishopSlots {
    static constexpr Bitboard mask = blocker_mask(From, bishop_axes);
    static constexpr int shift = 64 - mask.count();
    static constexpr auto slots = [] {
        std::array<std::uint64_t, std::size_t{1} << mask.count()> attacks{};
        for_each_subset(mask, [&](Bitboard blockers) {
            attacks[blockers.bits() * bishop_factors[From] >> shift] =
                slide(From, bishop_axes, blockers).bits();
        });
        return attacks;
    }();
    static constexpr Magic magic{mask, bishop_factors[From], slots.data(), shift};
};

template <std::size_t... Index>
constexpr EnumTable<Square, Magic> magics_of(std::index_sequence<Index...> /*squares*/) {
    return {{BishopSlots<static_cast<Square>(Index)>::magic...}};
}

/// The slides along the line that leaves a1 by `axis`, whose blockers `hash` tells apart.
template <class Attacks, class Hash>
constexpr auto slides_along(Direction axis, Hash hash) {
    tables::ByPlaceAndBlockers<Attacks> slides{};
    for_each_subset(blocker_mask(Square::A1, axis), [&](Bitboard blockers) {
        for (int place = 0; place < 8; ++place) {
            const Square from = make_square(place * axis.files, place * axis.ranks);
            slides[place][hash(blockers, 0)] = static_cast<Attacks>(slide(from, axis, blockers).bits());
        }
    });
    return slides;
}

}  // namespace

namespace tables {

constexpr EnumTable<Square, Magic> bishop_magics = magics_of(std::make_index_sequence<64>());
constexpr ByPlaceAndBlockers<std::uint64_t> file_slides = slides_along<std::uint64_t>({0, 1}, file_blockers);
constexpr ByPlaceAndBlockers<std::uint8_t> rank_slides = slides_along<std::uint8_t>({1, 0}, rank_blockers);

constexpr EnumTable<Color, BySquare> pawn_attacks{{leaps({{-1, 1}, {1, 1}}), leaps({{-1, -1}, {1, -1}})}};
constexpr BySquare knight_attacks =
    leaps({{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});
constexpr BySquare king_attacks =
    leaps({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}});

constexpr BySquare diagonals = tabulate<Square>([](Square from) { return slide(from, bishop_axes, {}); });
constexpr BySquare straights = tabulate<Square>([](Square from) { return slide(from, rook_axes, {}); });

constexpr EnumTable<Square, BySquare> between =
    along_rays([](Square a, Direction direction, Square b) { return ray(a, direction, b) - b; });
constexpr EnumTable<Square, BySquare> lines =
    along_rays([](Square a, Direction direction, Square /*b*/) { return slide(a, direction, {}) | a; });

}  // namespace tables
}  // namespace vancura
