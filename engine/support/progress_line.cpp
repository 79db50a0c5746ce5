#include "support/progress_line.hpp"

#include <algorithm>

namespace vancura {

bool ProgressLine::is_due() const {
    return Clock::now() - last_shown_ >= std::chrono::milliseconds(in_place_ ? 100 : 30'000);
}

void ProgressLine::show(std::string text) {
    last_shown_ = Clock::now();
    text.resize(std::max(text.size(), shown_length_), ' ');
    stream_ << (in_place_ ? '\r' + text : text + '\n') << std::flush;
    if (in_place_) shown_length_ = text.size();
}

void ProgressLine::keep() {
    if (shown_length_ != 0) stream_ << '\n';
    shown_length_ = 0;
}

void ProgressLine::erase() {
    if (shown_length_ != 0) stream_ << '\r' + std::string(shown_length_, ' ') + '\r' << std::flush;
    shown_length_ = 0;
}

}  // namespace vancura
