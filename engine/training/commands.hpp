#pragma once

#include <cxxopts.hpp>
#include <ostream>

#include "support/result.hpp"

// The subcommands of vancura-train. Results go to `out` and progress to `log`.

namespace vancura::training {

struct Command {
    std::string_view name;
    std::string_view summary;
    void (*declare)(cxxopts::Options& options);
    Result<> (*run)(const cxxopts::ParseResult& arguments, std::ostream& out, std::ostream& log);
};

extern const Command learn_command, seed_command, selfplay_command, train_command, import_command,
    inspect_command, fit_command, human_command, tune_command;

/// Runs a command line, and returns the exit status: 0, or 2 for bad input.
int run_program(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& log);

}  // namespace vancura::training
