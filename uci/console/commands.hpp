#pragma once

#include <istream>
#include <ostream>
#include <span>

#include "support/result.hpp"

// The subcommands for a person. Their arguments start with their own name. Each gives its exit status or an
// error, and throws where cxxopts cannot read the command line.

namespace vancura {

using Arguments = std::span<const char* const>;

Result<int> judge_command(Arguments arguments, std::istream& input, std::ostream& output);
Result<int> positions_command(Arguments arguments, std::istream& input, std::ostream& output);
Result<int> solve_command(Arguments arguments, std::istream& input, std::ostream& output);
/// `log` takes its progress and the faults of single games.
Result<int> review_command(Arguments arguments, std::istream& input, std::ostream& output, std::ostream& log);
Result<int> play_command(Arguments arguments, std::istream& input, std::ostream& output);

}  // namespace vancura
