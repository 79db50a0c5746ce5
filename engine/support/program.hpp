#pragma once

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "support/result.hpp"

namespace vancura {

/// The exit status for bad input, and for anything else that keeps a program from its work.
inline constexpr int failure_status = 2;

/// The frame of every `main`. It runs `body` with the arguments on a stack that holds the deepest search, and
/// gives its exit status. An exception is an error, and so is anything that `output` could not deliver.
Result<int> run_main(int argc, char** argv, std::ostream& output,
                     const std::function<Result<int>(const std::vector<std::string>&)>& body);

}  // namespace vancura
