// Prints chess/magic_numbers.hpp: for each square, a factor that hashes every set of a bishop's blockers to
// a slot of its own, or to one shared only with sets that give the same attacks.

#include <cinttypes>
#include <cstdio>
#include <vector>

#include "chess/geometry.hpp"
#include "support/random.hpp"

namespace vancura {
namespace {

struct BlockedSlide {
    Bitboard blockers;
    Bitboard attacks;
};

bool hashes_perfectly(std::uint64_t factor, int index_bits, const std::vector<BlockedSlide>& slides) {
    std::vector<Bitboard> slots(slides.size());  // a slider always attacks something, so empty means free
    for (const auto& [blockers, attacks] : slides) {
        Bitboard& slot = slots[(blockers.bits() * factor) >> (64 - index_bits)];
        if (slot && slot != attacks) return false;
        slot = attacks;
    }
    return true;
}

std::uint64_t find_factor(Square square, const SliderAxes& axes, Random& random) {
    const Bitboard mask = blocker_mask(square, axes);
    std::vector<BlockedSlide> slides;
    for_each_subset(mask, [&](Bitboard blockers) {
        slides.push_back({blockers, slide(square, axes, blockers)});
    });
    while (true) {
        // Factors with few bits set cause few carries, and succeed far more often.
        std::uint64_t factor = random.next();
        for (int i = 0; i < 2; ++i) factor &= random.next();
        if (hashes_perfectly(factor, mask.count(), slides)) return factor;
    }
}

void print_factors(const char* slider, const SliderAxes& axes, Random& random) {
    constexpr int per_line = 4;
    std::printf("inline constexpr EnumTable<Square, std::uint64_t> %s_factors{{\n", slider);
    for (const Square square : all<Square>) {
        const int column = to_int(square) % per_line;
        std::printf("%s0x%016" PRIx64 ",%s", column == 0 ? "    " : " ", find_factor(square, axes, random),
                    column == per_line - 1 ? "\n" : "");
    }
    std::printf("}};\n");
}

}  // namespace
}  // namespace vancura

int main() {
    vancura::Random random(1921);
    std::printf(
        "#pragma once\n\n// Printed by vancura-find-magics; do not edit.\n\n#include \"chess/types.hpp\"\n\n"
        "namespace vancura {\n\n// clang-format off\n");
    vancura::print_factors("bishop", vancura::bishop_axes, random);
    std::printf("// clang-format on\n\n}  // namespace vancura\n");
    return 0;
}
