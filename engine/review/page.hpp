#pragma once

#include <ostream>

#include "review/roster.hpp"

namespace vancura::review {

/// Writes reviews as one HTML page, a game at a time. The page has no script and asks for nothing.
class Page {
public:
    explicit Page(std::ostream& out);

    void add(const GameReview& review);
    /// For a game that could not be reviewed.
    void add_fault(std::string_view message);
    void finish(const Roster& roster);

private:
    std::ostream& out_;
    std::uint64_t games_ = 0;
};

}  // namespace vancura::review
