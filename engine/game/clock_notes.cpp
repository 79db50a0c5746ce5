#include "game/clock_notes.hpp"

#include <cmath>

#include "support/text.hpp"

namespace vancura {
namespace {

/// `h:mm:ss`, less any tenths.
std::optional<double> parse_clock_face(std::string_view text) {
    double seconds = 0;
    for (int field = 0; field < 3; ++field) {
        const std::string_view digits = leading(text, is_digit);
        const auto number = parse_integer<std::uint16_t>(digits);
        text.remove_prefix(digits.size());
        if (!number || (field < 2 && !text.starts_with(':'))) return std::nullopt;
        text.remove_prefix(field < 2);
        seconds = 60 * seconds + *number;
    }
    return seconds;
}

}  // namespace

std::optional<TimeControl> parse_time_control(std::string_view text) {
    const std::size_t plus = text.find('+');
    const auto base = parse_integer<std::uint16_t>(trim(text.substr(0, plus)));
    const auto increment =
        parse_integer<std::uint16_t>(plus == std::string_view::npos ? "0" : trim(text.substr(plus + 1)));
    if (!base || !increment) return std::nullopt;
    return TimeControl{static_cast<double>(*base), static_cast<double>(*increment)};
}

std::vector<std::optional<double>> clock_readings(const PgnRecord& record) {
    constexpr std::string_view command = "[%clk";
    std::vector<std::optional<double>> readings(record.moves.size());
    for (const PgnNote& note : record.notes) {
        const std::size_t at = note.text.find(command);
        if (at == std::string::npos || note.ply == 0 || note.ply > readings.size()) continue;
        readings[note.ply - 1] =
            parse_clock_face(trim(std::string_view(note.text).substr(at + command.size())));
    }
    return readings;
}

std::string clock_face(double seconds, bool with_hours) {
    const auto whole = static_cast<std::int64_t>(std::max(seconds, 0.0));
    const auto two_digits = [](std::int64_t number) {
        return (number < 10 ? ":0" : ":") + std::to_string(number);
    };
    if (whole < 3600 && !with_hours) return std::to_string(whole / 60) + two_digits(whole % 60);
    return std::to_string(whole / 3600) + two_digits(whole / 60 % 60) + two_digits(whole % 60);
}

}  // namespace vancura
