#include "training/training_progress.hpp"

#include <iomanip>
#include <sstream>

#include "support/interruption.hpp"
#include "support/terminal.hpp"
#include "training/growth.hpp"

namespace vancura::training {

std::string loss_text(double loss) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(6) << loss;
    return text.str();
}

TrainingProgress::TrainingProgress(std::ostream& log) : ProgressLine(log, is_terminal(Stream::Error)) {}

void TrainingProgress::show(const std::string& status, std::uint64_t positions_done,
                            std::uint64_t positions_left) {
    const double rate = static_cast<double>(positions_done) / std::max(seconds(), 1e-6);
    std::ostringstream line;
    line << status << ", " << static_cast<std::uint64_t>(rate) << " positions/s";
    if (positions_left != 0 && rate > 0) {
        const auto left = static_cast<std::uint64_t>(static_cast<double>(positions_left) / rate);
        line << ", " << left / 3600 << ':' << std::setfill('0') << std::setw(2) << left / 60 % 60 << ':'
             << std::setw(2) << left % 60 << " left";
    }
    ProgressLine::show(line.str());
}

Result<> train_in_view(TrainingState& state, const Dataset& data, const Schedule& schedule, std::ostream& log,
                       const std::function<Result<>()>& after_epoch) {
    const std::size_t size = data.training.size();
    const auto epochs_before = static_cast<int>(state.steps / schedule.steps_per_epoch(size));
    if (epochs_before > 0) log << "resuming after epoch " << epochs_before << '\n';
    TrainingProgress progress(log);
    for (int epoch = epochs_before + 1; epoch <= schedule.epochs; ++epoch) {
        const std::string title =
            "epoch " + std::to_string(epoch) + '/' + std::to_string(schedule.epochs) + ", loss ";
        const auto show = [&](std::size_t done, const std::string& losses) {
            progress.show(title + losses, (epoch - epochs_before - 1) * size + done,
                          (schedule.epochs - epoch + 1) * size - done);
        };
        const auto loss = train_epoch(state, data.training, schedule, [&](std::size_t done, double so_far) {
            if (progress.is_due()) show(done, loss_text(so_far));
            return !was_interrupted();
        });
        if (!loss) return loss.error();
        if (was_interrupted()) break;
        std::string losses = loss_text(*loss);
        if (!data.validation.empty())
            losses +=
                ", validation " + loss_text(mean_loss(state.model, data.validation, schedule.loss_power));
        show(size, losses);
        progress.keep();
        if (auto usable = usable_network(state.model.quantise()); !usable) return usable.error();
        if (auto done = after_epoch(); !done) return done;
    }
    progress.keep();
    return {};
}

}  // namespace vancura::training
