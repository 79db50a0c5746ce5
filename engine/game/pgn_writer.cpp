#include "game/pgn_writer.hpp"

#include "game/glyphs.hpp"
#include "game/san.hpp"
#include "game/scoresheet.hpp"
#include "game/typography.hpp"

namespace vancura {
namespace {

std::string tag_line(const PgnTag& tag) {
    if (tag.name.empty() || tag.name != printable(tag.name) ||
        tag.name.find_first_of(" \"[]%") != std::string::npos)
        return "";
    std::string line = '[' + as_utf8(tag.name) + " \"";
    for (const char c : printable(as_utf8(tag.value))) {
        if (c == '"' || c == '\\') line += '\\';
        line += c;
    }
    return line + "\"]\n";
}

/// The seven tags that every game has, in their fixed order, and then the rest in ASCII order.
std::string tag_section(std::vector<PgnTag> tags, std::string_view result) {
    std::vector<PgnTag> roster{{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"},         {"Round", "?"},
                               {"White", "?"}, {"Black", "?"}, {"Result", std::string(result)}};
    std::string text;
    for (PgnTag& required : roster) {
        const auto given = std::ranges::find_if(
            tags, [&](const PgnTag& tag) { return equal_ignoring_case(tag.name, required.name); });
        if (given != tags.end()) {
            required.value = given->value;
            tags.erase(given);
        }
        text += tag_line(required);
    }
    std::ranges::stable_sort(tags, {}, &PgnTag::name);
    for (const PgnTag& tag : tags) text += tag_line(tag);
    return text;
}

/// Where a line stands. After an illegal move or a pass, only the count of half-moves is known.
struct LineCursor {
    std::optional<Position> position;
    std::int64_t ply;
};

class MovetextWriter {
public:
    void write(const PgnLine& line, LineCursor now) {
        LineCursor before = now;
        auto note = line.notes.begin();
        needs_number_ = true;
        for (std::size_t played = 0; played <= line.moves.size(); ++played) {
            for (; note != line.notes.end() && note->ply <= played; ++note) write(*note, before);
            before = now;
            if (played < line.moves.size()) write_move(line.moves[played], now);
        }
    }

    /// Only a comment makes a line longer than the export format likes, since it is never broken.
    std::string finish(std::string_view result) && {
        constexpr std::size_t longest_line = 79;
        words_.emplace_back(result);
        std::string text;
        for (const std::string& word : words_) {
            const std::size_t column = text.size() - (text.rfind('\n') + 1);
            if (column > 0) text += column + 1 + word.size() <= longest_line ? ' ' : '\n';
            text += word;
        }
        return text;
    }

private:
    void write(const PgnNote& note, const LineCursor& before_its_move) {
        switch (note.kind) {
            case PgnNote::Kind::Glyph: return write_glyph(note.text);
            case PgnNote::Kind::Comment: return write_comment(note.text);
            default: return write_variation(note.variation, before_its_move);
        }
    }

    void write_move(const std::string& text, LineCursor& cursor) {
        const bool whites = cursor.ply % 2 == 0;
        std::string word =
            whites || needs_number_ ? std::to_string(cursor.ply / 2 + 1) + (whites ? ". " : "... ") : "";
        needs_number_ = false;
        ++cursor.ply;
        const auto before = std::exchange(cursor.position, std::nullopt);
        const auto move = before ? parse_san(*before, text) : Error{};
        if (!before || !move) return words_.push_back(word + printable(text));

        cursor.position = before->after(*move);
        const auto [quality, other] = marks_of(text);
        const bool is_suffix = quality.size() <= 2;
        words_.push_back(word + to_san(*before, *move) + std::string(is_suffix ? quality : ""));
        if (!is_suffix) write_comment(quality);
        if (!other.empty()) write_glyph(other);
    }

    void write_glyph(std::string_view symbol) {
        if (auto glyph = numeric_glyph(symbol)) return words_.push_back(*std::move(glyph));
        write_comment(symbol);
    }

    /// Text that could end a comment in braces goes after semicolons, where only the end of a line does.
    void write_comment(std::string_view comment) {
        const std::string text = as_utf8(comment);
        const bool in_braces =
            text.find('}') == std::string::npos && text.find("\n[Event ") == std::string::npos;
        std::string word = in_braces ? "{" : "; ";
        for (const char c : text) {
            word += c == '\n' || c == '\t' ? std::string{c} : printable({&c, 1});
            if (c == '\n' && !in_braces) word += "; ";
        }
        words_.push_back(word + (in_braces ? '}' : '\n'));
        needs_number_ = true;
    }

    void write_variation(const PgnLine& variation, const LineCursor& start) {
        const std::size_t first = words_.size();
        const bool needed_number = needs_number_;
        write(variation, start);
        needs_number_ = needed_number || words_.size() > first;
        if (words_.size() == first) return;
        words_[first].insert(0, 1, '(');
        words_.back() += ')';
    }

    std::vector<std::string> words_;
    bool needs_number_ = true;
};

}  // namespace

Result<std::string> to_pgn(const PgnRecord& record) {
    const auto positions = positions_of(record);
    if (!positions) return positions.error();
    if (record.omission) return *record.omission;

    const Position& start = positions->front();
    MovetextWriter movetext;
    movetext.write(
        record, {start, 2 * (std::int64_t{start.fullmove_number()} - 1) + (start.side_to_move() == Black)});
    std::string_view result = record.result.empty() ? recorded_result(record.tag("Result")) : record.result;
    if (result.empty()) result = "*";
    return tag_section(record.tags, result) + '\n' + std::move(movetext).finish(result) + "\n\n";
}

std::string to_pgn(const Game& game, const std::vector<PgnTag>& tags) {
    PgnRecord origin;
    for (const PgnTag& tag : tags) origin.set_tag(tag.name, tag.value);
    for (const std::string_view own : {"Result", "SetUp", "FEN", "Variant", "Termination", "PlyCount"})
        origin.erase_tag(own);
    return *to_pgn(record_of(game, std::move(origin)));
}

}  // namespace vancura
