#include "training/training_progress.hpp"

#include <iomanip>
#include <sstream>

#include "support/terminal.hpp"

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

}  // namespace vancura::training
