#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "perft/hunt/finding.hpp"
#include "perft/hunt/misreadings.hpp"

namespace vancura::perft {

/// Tests an engine for the faults of a first command loop, which would otherwise pass for faults in chess.
class Diagnostician {
public:
    Diagnostician(const Counter& counter, Suspect& suspect) : counter_(counter), suspect_(suspect) {}

    /// If such a fault bears on the finding, rewrites the finding to name it.
    bool explain(Finding& finding);

private:
    struct Diagnosis {
        std::string_view fault;
        std::string_view advice;
    };

    std::optional<Diagnosis> find_leftover();
    std::optional<Diagnosis> find_depth_fault(const Finding& finding);
    std::optional<Diagnosis> find_misreading(const Path& path);
    std::optional<Diagnosis> find_misprint(const Path& path);
    bool is_right_when_fresh(const Finding& finding);

    Count true_count(const Control& control) const;
    Answer ask(const Control& control);
    /// Asks each question only once.
    const Answer& answer_to(const Control& control);
    bool takes_for(const Control& asked, const Control& other);
    bool gives(const Control& control, Count total);

    const Counter& counter_;
    Suspect& suspect_;
    std::map<std::tuple<std::string_view, std::string_view, int>, Answer> answers_;
};

}  // namespace vancura::perft
