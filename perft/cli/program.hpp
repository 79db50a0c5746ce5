#pragma once

#include <functional>
#include <string>
#include <vector>

#include "perft/cli/console.hpp"

namespace vancura::perft {

/// All of vancura-perft. `arguments` leaves out the program's name. Gives the exit status.
/// Work that has no result but its output calls `end_if_unread` now and then, from another thread.
int run_program(const std::vector<std::string>& arguments, Console& console,
                const std::function<void()>& end_if_unread = {});

}  // namespace vancura::perft
