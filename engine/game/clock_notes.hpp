#pragma once

#include "game/pgn_record.hpp"

// What a record says of the clocks. Times are in seconds.

namespace vancura {

struct TimeControl {
    double base = 0;
    double increment = 0;

    bool operator==(const TimeControl&) const = default;
};

/// A `TimeControl` tag of one period, such as `600+5` or `300`.
std::optional<TimeControl> parse_time_control(std::string_view text);

/// The mover's clock after each move of the main line, where a comment such as `[%clk 0:09:57]` gives it.
std::vector<std::optional<double>> clock_readings(const PgnRecord& record);

/// `9:57`, or `1:09:57` from an hour up or if `with_hours`.
std::string clock_face(double seconds, bool with_hours = false);

}  // namespace vancura
