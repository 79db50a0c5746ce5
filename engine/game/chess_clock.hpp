#pragma once

#include <vector>

#include "game/clock_notes.hpp"

namespace vancura {

/// Both players' times, with the increment added after each move. It is told the time, in seconds since any
/// moment.
class ChessClock {
public:
    ChessClock(TimeControl control, Color to_move, double now)
        : control_(control), at_start_{{control.base, control.base}}, first_(to_move), turn_began_(now) {}

    const TimeControl& control() const { return control_; }
    double remaining(Color side, double now) const;
    bool has_fallen(double now) const { return remaining(running(), now) <= 0; }

    /// Starts from the times at the end of a record, if that was played at the same control.
    void resume(const PgnRecord& record);
    /// The running side has moved.
    void press(double now);
    /// The game is over.
    void stop(double now);
    /// Returns to the start of an earlier turn, and runs again.
    void take_back(std::size_t plies, double now);

    /// Gives the record its time control, and a reading after each of its last moves that the clock saw.
    void annotate(PgnRecord& record) const;

private:
    Color running() const { return readings_.size() % 2 == 0 ? first_ : !first_; }

    TimeControl control_;
    EnumTable<Color, double> at_start_;
    Color first_;
    std::vector<double> readings_;  ///< the mover's, after each move
    double turn_began_;
    std::optional<double> stopped_at_;
};

}  // namespace vancura
