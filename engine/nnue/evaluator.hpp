#pragma once

#include <vector>

#include "nnue/refresh_cache.hpp"

namespace vancura::nnue {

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
        const int bucket = network_->shape().output_bucket(position.occupied().count());
        std::int64_t sum = 0;
        for (const Color side : all<Color>) {
            const int half = side != position.side_to_move();
            sum += catch_up<Cpu>(position, side, {network_->output(bucket) + half * network_->blocks()});
        }
        // One position in 256, since the check takes far longer than the evaluation.
        assert(bits_of(position.key()) % 256 != 0 ||
               (is_exact(position, White) && is_exact(position, Black)));
        const std::int64_t bias = std::int64_t{network_->output_bias(bucket)} * hidden_unit;
        return static_cast<int>((sum + bias) * score_unit / (hidden_unit * hidden_unit * output_unit));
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
    template <class Cpu>
    VANCURA_HOT std::int32_t catch_up(const Position& position, Color side, Rows<1> weights) {
        int step = top_;
        assert(steps_[0].current[side] &&
               steps_[top_].viewpoint[side] == network_->viewpoint(side, position.king(side)));
        while (!steps_[step].current[side]) --step;
        if (steps_[step].viewpoint[side] != steps_[top_].viewpoint[side]) [[unlikely]] {
            refresh<Cpu>(position, side);
        } else if (step < top_) {
            while (++step < top_) apply<Cpu>(step, side, Rows<0>{});
            return apply<Cpu>(top_, side, weights);
        }
        Block* const ready = accumulator(top_, side);
        return Kernels<Cpu>::update(ready, ready, Rows<0>{}, Rows<0>{}, network_->blocks(), weights);
    }

    /// Uses the viewpoint at the end of the line, even for steps where the king had crossed over and
    /// has since come back.
    template <class Cpu, std::size_t Weighed>
    VANCURA_HOT std::int32_t apply(int index, Color side, Rows<Weighed> weights) {
        Step& step = steps_[index];
        const Viewpoint viewpoint = steps_[top_].viewpoint[side];
        const auto row = [&](Placement at) { return network_->row(viewpoint.input(at.piece, at.square)); };
        const auto& [removed, added, removed_count, added_count] = step.change;
        Block* const out = accumulator(index, side);
        const Block* const in = accumulator(index - 1, side);
        const int blocks = network_->blocks();
        step.current[side] = step.viewpoint[side] == viewpoint;
        if (removed_count == 1)
            return Kernels<Cpu>::update(out, in, Rows<1>{row(added[0])}, Rows<1>{row(removed[0])}, blocks,
                                        weights);
        const Rows<2> both{row(removed[0]), row(removed[1])};
        if (added_count == 1)
            return Kernels<Cpu>::update(out, in, Rows<1>{row(added[0])}, both, blocks, weights);
        return Kernels<Cpu>::update(out, in, Rows<2>{row(added[0]), row(added[1])}, both, blocks, weights);
    }

    /// The accumulator refresh, for a position that no update can reach.
    template <class Cpu>
    void refresh(const Position& position, Color side) {
        Cpu::run([&] {
            const Viewpoint viewpoint = network_->viewpoint(side, position.king(side));
            cache_.refresh<Cpu>(*network_, viewpoint, position, accumulator(top_, side));
            steps_[top_].viewpoint[side] = viewpoint;
            steps_[top_].current[side] = true;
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
