#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// One binary serves every CPU. All code is compiled for the baseline, and hot code goes through
// `Cpu::run(function)`: a real call, compiled for that CPU, with the function and all that it calls
// inlined into it. Whatever stays out of line is baseline code, so no symbol that an old CPU can reach
// holds a new instruction.
//
// Mark hot functions that are more than a few lines VANCURA_HOT, because Clang flattens only one level,
// and cold ones that hot code calls VANCURA_COLD, to keep them out. VANCURA_OUT_OF_LINE does the same
// for hot ones that gain nothing from newer instructions, and whose copies would crowd the cache.

#ifdef VANCURA_NO_INLINING  // for sanitizer builds, where it would take minutes
#define VANCURA_HOT inline
#define VANCURA_HOT_LAMBDA
#define VANCURA_FLATTEN gnu::hot
#else
#define VANCURA_HOT [[gnu::always_inline]] inline
#define VANCURA_HOT_LAMBDA __attribute__((always_inline))
#define VANCURA_FLATTEN gnu::flatten
#endif
#define VANCURA_COLD [[gnu::noinline]]
#define VANCURA_OUT_OF_LINE [[gnu::noinline]]

#define VANCURA_POPCNT gnu::target("popcnt,sse4.2")
#define VANCURA_AVX2 gnu::target("popcnt,avx2,fma,bmi,bmi2,lzcnt")
#define VANCURA_AVX512 gnu::target("popcnt,avx2,fma,bmi,bmi2,lzcnt,avx512f,avx512bw,avx512dq,avx512vl")

namespace vancura {

enum class CpuLevel : std::uint8_t { Portable, Popcnt, Avx2, Avx512, Neon };

/// The levels that this CPU can run, slowest first.
std::vector<CpuLevel> supported_cpu_levels();
CpuLevel best_cpu_level();
std::string_view name(CpuLevel level);

namespace cpu {

// A `Vector` is the widest that the CPU has registers for.
#define VANCURA_DEFINE_CPU(Name, vector_bytes, ...)                                                       \
    struct Name {                                                                                         \
        template <class Lane>                                                                             \
        struct Widest {                                                                                   \
            using Vector [[gnu::vector_size(vector_bytes), gnu::aligned(vector_bytes), gnu::may_alias]] = \
                Lane;                                                                                     \
        };                                                                                                \
        template <class Function>                                                                         \
        [[gnu::noinline, __VA_ARGS__]] static auto run(Function&& function) {                             \
            return function();                                                                            \
        }                                                                                                 \
    }

VANCURA_DEFINE_CPU(Portable, 16, VANCURA_FLATTEN);
#if defined(__x86_64__)
VANCURA_DEFINE_CPU(Popcnt, 16, VANCURA_FLATTEN, VANCURA_POPCNT);
VANCURA_DEFINE_CPU(Avx2, 32, VANCURA_FLATTEN, VANCURA_AVX2);
VANCURA_DEFINE_CPU(Avx512, 64, VANCURA_FLATTEN, VANCURA_AVX512);
#elif defined(__aarch64__)
VANCURA_DEFINE_CPU(Neon, 16, VANCURA_FLATTEN);
#endif

#undef VANCURA_DEFINE_CPU

}  // namespace cpu

/// Calls `function` with the tag of a supported level, such as `cpu::Avx2{}`.
template <class Function>
auto with_cpu(CpuLevel level, Function&& function) {
    switch (level) {
#if defined(__x86_64__)
        case CpuLevel::Avx512: return function(cpu::Avx512{});
        case CpuLevel::Avx2: return function(cpu::Avx2{});
        case CpuLevel::Popcnt: return function(cpu::Popcnt{});
#elif defined(__aarch64__)
        case CpuLevel::Neon: return function(cpu::Neon{});
#endif
        default: return function(cpu::Portable{});
    }
}

}  // namespace vancura
