#include "perft/cli/console.hpp"

#include <iomanip>
#include <sstream>
#include <string>

namespace vancura::perft {

void Console::print(std::string_view text) {
    bar_.erase();
    results_ << text << std::flush;
}

void Console::remark(std::string_view line) {
    bar_.erase();
    // In one piece, because parallel jobs share the stream.
    remarks_ << std::string(line) + '\n' << std::flush;
}

void Console::report_time(std::optional<Count> leaves) {
    const double seconds = bar_.seconds();
    std::ostringstream line;
    line << std::fixed << std::setprecision(3) << seconds << " s";
    if (leaves && seconds > 0) {
        line << ", " << std::setprecision(1) << static_cast<double>(*leaves) / seconds / 1e6
             << " million leaves a second";
    }
    remark(line.str());
}

void Console::show_progress(double share) {
    constexpr std::size_t width = 40;
    if (!shows_progress_ || !bar_.is_due()) return;
    const auto filled = static_cast<std::size_t>(share * width);
    std::ostringstream bar;
    bar << '[' << std::string(filled, '#') << std::string(width - filled, '.') << ']' << std::setw(4)
        << static_cast<int>(share * 100) << "%  " << static_cast<std::int64_t>(bar_.seconds()) << " s";
    bar_.show(bar.str());
}

}  // namespace vancura::perft
