#pragma once

#if defined(__aarch64__)

#include <arm_neon.h>

#include "nnue/kernels/portable.hpp"

namespace vancura::nnue {

template <>
struct Kernels<cpu::Neon> {
    template <class Added, class Removed, std::size_t Weighed = 0>
    static std::int32_t update(Block* out, const Block* in, Added added, Removed removed, int blocks,
                               Rows<Weighed> weights = {}) {
        int32x4_t low = vdupq_n_s32(0);
        int32x4_t high = vdupq_n_s32(0);
        for (int block = 0; block < blocks; ++block) {
            for (int i = 0; i < block_width; i += 8) {
                int16x8_t sum = vld1q_s16(&in[block][i]);
                for (const auto* row : added) sum = vaddq_s16(sum, load(&row[block][i]));
                for (const auto* row : removed) sum = vsubq_s16(sum, load(&row[block][i]));
                vst1q_s16(&out[block][i], sum);
                const int16x8_t active = vminq_s16(vmaxq_s16(sum, vdupq_n_s16(0)), vdupq_n_s16(hidden_unit));
                for (const Block* row : weights) {
                    const int16x8_t weighted = vmulq_s16(active, vld1q_s16(&row[block][i]));
                    low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(active));
                    high = vmlal_high_s16(high, weighted, active);
                }
            }
        }
        return vaddvq_s32(vaddq_s32(low, high));
    }

private:
    static int16x8_t load(const std::int16_t* weights) { return vld1q_s16(weights); }
    static int16x8_t load(const std::int8_t* weights) { return vmovl_s8(vld1_s8(weights)); }
};

}  // namespace vancura::nnue

#endif
