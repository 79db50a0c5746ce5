#pragma once

#include <array>
#include <string_view>

// Every number that the search could be tuned by: name, value, least, most, step. They are constants,
// except in a tuning build, where each is a UCI option. Margins are in the network's units, and
// reductions in 1024ths of a ply.

// clang-format off
#define VANCURA_SEARCH_PARAMETERS(X)                               \
    /* Aspiration windows */                                       \
    X(aspiration_depth,                       4,    2,     8,   1) \
    X(aspiration_window,                     14,    5,    60,   3) \
    X(aspiration_growth_percent,             45,   20,   120,   8) \
    X(aspiration_score_divisor,              24,    8,    80,   3) \
    X(aspiration_most_reduction,              3,    0,     6,   1) \
    /* Static evaluation and its correction history */             \
    X(fifty_move_fade,                      256,  128,   512,  16) \
    X(threats_below,                        120,    0,  1000,  20) \
    X(threats_above,                         60,    0,  1000,  20) \
    X(threats_per_depth,                     70,    0,   400,  10) \
    X(correction_pawns,                      42,    0,   128,   6) \
    X(correction_pieces,                     38,    0,   128,   6) \
    X(correction_moves,                      44,    0,   128,   6) \
    X(correction_bonus_divisor,               6,    2,    16,   1) \
    X(correction_bonus_limit,               220,   60,   600,  20) \
    /* Transposition table */                                      \
    X(tt_cutoff_halfmove_limit,              90,   70,   100,   2) \
    X(tt_keep_margin,                         3,    0,     8,   1) \
    X(tt_keep_sixteenths,                    19,   16,    32,   1) \
    X(tt_halvings_a_search,                   1,    0,     4,   1) \
    X(tablebase_depth_factor,                 2,    1,     4,   1) \
    /* Pruning a node */                                           \
    X(lopsided_score,                       400,  100,  1500,  50) \
    X(cornered_squares,                       3,    1,     6,   1) \
    X(reverse_futility_depth,                10,    4,    16,   1) \
    X(reverse_futility_per_depth,            85,   30,   180,   7) \
    X(reverse_futility_improving,            62,    0,   180,   9) \
    X(reverse_futility_correction,            8,    0,    32,   2) \
    X(fail_high_sixteenths,                   8,    2,    16,   1) \
    X(null_move_least_depth,                  3,    1,     6,   1) \
    X(null_move_base,                       138,    0,   400,  20) \
    X(null_move_per_depth,                   14,    0,    40,   2) \
    X(null_move_improving,                   64,    0,   200,  10) \
    X(null_move_reduction,                    5,    2,     8,   1) \
    X(null_move_depth_divisor,                3,    2,     8,   1) \
    X(null_move_surplus_per_ply,            210,   80,   500,  20) \
    X(null_move_most_surplus,                 3,    0,     8,   1) \
    X(null_move_verification_depth,          14,    8,    24,   1) \
    X(probcut_depth,                          5,    4,     9,   1) \
    X(probcut_reduction,                      4,    2,     5,   1) \
    X(probcut_margin,                       230,   80,   500,  20) \
    X(probcut_improving,                     56,    0,   150,  10) \
    /* Pruning a move */                                           \
    X(late_move_base,                        18,    0,    64,   4) \
    X(late_move_per_depth,                    9,    0,    40,   2) \
    X(late_move_growth,                       6,    2,    16,   1) \
    X(late_move_improving_percent,          205,  100,   300,  10) \
    X(futility_depth,                        10,    4,    16,   1) \
    X(futility_base,                         90,    0,   350,  15) \
    X(futility_per_depth,                   104,   40,   250,  10) \
    X(futility_history_divisor,             130,   40,   400,  15) \
    X(history_pruning_depth,                  5,    2,    10,   1) \
    X(history_pruning_per_depth,           3100,  800,  8000, 300) \
    X(capture_futility_depth,                 6,    2,    12,   1) \
    X(capture_futility_base,                210,   50,   500,  25) \
    X(capture_futility_per_depth,           170,   50,   400,  20) \
    X(quiet_exchange_per_depth,              20,    5,    70,   3) \
    X(noisy_exchange_per_depth,              90,   30,   200,   9) \
    X(noisy_exchange_history_divisor,        48,   16,   160,   6) \
    /* Extensions */                                               \
    X(singular_depth,                         6,    4,    10,   1) \
    X(singular_tt_depth_margin,               3,    1,     6,   1) \
    X(singular_margin_sixteenths,            18,    6,    48,   2) \
    X(singular_former_pv_factor,              2,    1,     4,   1) \
    X(singular_depth_sixteenths,              8,    4,    12,   1) \
    X(singular_ply_factor,                    2,    1,     4,   1) \
    X(double_extension_margin,               15,    0,    60,   3) \
    X(triple_extension_margin,               95,   30,   250,  10) \
    X(negative_extension,                     2,    0,     3,   1) \
    /* Reductions */                                               \
    X(reduction_base,                       720,    0,  1800,  90) \
    X(reduction_least_depth,                  2,    2,     5,   1) \
    X(reduction_growth,                     430,  250,   700,  20) \
    X(reduction_noisy,                     1500,    0,  2500, 120) \
    X(reduction_pv,                         760,    0,  2000, 100) \
    X(reduction_former_pv,                  950,    0,  2000, 100) \
    X(reduction_cut_node,                  1650,    0,  3000, 140) \
    X(reduction_not_improving,              640,    0,  2000, 100) \
    X(reduction_check,                      920,    0,  2000, 100) \
    X(reduction_noisy_hint,                 900,    0,  2000, 100) \
    X(reduction_scored_low,                 500,    0,  2000, 100) \
    X(reduction_deep_entry,                 500,    0,  2000, 100) \
    X(many_cutoffs,                           2,    1,     6,   1) \
    X(reduction_many_cutoffs,               600,    0,  2000, 100) \
    X(reduction_quiet_history,              120,   30,   300,  12) \
    X(reduction_noisy_history,              142,   30,   300,  12) \
    X(reduction_correction,                   6,    0,    16,   1) \
    X(deeper_search_margin,                  48,   10,   150,   7) \
    X(deeper_search_per_depth,                2,    0,     8,   1) \
    X(shallower_search_margin,                3,    0,    30,   2) \
    X(hindsight_reduction,                    3,    1,     6,   1) \
    X(hindsight_margin,                     140,   30,   400,  20) \
    X(iir_depth,                              4,    2,     9,   1) \
    /* History updates */                                          \
    X(history_bonus_per_depth,              245,   60,   500,  20) \
    X(history_bonus_offset,                  80,    0,   240,  12) \
    X(history_bonus_limit,                 1900,  600,  4000, 150) \
    X(history_penalty_per_depth,            230,   60,   600,  20) \
    X(history_penalty_offset,                80,    0,   240,  12) \
    X(history_penalty_limit,               1280,  500,  4000, 150) \
    X(eval_history_weight,                    6,    0,    16,   1) \
    X(eval_history_bonus_limit,             700,    0,  2000,  80) \
    X(eval_history_penalty_limit,           500,    0,  2000,  80) \
    X(refuted_early_moves,                    3,    0,     8,   1) \
    X(re_search_penalty_sixteenths,           8,    0,    24,   2) \
    X(unanswered_quarters,                    2,    0,     6,   1) \
    X(unanswered_late_moves,                  4,    1,    12,   1) \
    X(unanswered_depth,                       5,    1,    12,   1) \
    X(unanswered_continuation_sixteenths,     8,    0,    24,   2) \
    /* Move ordering and static exchange evaluation */             \
    X(capture_order_victim,                  14,    4,    32,   2) \
    X(good_capture_divisor,                  80,   20,   240,   8) \
    X(far_continuation_sixteenths,            8,    0,    24,   2) \
    X(check_order_bonus,                   7000,    0, 20000, 900) \
    X(threat_order_bonus,                  7500,    0, 20000, 900) \
    X(pawn_value,                           110,   60,   200,   6) \
    X(knight_value,                         350,  250,   550,  15) \
    X(bishop_value,                         360,  250,   550,  15) \
    X(rook_value,                           560,  400,   900,  25) \
    X(queen_value,                         1080,  800,  1700,  45) \
    /* Quiescence search */                                        \
    X(quiescence_captures,                    2,    1,     6,   1) \
    X(quiescence_futility,                  190,   50,   450,  20) \
    X(quiescence_exchange,                   40,    0,   150,  10) \
    /* Time management */                                          \
    X(time_moves_with_increment,             21,   10,    40,   1) \
    X(time_moves_sudden_death,               27,   14,    50,   2) \
    X(time_early_moves,                      30,    0,    60,   3) \
    X(time_early_percent,                    32,    0,    80,   4) \
    X(time_to_go_percent,                   115,  100,   160,   3) \
    X(time_to_go_spare_percent,              30,    0,   150,   8) \
    X(time_increment_percent,                64,   30,   100,   4) \
    X(time_overhead_moves,                  100,   40,   200,   8) \
    X(time_overhead_percent,                 90,   50,    95,   3) \
    X(time_hard_percent,                    530,  200,   800,  30) \
    X(time_most_percent,                     60,   30,    85,   3) \
    X(time_last_move_percent,                90,   60,    95,   2) \
    X(time_forced_percent,                    5,    0,    30,   2) \
    X(time_stable_percent,                   80,   40,   130,   4) \
    X(time_unstable_percent,                 88,    0,   300,  12) \
    X(time_stable_offset,                     2,    1,     6,   1) \
    X(time_rivals_percent,                  206,  170,   300,   8) \
    X(time_node_share_percent,              165,   50,   165,   6) \
    X(time_score_memory,                      3,    1,     8,   1) \
    X(time_drop_divisor,                    100,   40,   400,  15) \
    X(time_rising_percent,                   85,   50,   100,   3) \
    X(time_falling_percent,                 175,  100,   250,   8)
// clang-format on

namespace vancura::search::tuned {

struct Parameter {
    std::string_view name;
    int value, least, most, step;
};

#define VANCURA_DESCRIBE(name, value, least, most, step) Parameter{#name, value, least, most, step},
#define VANCURA_VALUE(name, value, least, most, step) value,
inline constexpr std::array parameters{VANCURA_SEARCH_PARAMETERS(VANCURA_DESCRIBE)};
inline constexpr std::size_t count = parameters.size();
using Values = std::array<int, count>;
inline constexpr Values usual_values{VANCURA_SEARCH_PARAMETERS(VANCURA_VALUE)};

// VANCURA_TUNED_CONSTANT declares a local value that is made of parameters.
#ifdef VANCURA_TUNING
inline constexpr bool are_variable = true;
// Each thread has its own, so that one process can play different values against each other.
#define VANCURA_DEFINE(name, value, least, most, step) inline constinit thread_local int name = value;
#define VANCURA_ADOPT(name, value, least, most, step) name = values[index++];
#define VANCURA_TUNED_CONSTANT const
#else
inline constexpr bool are_variable = false;
#define VANCURA_DEFINE(name, value, least, most, step) inline constexpr int name = value;
#define VANCURA_ADOPT(name, value, least, most, step)
#define VANCURA_TUNED_CONSTANT constexpr
#endif
VANCURA_SEARCH_PARAMETERS(VANCURA_DEFINE)

/// In a tuning build, sets the parameters of the calling thread.
inline void adopt([[maybe_unused]] const Values& values) {
    [[maybe_unused]] std::size_t index = 0;
    VANCURA_SEARCH_PARAMETERS(VANCURA_ADOPT)
}

#undef VANCURA_DESCRIBE
#undef VANCURA_VALUE
#undef VANCURA_DEFINE
#undef VANCURA_ADOPT

}  // namespace vancura::search::tuned
