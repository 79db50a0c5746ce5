#include "uci/output.hpp"

#include <sstream>

#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::uci {

void Output::write(std::string_view lines) {
    const std::lock_guard lock(mutex_);
    has_failed_ = !(stream_ << std::string(lines) + '\n' << std::flush);
    log(">> ", lines);
}

Result<> Output::set_log(const std::filesystem::path& path) {
    auto file = path.empty() ? std::ofstream() : open_for_appending(path);
    if (!file) return file.error();
    const std::lock_guard lock(mutex_);
    log_ = *std::move(file);
    return {};
}

void Output::log_input(std::string_view line) {
    const std::lock_guard lock(mutex_);
    log("<< ", line);
}

void Output::log(std::string_view direction, std::string_view lines) {
    if (!log_.is_open()) return;
    std::istringstream text{std::string(lines)};
    for (std::string line; std::getline(text, line);) log_ << direction << printable(line) << '\n';
    log_.flush();
}

}  // namespace vancura::uci
