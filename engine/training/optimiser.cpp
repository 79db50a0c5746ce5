#include "training/optimiser.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "chess/geometry.hpp"
#include "support/cpu.hpp"

namespace vancura::training {

namespace {

using nnue::features;

/// One step of AdamW, a slice of weights at a time.
class Adam {
public:
    explicit Adam(const Step& step)
        : kept_(static_cast<float>(1 - step.rate * step.weight_decay)),
          per_sample_(1 / static_cast<float>(step.samples)) {
        const auto warmed = [&](float memory) {
            return 1 - std::pow(memory, static_cast<double>(step.number));
        };
        rate_ = static_cast<float>(step.rate * std::sqrt(warmed(square_memory)) / warmed(mean_memory));
    }

    /// Takes a summed gradient into the averages, and returns how far to move the weights.
    VANCURA_HOT Slice advance(const Slice& gradient, Slice& mean, Slice& square) const {
        // Keeps the averages of an unused weight from decaying into denormal numbers, which are slow.
        constexpr float tiny = 1e-15F;
        Slice change;
        for (std::size_t i = 0; i < change.size(); ++i) {
            const float slope = gradient[i] * per_sample_ + tiny;
            mean[i] = mean_memory * mean[i] + (1 - mean_memory) * slope;
            square[i] = square_memory * square[i] + (1 - square_memory) * slope * slope;
            change[i] = -rate_ * mean[i] / (std::sqrt(square[i]) + 1e-8F);
        }
        return change;
    }

    VANCURA_HOT void move(Slice& weights, const Slice& change, float limit) const {
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const float moved = weights[i] * kept_ + change[i];
            weights[i] = std::min(std::max(moved, -limit), limit);
        }
    }

private:
    static constexpr float mean_memory = 0.9F;
    static constexpr float square_memory = 0.999F;

    float rate_;
    float kept_;
    float per_sample_;
};

VANCURA_HOT void add_to(Slice& sum, const Slice& part) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += part[i];
}

VANCURA_HOT void update_share(TrainingState& state, std::span<Model> gradients, const Step& step, int share) {
    const Adam adam(step);
    // Moves the weights by their own gradient and by `shared`.
    const auto update = [&](std::size_t at, const Slice& shared = {},
                            float limit = Model::weight_limit) VANCURA_HOT_LAMBDA {
        Slice sum{};
        for (Model& gradient : gradients) add_to(sum, std::exchange(gradient.data()[at], {}));
        Slice change = adam.advance(sum, state.mean.data()[at], state.square.data()[at]);
        add_to(change, shared);
        adam.move(state.model.data()[at], change, limit);
    };
    const float piece_limit = state.model.piece_weight_limit();
    const std::size_t inputs = state.model.bias_input();
    const std::size_t slices = state.model.learning_slices(step.only_threats);
    const auto share_start = [&](std::size_t index) { return slices * features * index / gradients.size(); };
    for (std::size_t column = share_start(share); column < share_start(share + 1); ++column) {
        const std::size_t first = column / features * (inputs + 1) + column % features;
        Slice shared{};
        if (!state.shared_mean.empty()) {
            for (std::size_t at = first; at < first + inputs; at += features) {
                for (const Model& gradient : gradients) add_to(shared, gradient.data()[at]);
            }
            shared = adam.advance(shared, state.shared_mean[column], state.shared_square[column]);
        }
        for (std::size_t at = first; at < first + inputs; at += features) update(at, shared, piece_limit);
    }
    if (share != 0) return;
    for (std::size_t slice = 0; slice < slices; ++slice) update(slice * (inputs + 1) + inputs);
    const auto place_of = [&](const Slice* slice) -> std::size_t {
        return slice - state.model.data().data();
    };
    for (std::size_t half = 0; half < 2 * nnue::output_buckets; ++half) {
        const std::size_t first = place_of(state.model.output(0) + half * state.model.slices());
        for (std::size_t at = first; at < first + slices; ++at) update(at);
    }
    // The threat weights, and after them the output biases.
    for (std::size_t at = place_of(state.model.threat(0)); at < state.model.data().size(); ++at) update(at);
}

void exchange_share(Slice& here, Slice& there, float share) {
    for (std::size_t i = 0; i < here.size(); ++i) {
        const float flow = (there[i] - here[i]) * share;
        here[i] += flow;
        there[i] -= flow;
    }
}

/// The squares that a bucket's own king can be seen on.
Bitboard king_squares(const nnue::Shape& shape, int bucket) {
    Bitboard squares;
    for (int i = 0; i < std::ssize(shape.king_buckets); ++i) {
        if (shape.king_buckets[i] == bucket) squares |= make_square(i % 4, i / 4);
    }
    return squares;
}

void smooth_squares(Slice* rows, PieceType type, Bitboard squares, float share) {
    for (const Square square : squares) {
        // A bishop's neighbours are those of its own colour.
        for (const Direction axis : type == Bishop ? bishop_axes : rook_axes) {
            const Square next = neighbour(square, axis);
            if (next != Square::None && squares.contains(next))
                exchange_share(rows[to_int(square)], rows[to_int(next)], share / 4);
        }
    }
}

}  // namespace

TrainingState::TrainingState(Model start)
    : model(std::move(start)),
      mean(model.shape()),
      square(model.shape()),
      shared_mean(model.shape().king_bucket_count() > 1 ? model.slices() * features : 0),
      shared_square(shared_mean) {}

void apply_adamw(TrainingState& state, std::span<Model> gradients, const Step& step, int share) {
    with_cpu(best_cpu_level(),
             [&]<class Cpu>(Cpu) { Cpu::run([&] { update_share(state, gradients, step, share); }); });
}

void smooth(Model& model, int slice, float share) {
    const int buckets = model.shape().king_bucket_count();
    for (int bucket = 0; bucket < buckets; ++bucket) {
        Slice* const rows = model.hidden(slice) + bucket * features;
        for (const Piece piece : all<Piece>) {
            Bitboard squares = type_of(piece) == Pawn ? ~back_ranks : all_squares;
            if (piece == Piece::WhiteKing) squares = king_squares(model.shape(), bucket);
            smooth_squares(rows + to_int(piece) * count_of<Square>, type_of(piece), squares, share);
        }
        for (int feature = 0; bucket + 1 < buckets && feature < features; ++feature)
            exchange_share(rows[feature], rows[feature + features], share / 2);
    }
}

double scheduled_rate(double peak, double progress) {
    const double warm_up = std::min(0.05 + progress / 0.02, 1.0);
    return peak * warm_up * std::lerp(0.002, 1.0, (1 + std::cos(std::numbers::pi * progress)) / 2);
}

}  // namespace vancura::training
