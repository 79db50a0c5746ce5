#pragma once

#if defined(__x86_64__)

#include <immintrin.h>

#include "nnue/kernels/portable.hpp"

namespace vancura::nnue {

template <>
struct Kernels<cpu::Avx2> {
    template <class Added, class Removed, std::size_t Weighed = 0>
    [[VANCURA_AVX2]] static std::int32_t update(Block* out, const Block* in, Added added, Removed removed,
                                                int blocks, Rows<Weighed> weights = {}) {
        __m256i output = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (int i = 0; i < 2 * blocks; ++i) {
            __m256i sum = load(in, i);
            for (const auto* row : added) sum = _mm256_add_epi16(sum, load(row, i));
            for (const auto* row : removed) sum = _mm256_sub_epi16(sum, load(row, i));
            reinterpret_cast<__m256i*>(out)[i] = sum;
            for (const Block* row : weights) output = _mm256_add_epi32(output, weigh(sum, load(row, i)));
        }
        return total(output);
    }

    [[VANCURA_AVX2]] static std::int32_t total(__m256i lanes) {
        __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
        sum = _mm_add_epi32(sum, _mm_unpackhi_epi64(sum, sum));
        return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_srli_epi64(sum, 32)));
    }

private:
    [[VANCURA_AVX2]] static __m256i load(const Block* row, int i) {
        return reinterpret_cast<const __m256i*>(row)[i];
    }
    [[VANCURA_AVX2]] static __m256i load(const ByteBlock* row, int i) {
        return _mm256_cvtepi8_epi16(reinterpret_cast<const __m128i*>(row)[i]);
    }

    [[VANCURA_AVX2]] static __m256i weigh(__m256i neurons, __m256i weights) {
        const __m256i positive = _mm256_max_epi16(neurons, _mm256_setzero_si256());
        const __m256i active = _mm256_min_epi16(positive, _mm256_set1_epi16(hidden_unit));
        return _mm256_madd_epi16(_mm256_mullo_epi16(active, weights), active);
    }
};

}  // namespace vancura::nnue

#endif
