#pragma once

#include <istream>
#include <ostream>
#include <string>

#include "support/result.hpp"

namespace vancura {

/// Writes a line of verdict for each position and game of the input, as soon as it has been read.
/// Says whether all is in order; the error is for input that cannot be read or output that cannot be written.
Result<bool> judge(std::istream& input, std::ostream& output, const std::string& source = "the input");

}  // namespace vancura
