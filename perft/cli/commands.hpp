#pragma once

#include "perft/cli/console.hpp"
#include "perft/cli/options.hpp"

// One function for each mode of the program. An error is bad input.

namespace vancura::perft {

/// The program's exit status.
enum class ExitStatus : std::uint8_t { Agreed = 0, Mismatch = 1, BadInput = 2 };

struct Job {
    const Options& options;
    const Counter& counter;
    Console& console;
};

Result<ExitStatus> print_division(const Job& job);
Result<ExitStatus> print_statistics(const Job& job);
Result<ExitStatus> split(const Job& job);
Result<ExitStatus> count_unit(const Job& job);
Result<ExitStatus> merge(const Job& job);

Result<ExitStatus> check_suite(const Job& job);
Result<ExitStatus> check_engine(const Job& job);
Result<ExitStatus> check_engine_at_random(const Job& job);

/// "1 unit", "2 units".
inline std::string counted(std::size_t number, const std::string& noun, const std::string& ending = "s") {
    return std::to_string(number) + ' ' + noun + (number == 1 ? "" : ending);
}

}  // namespace vancura::perft
