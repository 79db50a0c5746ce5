#include "game/arbiter.hpp"

#include <utility>

#include "chess/movegen.hpp"
#include "chess/names.hpp"
#include "game/flag_fall.hpp"
#include "game/san.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

std::string_view verdict_word(const std::optional<Outcome>& outcome) {
    if (!outcome) return "ongoing";
    switch (outcome->ending()) {
        case Ending::Checkmate: return "checkmate";
        case Ending::Stalemate: return "stalemate";
        case Ending::FivefoldRepetition: return "fivefold";
        case Ending::SeventyFiveMoves: return "seventy-five";
        default: return "dead";
    }
}

/// The first ply from which a game that ends in a dead position is proven dead.
std::size_t first_dead_ply(const std::vector<Position>& positions) {
    std::size_t alive_before = 0;
    std::size_t dead = positions.size() - 1;
    while (alive_before < dead) {
        const std::size_t middle = (alive_before + dead) / 2;
        if (is_dead(positions[middle])) {
            dead = middle;
        } else {
            alive_before = middle + 1;
        }
    }
    return dead;
}

/// The examination of one record. What follows a dead position is dead too, so the moves are replayed
/// without costly proofs, and only the last position needs one.
class Hearing {
public:
    Hearing(const PgnRecord& record, const Position& start)
        : record_(record), game_(start, {.positions = 0}), played_(play_moves(record, game_)) {
        for (const Color side : all<Color>) cannot_mate_[side] = cannot_mate(game_.position(), side);
        outcome_ = game_.outcome();
        last_ply_ = game_.moves().size();
        if (cannot_mate_[White] && cannot_mate_[Black]) {
            last_ply_ = first_dead_ply(game_.positions());
            if (!legal_moves(last_position()).empty()) outcome_ = Outcome{Ending::DeadPosition};
        }
    }

    Verdict verdict() && {
        if (!played_ && !outcome_) return Verdict::invalid(played_.error());
        if (record_.fault) return Verdict::invalid(*record_.fault);
        verdict_.word = verdict_word(outcome_);
        state_the_position();
        check_for_later_moves();
        check_the_result();
        return std::move(verdict_);
    }

private:
    const Position& last_position() const { return game_.positions()[last_ply_]; }

    void note(const std::string& remark) { verdict_.reason += "; " + remark; }
    void object(const std::string& fault) {
        note(fault);
        verdict_.in_order = false;
    }

    void state_the_position() {
        const Position& position = last_position();
        verdict_.reason = outcome_ ? describe(*outcome_) : name(position.side_to_move()) + " to move";
        if (last_ply_ > 0) {
            const Position& before = game_.positions()[last_ply_ - 1];
            verdict_.reason +=
                " after " + move_number(before) + ' ' + to_san(before, game_.moves()[last_ply_ - 1]);
        }
        if (outcome_) return;
        if (position.in_check()) note(name(position.side_to_move()) + " is in check");
        for (const Color side : all<Color>) {
            if (cannot_mate_[side]) note(name(side) + " cannot mate");
        }
        for (const auto& [ground, announced] : game_.draw_claims()) {
            note("a draw can be claimed by " + name(ground) +
                 (announced ? " with " + to_san(position, announced) : ""));
        }
    }

    /// Where the only legal moves lead to a draw, everybody plays them out, and nothing is decided by it.
    bool later_moves_were_forced() const {
        if (outcome_->ending() != Ending::DeadPosition) return false;
        Position position = last_position();
        for (std::size_t ply = last_ply_; ply < record_.moves.size(); ++ply) {
            const auto move = parse_san(position, record_.moves[ply]);
            if (!move || legal_moves(position).size() != 1) return false;
            position = position.after(*move);
        }
        return true;
    }

    void check_for_later_moves() {
        if (last_ply_ == record_.moves.size()) return;
        const std::string next = move_number(last_position()) + ' ' + printable(record_.moves[last_ply_]);
        if (later_moves_were_forced()) return note("forced moves were played out from " + next);
        object("play went on after the end with " + next);
    }

    void check_the_result() {
        const std::string tagged(recorded_result(record_.tag("Result")));
        const std::string closing = record_.result == "*" ? "" : record_.result;
        const std::string recorded = closing.empty() ? tagged : closing;
        if (recorded.empty() || recorded == "*") return;
        if (!tagged.empty() && tagged != "*" && tagged != recorded)
            object("the Result tag " + tagged + " is contradicted by " + recorded + " after the moves");

        if (outcome_) {
            if (recorded != result_text(outcome_))
                object("the recorded result " + recorded + " is contradicted by the board");
            return;
        }
        note("recorded as " + recorded);
        if (recorded == double_forfeit) return;
        const bool on_time = tells_of_flag_fall(record_);
        if (recorded == "1/2-1/2") {
            if (on_time && can_mate(White) && can_mate(Black))
                object("that is contradicted, since a side lost on time against one that can mate");
        } else if (const Color winner = recorded == "1-0" ? White : Black; cannot_mate_[winner]) {
            if (on_time)
                return object("that is contradicted, since a side that cannot mate does not win on time");
            note("only a resignation can give that result");
        }
    }

    bool can_mate(Color side) const { return winnability(game_.position(), side) == Winnability::CanMate; }

    const PgnRecord& record_;
    Game game_;
    Result<> played_;
    EnumTable<Color, bool> cannot_mate_{};
    std::optional<Outcome> outcome_;
    std::size_t last_ply_ = 0;  ///< where the game ended, or stands
    Verdict verdict_;
};

}  // namespace

Verdict judge_position(const Position& position) { return Hearing({}, position).verdict(); }

Verdict judge_game(const PgnRecord& record) {
    const auto start = starting_position(record);
    return start ? Hearing(record, *start).verdict() : Verdict::invalid(start.error());
}

}  // namespace vancura
