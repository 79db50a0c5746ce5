#pragma once

#include <optional>
#include <string>

#include "uci/console/commands.hpp"

namespace vancura {

/// The file of a subcommand that takes nothing else. For `--help` it prints the help, and gives nothing.
Result<std::optional<std::string>> file_argument(Arguments arguments, const std::string& purpose,
                                                 const std::string& details, std::ostream& output);

}  // namespace vancura
