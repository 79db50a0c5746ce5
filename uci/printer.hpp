#pragma once

#include <string>

#include "human/move_chance.hpp"
#include "perft/counter.hpp"
#include "search/report.hpp"

namespace vancura::uci {

/// How the host wants things written.
struct Style {
    Variant variant = Variant::Standard;
    bool show_chances = false;
};

/// An `info` line for each variation.
std::string info_lines(const search::Report& report, const Position& root, Style style);
std::string best_move_line(const search::Report& report, Style style);
std::string perft_lines(const perft::Division& division, Style style);
std::string prediction_lines(std::span<const human::MoveChance> moves, Style style);
std::string position_lines(const Position& position, Style style);
std::string evaluation_line(search::Score score, const Position& position);

}  // namespace vancura::uci
