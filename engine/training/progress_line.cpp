#include "training/progress_line.hpp"

#include <iomanip>
#include <sstream>

#include "support/terminal.hpp"

namespace vancura::training {

std::string loss_text(double loss) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(6) << loss;
    return text.str();
}

ProgressLine::ProgressLine(std::ostream& log) : log_(log), in_place_(is_terminal(Stream::Error)) {}

bool ProgressLine::is_due() const {
    return Clock::now() - last_shown_ > std::chrono::seconds(in_place_ ? 1 : 30);
}

void ProgressLine::show(const std::string& status, std::uint64_t positions_done,
                        std::uint64_t positions_left) {
    last_shown_ = Clock::now();
    const double seconds = std::chrono::duration<double>(last_shown_ - start_).count();
    const double rate = static_cast<double>(positions_done) / std::max(seconds, 1e-6);
    std::ostringstream line;
    line << status << ", " << static_cast<std::uint64_t>(rate) << " positions/s";
    if (positions_left != 0 && rate > 0) {
        const auto left = static_cast<std::uint64_t>(static_cast<double>(positions_left) / rate);
        line << ", " << left / 3600 << ':' << std::setfill('0') << std::setw(2) << left / 60 % 60 << ':'
             << std::setw(2) << left % 60 << " left";
    }
    std::string text = line.str();
    text.resize(std::max(text.size(), shown_length_), ' ');
    log_ << (in_place_ ? '\r' + text : text + '\n') << std::flush;
    if (in_place_) shown_length_ = text.size();
}

void ProgressLine::keep() {
    if (shown_length_ != 0) log_ << '\n';
    shown_length_ = 0;
}

}  // namespace vancura::training
