#pragma once

#include <cstdint>

#include "support/cpu.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// What the compiler's own vector operators cannot say, for each CPU. Vectors pass by reference, because
// functions that are compiled for different CPUs disagree on how to pass them by value.

// GCC does not align a wide vector that is the result of a call, so it must not assume so. Clang does align
// it, and assumes so of a reference whatever the alias says.
#ifdef __clang__
#define VANCURA_WIDE_VECTOR(bytes) gnu::vector_size(bytes), gnu::aligned(bytes)
#else
#define VANCURA_WIDE_VECTOR(bytes) gnu::vector_size(bytes), gnu::aligned(8)
#endif

namespace vancura::perft {

/// Hides a constant's value from the compiler. GCC otherwise builds its vector anew at every use, which
/// costs more than loading it.
template <class Constant>
VANCURA_HOT const Constant& opaque(const Constant& constant) {
    const Constant* address = &constant;
    asm("" : "+r"(address));
    return *address;
}

/// For a CPU without vectors, which has one lane.
template <class Cpu>
struct Instructions {
    using Bits = std::uint64_t;

    /// GCC would build a vector lane by lane if this were not compiled for its CPU.
    VANCURA_HOT static void broadcast(Bits& bits, std::uint64_t word) { bits = word; }
    VANCURA_HOT static void reverse_bytes(Bits& bits) { bits = __builtin_bswap64(bits); }
    /// Empties each lane of `bits` where that of `test` is empty, or where it is not.
    VANCURA_HOT static void clear_if_empty(Bits& bits, const Bits& test) { bits &= Bits{0} - (test != 0); }
    VANCURA_HOT static void clear_if_any(Bits& bits, const Bits& test) { bits &= Bits{0} - (test == 0); }
    VANCURA_HOT static bool any(const Bits& bits) { return bits != 0; }
    /// Vector versions count within bytes, so a rank holds at most 255. `widen` makes one number of them.
    VANCURA_HOT static void add_count(Bits& counts, const Bits& bits) {
        counts += __builtin_popcountll(bits);
    }
    VANCURA_HOT static void widen(Bits& /*counts*/) {}
    VANCURA_HOT static std::uint64_t sum(const Bits& numbers) { return numbers; }
};

#if defined(__x86_64__)

/// For byte shuffles: the numbers of bits in 0 to 7 and in 8 to 15, and the bytes of two words backwards.
inline constexpr std::int64_t low_nibble_counts = 0x0302020102010100, high_nibble_counts = 0x0403030203020201;
inline constexpr std::int64_t low_word_reversed = 0x0001020304050607, high_word_reversed = 0x08090a0b0c0d0e0f;
inline constexpr std::uint64_t low_nibbles = 0x0f0f0f0f0f0f0f0f;

template <>
struct Instructions<cpu::Avx2> {
    using Bits [[VANCURA_WIDE_VECTOR(32)]] = std::uint64_t;

    [[VANCURA_AVX2]] static void broadcast(Bits& bits, std::uint64_t word) { bits = Bits{} + word; }
    [[VANCURA_AVX2]] static void reverse_bytes(Bits& bits) {
        const __m256i order =
            _mm256_set_epi64x(high_word_reversed, low_word_reversed, high_word_reversed, low_word_reversed);
        bits = Bits(_mm256_shuffle_epi8(__m256i(bits), order));
    }
    [[VANCURA_AVX2]] static void clear_if_empty(Bits& bits, const Bits& test) {
        bits = Bits(_mm256_andnot_si256(_mm256_cmpeq_epi64(__m256i(test), __m256i{}), __m256i(bits)));
    }
    [[VANCURA_AVX2]] static void clear_if_any(Bits& bits, const Bits& test) {
        bits &= Bits(_mm256_cmpeq_epi64(__m256i(test), __m256i{}));
    }
    [[VANCURA_AVX2]] static bool any(const Bits& bits) {
        return _mm256_testz_si256(__m256i(bits), __m256i(bits)) == 0;
    }
    [[VANCURA_AVX2]] static void add_count(Bits& counts, const Bits& bits) {
        const __m256i table =
            _mm256_set_epi64x(high_nibble_counts, low_nibble_counts, high_nibble_counts, low_nibble_counts);
        const std::uint64_t nibbles = opaque(low_nibbles);
        counts += Bits(_mm256_shuffle_epi8(table, __m256i(bits & nibbles))) +
                  Bits(_mm256_shuffle_epi8(table, __m256i((bits >> 4) & nibbles)));
    }
    [[VANCURA_AVX2]] static void widen(Bits& counts) {
        counts = Bits(_mm256_sad_epu8(__m256i(counts), __m256i{}));
    }
    [[VANCURA_AVX2]] static std::uint64_t sum(const Bits& numbers) {
        const __m128i halves =
            _mm256_castsi256_si128(__m256i(numbers)) + _mm256_extracti128_si256(__m256i(numbers), 1);
        return halves[0] + halves[1];
    }
};

template <>
struct Instructions<cpu::Avx512> {
    using Bits [[VANCURA_WIDE_VECTOR(64)]] = std::uint64_t;

    [[VANCURA_AVX512]] static void broadcast(Bits& bits, std::uint64_t word) { bits = Bits{} + word; }
    [[VANCURA_AVX512]] static void reverse_bytes(Bits& bits) {
        const __m512i order =
            _mm512_set4_epi64(high_word_reversed, low_word_reversed, high_word_reversed, low_word_reversed);
        bits = Bits(_mm512_shuffle_epi8(__m512i(bits), order));
    }
    [[VANCURA_AVX512]] static void clear_if_empty(Bits& bits, const Bits& test) {
        bits =
            Bits(_mm512_maskz_mov_epi64(_mm512_test_epi64_mask(__m512i(test), __m512i(test)), __m512i(bits)));
    }
    [[VANCURA_AVX512]] static void clear_if_any(Bits& bits, const Bits& test) {
        bits = Bits(
            _mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(__m512i(test), __m512i(test)), __m512i(bits)));
    }
    [[VANCURA_AVX512]] static bool any(const Bits& bits) {
        return _mm512_test_epi64_mask(__m512i(bits), __m512i(bits)) != 0;
    }
    [[VANCURA_AVX512]] static void add_count(Bits& counts, const Bits& bits) {
        const __m512i table =
            _mm512_set4_epi64(high_nibble_counts, low_nibble_counts, high_nibble_counts, low_nibble_counts);
        const std::uint64_t nibbles = opaque(low_nibbles);
        counts += Bits(_mm512_shuffle_epi8(table, __m512i(bits & nibbles))) +
                  Bits(_mm512_shuffle_epi8(table, __m512i((bits >> 4) & nibbles)));
    }
    [[VANCURA_AVX512]] static void widen(Bits& counts) {
        counts = Bits(_mm512_sad_epu8(__m512i(counts), __m512i{}));
    }
    [[VANCURA_AVX512]] static std::uint64_t sum(const Bits& numbers) {
        const Instructions<cpu::Avx2>::Bits halves = __builtin_shufflevector(numbers, numbers, 0, 1, 2, 3) +
                                                     __builtin_shufflevector(numbers, numbers, 4, 5, 6, 7);
        return Instructions<cpu::Avx2>::sum(halves);
    }
};

#elif defined(__aarch64__)

template <>
struct Instructions<cpu::Neon> {
    using Bits [[gnu::vector_size(16)]] = std::uint64_t;

    VANCURA_HOT static void broadcast(Bits& bits, std::uint64_t word) { bits = Bits{} + word; }
    VANCURA_HOT static void reverse_bytes(Bits& bits) { bits = Bits(vrev64q_u8(uint8x16_t(bits))); }
    VANCURA_HOT static void clear_if_empty(Bits& bits, const Bits& test) {
        bits &= ~Bits(vceqzq_u64(uint64x2_t(test)));
    }
    VANCURA_HOT static void clear_if_any(Bits& bits, const Bits& test) {
        bits &= Bits(vceqzq_u64(uint64x2_t(test)));
    }
    VANCURA_HOT static bool any(const Bits& bits) { return (bits[0] | bits[1]) != 0; }
    VANCURA_HOT static void add_count(Bits& counts, const Bits& bits) {
        counts += Bits(vcntq_u8(uint8x16_t(bits)));
    }
    VANCURA_HOT static void widen(Bits& counts) {
        counts = Bits(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(uint8x16_t(counts)))));
    }
    VANCURA_HOT static std::uint64_t sum(const Bits& numbers) { return numbers[0] + numbers[1]; }
};

#endif

}  // namespace vancura::perft
