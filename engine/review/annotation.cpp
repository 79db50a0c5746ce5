#include "review/annotation.hpp"

#include "chess/names.hpp"
#include "game/glyphs.hpp"
#include "game/san.hpp"
#include "review/wording.hpp"

namespace vancura::review {
namespace {

using Kind = PgnNote::Kind;

/// Whether somebody has already said how good the move is. Programs show only one such mark.
bool is_judged(const std::string& move, std::span<const PgnNote> notes) {
    return !marks_of(move).quality.empty() || std::ranges::any_of(notes, [](const PgnNote& note) {
        const auto glyph = note.kind == Kind::Glyph ? numeric_glyph(note.text) : std::nullopt;
        return glyph && glyph->size() == 2 && glyph->back() >= '1' && glyph->back() <= '6';
    });
}

void annotate_move(const MoveReview& move, std::size_t ply, std::string& text, std::vector<PgnNote>& notes) {
    PgnNote comment{ply, Kind::Comment, "[%eval " + evaluation_after(move) + ']'};
    if (move.mark() != Mark::None) {
        comment.text += ' ' + explanation(move);
        if (!is_judged(text, notes))
            text = to_san(move.position, move.move) + std::string(symbol(move.mark())) +
                   std::string(marks_of(text).other);
        notes.push_back({ply, Kind::Variation, {}, {line_in_san(move.position, move.better), {}}});
    }
    // Readers take the first evaluation that they find.
    notes.insert(std::ranges::find_if(notes, [](const PgnNote& note) { return note.kind != Kind::Glyph; }),
                 comment);
}

std::string summaries(const GameReview& review, const Roster& roster) {
    std::string text;
    for (const Color side : all<Color>) {
        if (side == Black) text += ' ';
        text += name(side) + ": " + summary(review.performance(side)) + '.';
        if (const Performance* total = roster.find(player_name(review.record, side)))
            text += " In " + std::to_string(total->games) + " games so far: " + summary(*total) + '.';
    }
    return text;
}

}  // namespace

PgnRecord annotated(const GameReview& review, const Roster& roster) {
    PgnRecord record = review.record;
    if (review.moves.empty()) return record;
    if (record.tag("Annotator").empty()) record.set_tag("Annotator", "Vancura " VANCURA_VERSION);
    std::vector<std::vector<PgnNote>> by_ply(review.moves.size() + 1);
    for (PgnNote& note : std::exchange(record.notes, {}))
        by_ply[std::min(note.ply, review.moves.size())].push_back(std::move(note));

    by_ply[0].push_back({0, Kind::Comment, summaries(review, roster)});
    for (std::size_t ply = 1; ply < by_ply.size(); ++ply)
        annotate_move(review.moves[ply - 1], ply, record.moves[ply - 1], by_ply[ply]);
    for (auto& notes : by_ply) std::ranges::move(notes, std::back_inserter(record.notes));
    return record;
}

}  // namespace vancura::review
