#pragma once

#include <string>
#include <vector>

#include "perft/hunt/engine_output.hpp"

namespace vancura::perft {

/// What came of one question.
struct Answer {
    enum class Status : std::uint8_t { Given, Crashed, Hung, Refused };

    Status status = Status::Given;
    std::string failure{};  ///< unless given: what the engine did, such as "crashed with exit status 3"
    std::vector<ListedMove> moves{};
    Count total = 0;

    bool given() const { return status == Status::Given; }
};

}  // namespace vancura::perft
