#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "uci/console/commands.hpp"

namespace vancura::test {

/// What a subcommand prints, and then its exit status or its error.
inline std::string invoke(const std::vector<const char*>& arguments, const std::string& typed = "") {
    std::istringstream input(typed);
    std::ostringstream output;
    const std::string_view name = arguments.front();
    auto command = name == "judge" ? judge_command : play_command;
    if (name == "positions") command = positions_command;
    if (name == "solve") command = solve_command;
    const auto status = name == "review" ? review_command(arguments, input, output, output)
                                         : command(arguments, input, output);
    return output.str() + (status ? std::to_string(*status) : status.error().message);
}

}  // namespace vancura::test
