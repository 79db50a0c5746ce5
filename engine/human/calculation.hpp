#pragma once

#include "human/glance.hpp"
#include "human/level.hpp"
#include "search/searcher.hpp"

namespace vancura::human {

/// What calculation has shown of a move.
struct Appraisal {
    search::Variation variation;
    search::Score best = 0;  ///< of any move, at that depth or a later one
};

struct Calculation {
    std::vector<Appraisal> appraisals;  ///< in the order of the glances
    std::uint64_t nodes = 0;
    double finishing = 0;   ///< how far technique counts: fully once the opponent has next to nothing
    double difficulty = 0;  ///< technique helps only above this, and fully at twice as much
};

/// The chance of each move, from its first impression and its appraisal.
std::vector<float> weigh(std::span<const float> impression, const Calculation& calculation,
                         const Level& level);

/// Calculates as a person does: ever deeper, but only the moves that are still candidates. Each depth also
/// looks for the best move of all, which becomes one.
class Calculator {
public:
    explicit Calculator(nnue::SharedNetwork network);

    /// The result depends on no earlier call. `scene` has only the moves that `request` allows.
    Calculation calculate(const search::Request& request, const Scene& scene,
                          std::span<const float> impression, const Level& level,
                          const search::Control& control);

private:
    search::Searcher searcher_;
};

}  // namespace vancura::human
