#pragma once

#if defined(__x86_64__)

#include "nnue/kernels/avx2.hpp"

namespace vancura::nnue {

template <>
struct Kernels<cpu::Avx512> {
    template <class Added, class Removed, std::size_t Weighed = 0>
    [[VANCURA_AVX512]] static std::int32_t update(Block* out, const Block* in, Added added, Removed removed,
                                                  int blocks, Rows<Weighed> weights = {}) {
        __m512i output = _mm512_setzero_si512();
        for (int i = 0; i < blocks; ++i) {
            __m512i sum = _mm512_load_si512(in + i);
            for (const auto* row : added) sum = _mm512_add_epi16(sum, load(row + i));
            for (const auto* row : removed) sum = _mm512_sub_epi16(sum, load(row + i));
            _mm512_store_si512(out + i, sum);
            for (const Block* row : weights) output = _mm512_add_epi32(output, weigh(sum, row + i));
        }
        // Masked, because GCC 12 warns about the undefined operand inside the unmasked form.
        const __m256i low = _mm512_maskz_extracti64x4_epi64(0xf, output, 0);
        return Kernels<cpu::Avx2>::total(
            _mm256_add_epi32(low, _mm512_maskz_extracti64x4_epi64(0xf, output, 1)));
    }

private:
    [[VANCURA_AVX512]] static __m512i load(const Block* block) { return _mm512_load_si512(block); }
    [[VANCURA_AVX512]] static __m512i load(const ByteBlock* block) {
        return _mm512_cvtepi8_epi16(*reinterpret_cast<const __m256i*>(block));
    }

    [[VANCURA_AVX512]] static __m512i weigh(__m512i neurons, const Block* weights) {
        const __m512i positive = _mm512_max_epi16(neurons, _mm512_setzero_si512());
        const __m512i active = _mm512_min_epi16(positive, _mm512_set1_epi16(hidden_unit));
        return _mm512_madd_epi16(_mm512_mullo_epi16(active, _mm512_load_si512(weights)), active);
    }
};

}  // namespace vancura::nnue

#endif
