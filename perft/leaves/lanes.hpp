#pragma once

#include <array>
#include <cstring>

#include "chess/bitboard.hpp"
#include "perft/leaves/instructions.hpp"

namespace vancura::perft {

/// Several bitboards side by side, with the operators of one. They become the vector instructions of the
/// `Cpu::run` that they are inlined into.
template <class Cpu>
struct Lanes {
    using Native = Instructions<Cpu>;
    using Bits = typename Native::Bits;
    static constexpr int width = sizeof(Bits) / sizeof(Bitboard);

    /// The same bitboards in memory, where each is quick to reach on its own.
    struct alignas(sizeof(Bits)) Stored : std::array<Bitboard, width> {};

    Bits bits{};

    VANCURA_HOT static Lanes all(Bitboard squares) {
        Lanes lanes;
        Native::broadcast(lanes.bits, squares.bits());
        return lanes;
    }

    VANCURA_HOT static Lanes load(const Bitboard* boards) {
        Lanes lanes;
        std::memcpy(&lanes.bits, boards, sizeof(Bits));
        return lanes;
    }
    VANCURA_HOT static Lanes load(const Stored& boards) { return load(boards.data()); }
    VANCURA_HOT void store(Bitboard* boards) const {
        std::memcpy(static_cast<void*>(boards), &bits, sizeof(Bits));
    }
    VANCURA_HOT void store(Stored& boards) const { store(boards.data()); }

    VANCURA_HOT Lanes operator~() const { return {~bits}; }
    VANCURA_HOT Lanes operator&(const Lanes& other) const { return {bits & other.bits}; }
    VANCURA_HOT Lanes operator|(const Lanes& other) const { return {bits | other.bits}; }
    VANCURA_HOT Lanes operator^(const Lanes& other) const { return {bits ^ other.bits}; }
    VANCURA_HOT Lanes operator-(const Lanes& other) const { return {bits & ~other.bits}; }
    VANCURA_HOT Lanes operator&(Bitboard squares) const { return *this & all(squares); }
    VANCURA_HOT Lanes operator|(Bitboard squares) const { return *this | all(squares); }
    VANCURA_HOT Lanes operator^(Bitboard squares) const { return *this ^ all(squares); }
    VANCURA_HOT Lanes operator-(Bitboard squares) const { return *this - all(squares); }
    VANCURA_HOT Lanes operator<<(int steps) const { return {bits << steps}; }
    VANCURA_HOT Lanes operator>>(int steps) const { return {bits >> steps}; }
    VANCURA_HOT void operator|=(const Lanes& other) { bits |= other.bits; }

    /// The difference as numbers, whose borrow runs up to the next square that is set.
    VANCURA_HOT Lanes minus(const Lanes& other) const { return {bits - other.bits}; }
    VANCURA_HOT Lanes without_first() const { return {bits & (bits + all(all_squares).bits)}; }

    /// For lanes that hold numbers.
    VANCURA_HOT std::uint64_t sum() const { return Native::sum(bits); }
    VANCURA_HOT std::uint64_t last() const {
        if constexpr (width == 1) {
            return bits;
        } else {
            return bits[width - 1];
        }
    }

    /// Whether any lane has a square.
    VANCURA_HOT bool any() const { return Native::any(bits); }

    /// Each board turned top to bottom.
    VANCURA_HOT Lanes flipped() const {
        Lanes result = *this;
        Native::reverse_bytes(result.bits);
        return result;
    }

    /// These squares in the lanes where `test` has any, and none elsewhere.
    VANCURA_HOT Lanes where(const Lanes& test) const {
        Lanes result = *this;
        Native::clear_if_empty(result.bits, test.bits);
        return result;
    }
    VANCURA_HOT Lanes unless(const Lanes& test) const {
        Lanes result = *this;
        Native::clear_if_any(result.bits, test.bits);
        return result;
    }
};

/// Counts squares, lane by lane, up to 255 on each rank.
template <class Boards>
class Tally {
public:
    VANCURA_HOT void add(const Boards& squares) { Boards::Native::add_count(counts_.bits, squares.bits); }

    /// A number in each lane.
    VANCURA_HOT Boards totals() const {
        Boards result = counts_;
        Boards::Native::widen(result.bits);
        return result;
    }

private:
    Boards counts_;
};

}  // namespace vancura::perft
