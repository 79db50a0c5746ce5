#pragma once

#include <sstream>

#include "training/commands.hpp"

namespace vancura::test {

struct Run {
    int status;
    std::string out;
    std::string log;
};

inline Run vancura_train(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream log;
    const int status = training::run_program(arguments, out, log);
    return {status, out.str(), log.str()};
}

}  // namespace vancura::test
