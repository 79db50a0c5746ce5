#pragma once

// Every number that the search could be tuned by: name, value, least, most, step. They are constants,
// except in a tuning build, where each is a UCI option. Margins are in the network's units, and
// reductions in 1024ths of a ply.

// clang-format off
#define VANCURA_SEARCH_PARAMETERS(X)                      \
    X(aspiration_window,             14,    5,   60,   3) \
    X(aspiration_growth_percent,     45,   20,  120,   8) \
    X(hindsight_margin,             140,   30,  400,  20) \
    X(lopsided_score,               400,  100, 1500,  50) \
    X(reverse_futility_depth,        10,    4,   16,   1) \
    X(reverse_futility_per_depth,    85,   30,  180,   7) \
    X(reverse_futility_improving,    62,    0,  180,   9) \
    X(null_move_base,               138,    0,  400,  20) \
    X(null_move_per_depth,           14,    0,   40,   2) \
    X(null_move_surplus_per_ply,    210,   80,  500,  20) \
    X(probcut_margin,               230,   80,  500,  20) \
    X(probcut_improving,             56,    0,  150,  10) \
    X(futility_base,                 90,    0,  350,  15) \
    X(futility_per_depth,           104,   40,  250,  10) \
    X(futility_history_divisor,     130,   40,  400,  15) \
    X(history_pruning_per_depth,   3100,  800, 8000, 300) \
    X(capture_futility_base,        210,   50,  500,  25) \
    X(capture_futility_per_depth,   170,   50,  400,  20) \
    X(quiet_exchange_per_depth,      20,    5,   70,   3) \
    X(noisy_exchange_per_depth,      90,   30,  200,   9) \
    X(singular_depth,                 6,    4,   10,   1) \
    X(singular_margin_sixteenths,    18,    6,   48,   2) \
    X(double_extension_margin,       15,    0,   60,   3) \
    X(triple_extension_margin,       95,   30,  250,  10) \
    X(reduction_base,               720,    0, 1800,  90) \
    X(reduction_growth,             430,  250,  700,  20) \
    X(reduction_noisy,             1500,    0, 2500, 120) \
    X(reduction_pv,                 760,    0, 2000, 100) \
    X(reduction_former_pv,          950,    0, 2000, 100) \
    X(reduction_cut_node,          1650,    0, 3000, 140) \
    X(reduction_not_improving,      640,    0, 2000, 100) \
    X(reduction_check,              920,    0, 2000, 100) \
    X(reduction_noisy_hint,         900,    0, 2000, 100) \
    X(reduction_scored_low,         500,    0, 2000, 100) \
    X(reduction_deep_entry,         500,    0, 2000, 100) \
    X(reduction_many_cutoffs,       600,    0, 2000, 100) \
    X(reduction_quiet_history,      120,   30,  300,  12) \
    X(reduction_noisy_history,      142,   30,  300,  12) \
    X(reduction_correction,           6,    0,   16,   1) \
    X(deeper_search_margin,          48,   10,  150,   7) \
    X(history_bonus_per_depth,      245,   60,  500,  20) \
    X(history_bonus_limit,         1900,  600, 4000, 150) \
    X(history_penalty_per_depth,    230,   60,  600,  20) \
    X(history_penalty_limit,       1280,  500, 4000, 150) \
    X(check_order_bonus,           7000,    0, 20000, 900) \
    X(threat_order_bonus,          7500,    0, 20000, 900) \
    X(quiescence_futility,          190,   50,  450,  20) \
    X(quiescence_exchange,           40,    0,  150,  10) \
    X(correction_pawns,              42,    0,  128,   6) \
    X(correction_pieces,             38,    0,  128,   6) \
    X(correction_moves,              44,    0,  128,   6)
// clang-format on

namespace vancura::search::tuned {

#ifdef VANCURA_TUNING
#define VANCURA_DEFINE_PARAMETER(name, value, least, most, step) inline int name = value;
#else
#define VANCURA_DEFINE_PARAMETER(name, value, least, most, step) inline constexpr int name = value;
#endif
VANCURA_SEARCH_PARAMETERS(VANCURA_DEFINE_PARAMETER)
#undef VANCURA_DEFINE_PARAMETER

}  // namespace vancura::search::tuned
