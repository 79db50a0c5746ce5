#pragma once

#include "training/arguments.hpp"
#include "training/growth.hpp"
#include "training/samples.hpp"
#include "training/self_play.hpp"

// The groups of options that more than one command takes. Further parameters are a command's own defaults.

namespace vancura::training {

void declare_games(cxxopts::Options& options, const std::string& cut_percent,
                   const std::string& ending_percent);
/// Reads the files of starting positions too, unless an argument is already at fault.
GameSettings read_game_settings(Arguments& arguments);

/// `--seed`, or a random one for 0.
std::uint64_t read_seed(Arguments& arguments);

void declare_growth(cxxopts::Options& options, const std::string& usual_width);
Growth read_growth(Arguments& arguments);

void declare_labelling(cxxopts::Options& options, const std::string& lookahead, const std::string& first_ply);
Labelling read_labelling(Arguments& arguments);

}  // namespace vancura::training
