#include "review/earlier_review.hpp"

#include "game/glyphs.hpp"
#include "review/wording.hpp"
#include "support/text.hpp"

namespace vancura::review {
namespace {

bool is_summary(const PgnNote& note) {
    const std::string_view text = note.text;
    return note.ply == 0 && text.starts_with("White: ") && text.find(". Black: ") != std::string_view::npos &&
           text.find(": accuracy ") != std::string_view::npos &&
           (text.ends_with(").") || text.ends_with("blunder.") || text.ends_with("blunders.") ||
            text.ends_with("no moves."));
}

/// What a review's comment on a move says.
struct Remark {
    Mark mark = Mark::None;
    std::string better_move{};
};

std::optional<Remark> read_remark(std::string_view comment) {
    const auto words = split_words(comment);
    if (words.size() < 2 || words[0] != "[%eval" || !words[1].ends_with(']')) return std::nullopt;
    if (words.size() == 2) return Remark{};
    // It ends "find MOVE and SHARE play MOVE."
    const auto find = std::ranges::find(words, "find");
    if (words.end() - find < 6 || words.end()[-2] != "play" || words.end() - find > 7) return std::nullopt;
    for (const Mark mark : {Mark::Inaccuracy, Mark::Mistake, Mark::Blunder}) {
        if (words[2] == headline(mark)) return Remark{mark, std::string(find[1])};
    }
    return std::nullopt;
}

void remove_from_move(PgnRecord& record, std::size_t ply) {
    const auto comment = std::ranges::find_if(record.notes, [&](const PgnNote& note) {
        return note.ply == ply && note.kind == PgnNote::Kind::Comment;
    });
    const auto remark = comment != record.notes.end() ? read_remark(comment->text) : std::nullopt;
    if (!remark) return;
    record.notes.erase(comment);
    if (remark->mark == Mark::None) return;

    std::string& move = record.moves[ply - 1];
    if (const std::string_view mark = symbol(remark->mark); marks_of(move).quality == mark)
        move.erase(move.find(mark), mark.size());
    const auto is_better_line = [&](const PgnNote& note) {
        const PgnLine& line = note.variation;
        return note.ply == ply && line.notes.empty() && !line.moves.empty() &&
               line.moves.front() == remark->better_move;
    };
    // The review's line came after any of the player's own.
    const auto line = std::find_if(record.notes.rbegin(), record.notes.rend(), is_better_line);
    if (line != record.notes.rend()) record.notes.erase(std::next(line).base());
}

}  // namespace

PgnRecord without_earlier_review(PgnRecord record) {
    if (std::erase_if(record.notes, is_summary) == 0) return record;
    for (std::size_t ply = 1; ply <= record.moves.size(); ++ply) remove_from_move(record, ply);
    return record;
}

}  // namespace vancura::review
