#include "game/pgn_reader.hpp"

#include "game/pgn_tokens.hpp"
#include "game/san.hpp"
#include "game/typography.hpp"
#include "support/text_reader.hpp"

namespace vancura {

void PgnReader::read(const Line& line) {
    line_ = line.number;
    std::string_view text = trim(line.text);
    const auto line_end = static_cast<std::size_t>(text.data() - line.text.data()) + text.size();
    const auto place = [&] { return TextPlace{line_, line_end - text.size()}; };
    if (text.starts_with('%') && !is_in_comment()) {
        keep(PgnNote::Kind::Comment, text);
        return extend(place(), {line_, line_end});
    }

    // The next game's tags end a comment that nobody closed.
    if (std::string_view rest = text; is_in_comment()) {
        const auto tag = take_tag(rest);
        if (tag && (after_blank_line_ || tag->name == "Event")) finish();
    }
    const bool blank = text.empty();
    if (line.too_long) {
        if (text.starts_with('[') && game_.in_movetext) finish();
        fail(line_, line_too_long().message);
        game_.in_movetext |= !text.starts_with('[');
        text = {};
    }
    for (; !text.empty(); text = trim(text)) {
        const TextPlace begin = place();
        text = is_in_comment() ? read_comment(text) : read_word(text);
        extend(begin, place());
        after_blank_line_ = false;
    }
    after_blank_line_ = blank;
    if (is_in_comment() && has_room(1)) game_.comment += '\n';
    if (!is_in_comment() && !game_.record.result.empty()) finish();
}

void PgnReader::finish() {
    if (is_in_comment()) fail(game_.comment_line, "the comment is never closed");
    if (game_.nesting > 0) fail(game_.variation_line, "the variation is never closed");
    if (PgnRecord& record = game_.record; ends_in_double_forfeit()) {
        record.result = double_forfeit;
        record.moves.pop_back();
        for (PgnNote& note : record.notes) note.ply = std::min(note.ply, record.moves.size());
    }
    PgnRecord record = std::exchange(game_, {}).record;
    if (record.line != 0) receiver_(std::move(record));
}

/// A last `0-0` is castling unless the `Result` tag says otherwise, or it can be no move: it is illegal, and
/// stands alone or where a move number is due.
bool PgnReader::ends_in_double_forfeit() const {
    const PgnRecord& record = game_.record;
    if (!record.result.empty() || record.fault || record.moves.empty() ||
        record.moves.back() != double_forfeit || game_.numbered_ply == record.moves.size() - 1)
        return false;
    if (const auto tagged = recorded_result(record.tag("Result")); !tagged.empty() && tagged != "*")
        return tagged == double_forfeit;
    const auto before = positions_of(record, record.moves.size() - 1);
    if (!before || parse_san(before->back(), record.moves.back())) return false;
    return before->back() == Position::start() ||
           (game_.numbered_ply && before->back().side_to_move() == White);
}

std::string_view PgnReader::read_comment(std::string_view text) {
    const std::string_view part = text.substr(0, text.find('}'));
    if (has_room(part.size())) game_.comment += part;
    if (part.size() == text.size()) return {};
    game_.comment_line = 0;
    const std::string comment = std::exchange(game_.comment, {});
    game_.note_bytes -= comment.size();
    keep(PgnNote::Kind::Comment, trim(comment));
    return text.substr(part.size() + 1);
}

std::string_view PgnReader::read_tag(std::string_view text) {
    const std::string_view whole = text;
    auto tag = take_tag(text);
    if (!tag && game_.in_movetext && !after_blank_line_ && !whole.starts_with("[Event")) {
        fail(line_, "a '[' stands among the moves");
        return {};
    }
    const bool repeated = tag && !game_.record.tag(tag->name).empty();
    if (game_.in_movetext || (repeated && (after_blank_line_ || tag->name == "Event"))) finish();
    open_game();
    if (!tag) {
        fail(line_, quote(whole) + " is not a tag such as [Event \"name\"]" +
                        (whole.find("”") == std::string_view::npos ? "" : ", with straight quotes"));
        return {};
    }
    if (tag->name.size() + tag->value.size() > max_tag_length) {
        fail(line_, "the tag is longer than " + std::to_string(max_tag_length) + " bytes");
    } else if (game_.record.tags.size() == max_tags) {
        fail(line_, "the game has more than " + std::to_string(max_tags) + " tags");
    } else {
        game_.record.tags.push_back(std::move(*tag));
    }
    return text;
}

std::string_view PgnReader::read_word(std::string_view text) {
    // Comments on the line of the result still belong to its game.
    if (!game_.record.result.empty() && text.front() != '{' && text.front() != ';') finish();
    switch (text.front()) {
        case ';': keep(PgnNote::Kind::Comment, trim(text.substr(1))); return {};
        case '[': return read_tag(text);
        case '{': game_.comment_line = line_; return text.substr(1);
        case '(':
        case ')':
        case '}': read_bracket(text.front()); return text.substr(1);
        default: break;
    }
    const std::string_view word = leading_word(text);
    const std::string plain = with_plain_symbols(word);
    for (std::string_view rest = trim(plain); !rest.empty();) {
        const std::string_view part = first_of_run(leading_word(rest));
        read_movetext(part);
        rest = trim(rest.substr(part.size()));
    }
    return text.substr(word.size());
}

void PgnReader::read_bracket(char bracket) {
    open_game();
    game_.in_movetext = true;
    if (bracket == '(') {
        if (game_.nesting == 0) game_.variation_line = line_;
        if (++game_.nesting > max_nesting)
            fail(line_, "variations are nested more than " + std::to_string(max_nesting) + " deep");
        if (has_room(sizeof(PgnNote))) game_.variations.emplace_back();
    } else if (bracket == ')' && game_.nesting > 0) {
        --game_.nesting;
        if (!has_room(0)) return;
        PgnLine variation = std::move(game_.variations.back());
        game_.variations.pop_back();
        PgnLine& line = open_line();
        line.notes.push_back({line.moves.size(), PgnNote::Kind::Variation, {}, std::move(variation)});
    } else {
        fail(line_, quote({&bracket, 1}) + " closes nothing");
    }
}

void PgnReader::read_movetext(std::string_view word) {
    PgnRecord& record = game_.record;
    // Games with neither tags nor results are told apart by a blank line and a first move.
    const bool starts_again = after_blank_line_ && !record.moves.empty() && game_.nesting == 0 &&
                              word.starts_with("1.") && !word.starts_with("1..");
    if (starts_again || !record.result.empty()) finish();

    const std::string_view result = word == double_forfeit ? "" : recorded_result(word);
    const std::string_view move = result.empty() ? without_move_number(word) : word;
    if (game_.nesting == 0 && move.size() < word.size()) game_.numbered_ply = record.moves.size();
    if (result.empty() && is_filler(move)) return;
    if (result.empty() && is_glyph(move)) {
        if (is_in_game()) keep(PgnNote::Kind::Glyph, move);
    } else if (game_.nesting > 0) {
        read_side_move(move);
    } else {
        open_game();
        game_.in_movetext = true;
        record.result = result;
        if (result.empty()) read_main_move(move);
    }
}

void PgnReader::read_main_move(std::string_view move) {
    constexpr std::size_t longest_move = 40;
    if (game_.record.moves.size() == max_plies) {
        fail(line_, "the game has more than " + std::to_string(max_plies) + " half-moves");
    } else if (!game_.record.fault) {
        game_.record.moves.push_back(as_utf8(move.substr(0, longest_move)));
    }
}

/// No rule is applied to a variation, so a stray word in one is kept as a comment.
void PgnReader::read_side_move(std::string_view move) {
    if (!is_move_text(move)) return keep(PgnNote::Kind::Comment, move);
    if (has_room(sizeof(std::string) + move.size())) open_line().moves.emplace_back(move);
}

PgnLine& PgnReader::open_line() { return game_.variations.empty() ? game_.record : game_.variations.back(); }

void PgnReader::keep(PgnNote::Kind kind, std::string_view text) {
    if (text.empty() || !has_room(sizeof(PgnNote) + text.size())) return;
    PgnLine& line = open_line();
    line.notes.push_back({line.moves.size(), kind, std::string(text)});
}

bool PgnReader::has_room(std::size_t bytes) {
    game_.note_bytes += bytes;
    if (game_.note_bytes > max_note_bytes && !game_.record.omission) {
        game_.record.omission = Error{"its comments and variations take more than " +
                                      std::to_string(max_note_bytes >> 20) + " MiB"};
    }
    return !game_.record.omission && !game_.record.fault;
}

void PgnReader::extend(TextPlace begin, TextPlace end) {
    if (game_.record.begin.line == 0) game_.record.begin = begin;
    game_.record.end = end;
}

void PgnReader::open_game() {
    if (game_.record.line == 0) game_.record.line = line_;
}

void PgnReader::fail(std::uint64_t line, const std::string& message) {
    if (game_.record.line == 0) game_.record.line = line;
    if (!game_.record.fault) game_.record.fault = Error{"on line " + std::to_string(line) + ", " + message};
}

void read_pgn(std::istream& input, PgnReader::Receiver receiver) {
    PgnReader reader(std::move(receiver));
    TextReader lines(input);
    while (const auto line = lines.next()) reader.read(*line);
    reader.finish();
}

bool can_start_pgn(std::string_view line) {
    const std::string plain = with_plain_symbols(line);
    const std::string_view text = trim(plain);
    if (text.empty() || std::string_view("[{;%").find(text.front()) != std::string_view::npos) return true;
    const std::string_view word = first_of_run(leading_word(text));
    const std::string_view move = without_move_number(word);
    if (word == "*") return text == word || text.find_first_of("[{;") != std::string_view::npos;
    if (is_move_text(move) || !recorded_result(word).empty()) return true;
    // A title may start with a year or a date, so a number needs its dot or a move after it.
    if (move.size() == word.size() || word.find('/') != std::string_view::npos) return false;
    if (word.find('.') != std::string_view::npos) return move.empty() || !is_digit(move.front());
    const std::string_view rest = trim(text.substr(word.size()));
    return !rest.empty() && (rest.starts_with('.') || is_move_text(leading_word(rest)));
}

}  // namespace vancura
