#include "game/chess_clock.hpp"

#include <sstream>

namespace vancura {

double ChessClock::remaining(Color side, double now) const {
    const std::size_t back = side == running() ? 2 : 1;
    const double at_last_move =
        readings_.size() < back ? at_start_[side] : readings_[readings_.size() - back];
    return side == running() ? std::max(at_last_move - (stopped_at_.value_or(now) - turn_began_), 0.0)
                             : at_last_move;
}

void ChessClock::resume(const PgnRecord& record) {
    if (parse_time_control(record.tag("TimeControl")) != control_) return;
    const auto recorded = clock_readings(record);
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, recorded.size()); ++back)
        at_start_[back == 1 ? !first_ : first_] = recorded[recorded.size() - back].value_or(control_.base);
}

void ChessClock::press(double now) {
    readings_.push_back(remaining(running(), now) + control_.increment);
    turn_began_ = now;
}

void ChessClock::stop(double now) { stopped_at_ = stopped_at_.value_or(now); }

void ChessClock::take_back(std::size_t plies, double now) {
    // Moves from before the clock was started can be taken back too.
    if (plies > readings_.size() && (plies - readings_.size()) % 2 != 0) first_ = !first_;
    readings_.resize(readings_.size() - std::min(plies, readings_.size()));
    turn_began_ = now;
    stopped_at_.reset();
}

void ChessClock::annotate(PgnRecord& record) const {
    std::ostringstream tag;
    tag << control_.base << '+' << control_.increment;
    record.set_tag("TimeControl", tag.str());
    std::size_t ply = record.moves.size() - readings_.size();
    for (const double reading : readings_) {
        // Before any comment on the outcome, which readers look for at the very end.
        const auto place = std::ranges::find_if(record.notes, [at = ++ply](const PgnNote& note) {
            return note.ply > at || (note.ply == at && note.kind != PgnNote::Kind::Glyph);
        });
        record.notes.insert(place, {ply, PgnNote::Kind::Comment, "[%clk " + clock_face(reading, true) + ']'});
    }
}

}  // namespace vancura
