#pragma once

#include <mutex>
#include <optional>

#include "training/backpropagation.hpp"
#include "training/optimiser.hpp"
#include "training/window.hpp"

namespace vancura::training {

struct Recipe {
    Labelling labelling{};
    int epochs = 1;  ///< how often a sample is trained on, on average
    int held_out_percent = 0;
    double weight_decay = 0;
    float loss_power = 2;
    /// These follow the network's experience unless they are given.
    std::optional<int> batch_size{};
    std::optional<double> rate{};
    std::optional<double> smoothing{};
};

/// Trains on games as they come, on the threads that bring them. A thread works out a whole batch's
/// gradient from its own copy of the weights, so threads meet only to apply one.
///
/// The weights under training soon forget: they are only as good as their last games. What is kept is their
/// average over the network's whole experience (Polyak averaging), in which every game has its share.
class Learner {
public:
    /// One thread's scratch space.
    class Desk {
    public:
        explicit Desk(const nnue::Shape& shape) : model_(shape), gradient_(shape), pass_(shape.width) {}

    private:
        friend Learner;
        Model model_;
        Model gradient_;
        Backpropagation pass_;
        std::vector<Sample> batch_;
    };

    struct Losses {
        std::optional<double> training;
        std::optional<double> validation;
    };

    Learner(Model start, std::uint64_t experience, Window window, const Recipe& recipe);

    /// Puts a game that the network has learnt from before back into the window.
    void recall(const GameRecord& game);
    /// Puts a new game into the window, and takes the steps that have fallen due.
    void learn(const GameRecord& game, Desk& desk);

    /// The network to keep.
    nnue::Weights weights() const { return quantised(lifelong_); }
    /// The network to play with. Its labels pass on at once what was just learnt, where the kept one's would
    /// hold the training to its old errors.
    nnue::Weights recent_weights() const { return quantised(recent_); }
    /// Recent means.
    Losses losses() const;

private:
    /// A mean that forgets all but the last million samples or so.
    struct RecentMean {
        double sum = 0;
        double count = 0;

        void add(double more, std::size_t samples);
        std::optional<double> value() const { return count > 0 ? std::optional(sum / count) : std::nullopt; }
    };

    bool is_held_out(const GameRecord& game) const;
    bool take_batch(Desk& desk);
    void apply(Desk& desk, double loss);
    nnue::Weights quantised(const Model& average) const;

    Recipe recipe_;
    mutable std::mutex mutex_;
    TrainingState state_;
    Model recent_;
    Model lifelong_;
    Window window_;
    std::uint64_t experience_;
    std::uint64_t averaged_experience_;  ///< when the averages last moved
    std::uint64_t samples_due_ = 0;
    RecentMean training_loss_;
    RecentMean validation_loss_;
};

}  // namespace vancura::training
