#pragma once

#include <concepts>
#include <vector>

#include "nnue/kernels/threat_sums.hpp"
#include "nnue/refresh_cache.hpp"

namespace vancura::nnue {

struct Evaluation {
    int value;
    bool is_rough = false;  ///< whether the threats were left out
};

/// Evaluates the positions along a line of play. Playing a move only notes which pieces changed; the
/// accumulators catch up when a position is evaluated, which many never are.
class Evaluator {
public:
    /// Room for a line of up to `plies` moves.
    Evaluator(SharedNetwork network, int plies)
        : network_(std::move(network)),
          cache_(*network_),
          steps_(plies + 1),
          accumulators_(steps_.size() * 2 * network_->blocks()) {}

    /// Makes a position the start of the line.
    template <class Cpu>
    void reset(const Position& position) {
        top_ = 0;
        for (const Color side : all<Color>) refresh<Cpu>(position, side);
    }

    /// Extends the line by a move, and returns the position after it.
    VANCURA_HOT Position push(const Position& position, Move move) {
        assert(top_ + 1 < std::ssize(steps_));
        Step& step = steps_[++top_];
        step.change.removed_count = step.change.added_count = 0;
        step.current = {};
        step.viewpoint = steps_[top_ - 1].viewpoint;
        const Position child = position.after(move, step.change);
        const Color mover = position.side_to_move();
        step.viewpoint[mover] = network_->viewpoint(mover, child.king(mover));
        return child;
    }
    void pop() {
        assert(top_ > 0);
        --top_;
    }

    /// The value, for the side to move, of the position at the end of the line.
    template <class Cpu>
    VANCURA_HOT int evaluate(const Position& position) {
        return evaluate_lazily<Cpu>(position, [](int) { return true; }).value;
    }

    /// Threats take long to find, so this leaves them out unless the value without them `is_of_interest`.
    template <class Cpu>
    VANCURA_HOT Evaluation evaluate_lazily(const Position& position,
                                           std::predicate<int> auto is_of_interest) {
        const int bucket = network_->shape().output_bucket(position.occupied().count());
        EnumTable<Color, Rows<1>> weights;
        std::int64_t sum = std::int64_t{network_->output_bias(bucket)} * hidden_unit;
        for (const Color side : all<Color>) {
            weights[side] = {network_->output(bucket) +
                             (side != position.side_to_move()) * network_->blocks()};
            sum += network_->with_rows([&](auto table) VANCURA_HOT_LAMBDA {
                return catch_up<Cpu>(table, position, side, weights[side]);
            });
        }
        // One position in 256, since the check takes far longer than the evaluation.
        assert(bits_of(position.key()) % 256 != 0 ||
               (is_exact(position, White) && is_exact(position, Black)));
        if (!network_->shape().has_threats) return {to_value(sum)};
        if (!is_of_interest(to_value(sum))) return {to_value(sum), true};
        return {to_value(sum + weigh_threats<Cpu>(position, weights))};
    }

private:
    struct Placement {
        Piece piece;
        Square square;
    };

    /// Observes one move.
    struct Change {
        std::array<Placement, 2> removals, additions;
        int removed_count, added_count;

        void removed(Piece piece, Square square) { removals[removed_count++] = {piece, square}; }
        void added(Piece piece, Square square) { additions[added_count++] = {piece, square}; }
    };

    struct Step {
        Change change;
        EnumTable<Color, Viewpoint> viewpoint;
        EnumTable<Color, bool> current;  ///< whether the side's accumulator has been computed
    };

    Block* accumulator(int step, Color side) {
        return &accumulators_[(step * 2 + to_int(side)) * network_->blocks()];
    }

    /// Whether the side's accumulator equals a sum from scratch.
    bool is_exact(const Position& position, Color side);

    /// The lazy update: applies the moves since the last accumulator that was computed. Returns the side's
    /// part of the output.
    template <class Cpu, class Table>
    VANCURA_HOT std::int32_t catch_up(Table table, const Position& position, Color side, Rows<1> weights) {
        int step = top_;
        assert(steps_[0].current[side] &&
               steps_[top_].viewpoint[side] == network_->viewpoint(side, position.king(side)));
        while (!steps_[step].current[side]) --step;
        if (steps_[step].viewpoint[side] != steps_[top_].viewpoint[side]) [[unlikely]]
            return refresh<Cpu>(position, side, weights);
        if (step < top_) {
            while (++step < top_) apply<Cpu>(table, step, side, Rows<0>{});
            return apply<Cpu>(table, top_, side, weights);
        }
        Block* const ready = accumulator(top_, side);
        return Kernels<Cpu>::update(ready, ready, Rows<0>{}, Rows<0>{}, network_->blocks(), weights);
    }

    /// Uses the viewpoint at the end of the line, even for steps where the king had crossed over and
    /// has since come back.
    template <class Cpu, class Table, std::size_t Weighed>
    VANCURA_HOT std::int32_t apply(Table table, int index, Color side, Rows<Weighed> weights) {
        Step& step = steps_[index];
        const Viewpoint viewpoint = steps_[top_].viewpoint[side];
        const auto row = [&](Placement at) { return table[viewpoint.input(at.piece, at.square)]; };
        const auto& [removed, added, removed_count, added_count] = step.change;
        Block* const out = accumulator(index, side);
        const Block* const in = accumulator(index - 1, side);
        const int blocks = network_->blocks();
        step.current[side] = step.viewpoint[side] == viewpoint;
        if (removed_count == 1)
            return Kernels<Cpu>::update(out, in, std::array{row(added[0])}, std::array{row(removed[0])},
                                        blocks, weights);
        const std::array both{row(removed[0]), row(removed[1])};
        if (added_count == 1)
            return Kernels<Cpu>::update(out, in, std::array{row(added[0])}, both, blocks, weights);
        return Kernels<Cpu>::update(out, in, std::array{row(added[0]), row(added[1])}, both, blocks, weights);
    }

    /// How much the position's threats change the output, once the accumulators have caught up.
    template <class Cpu>
    VANCURA_HOT std::int32_t weigh_threats(const Position& position, EnumTable<Color, Rows<1>> weights) {
        EnumTable<Color, ThreatSums> sums = sum_threats<Cpu>(*network_, position);
        std::int32_t change = 0;
        for (const Color side : all<Color>) {
            Block* const neurons = accumulator(top_, side);
            Block* const threats = sums[side].data();
            change += Kernels<Cpu>::update(threats, threats, Rows<1>{neurons}, Rows<0>{}, threat_blocks,
                                           weights[side]);
            change -=
                Kernels<Cpu>::update(threats, neurons, Rows<0>{}, Rows<0>{}, threat_blocks, weights[side]);
        }
        return change;
    }

    static int to_value(std::int64_t output) {
        return static_cast<int>(output * score_unit / (hidden_unit * hidden_unit * output_unit));
    }

    /// The accumulator refresh, for a position that no update can reach.
    template <class Cpu, std::size_t Weighed = 0>
    std::int32_t refresh(const Position& position, Color side, Rows<Weighed> weights = {}) {
        return Cpu::run([&] {
            const Viewpoint viewpoint = network_->viewpoint(side, position.king(side));
            const Block* const sum = network_->with_rows([&](auto table) VANCURA_HOT_LAMBDA {
                return cache_.refresh<Cpu>(table, viewpoint, position);
            });
            steps_[top_].viewpoint[side] = viewpoint;
            steps_[top_].current[side] = true;
            return Kernels<Cpu>::update(accumulator(top_, side), sum, Rows<0>{}, Rows<0>{},
                                        network_->blocks(), weights);
        });
    }

    SharedNetwork network_;
    RefreshCache cache_;
    std::vector<Step> steps_;
    std::vector<Block> accumulators_;
    int top_ = 0;
};

/// The value of one position for its side to move, from scratch.
int evaluate(const SharedNetwork& network, const Position& position, CpuLevel level = best_cpu_level());

}  // namespace vancura::nnue
