#include "game/pgn_reader.hpp"

#include "game/san.hpp"
#include "game/typography.hpp"

namespace vancura {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr char dos_end_of_file = '\x1a';

std::string_view after(std::string_view text, std::size_t index) {
    return index == npos ? std::string_view() : text.substr(index + 1);
}

/// The next word of the moves; its first character may be anything.
std::string_view leading_word(std::string_view text) {
    const auto belongs = [](char c) { return !is_blank(c) && std::string_view("{}()[;$*").find(c) == npos; };
    return text.substr(0, 1 + leading(text.substr(1), belongs).size());
}

std::string_view without_move_number(std::string_view word) {
    const std::string_view rest = word.substr(leading(word, is_digit).size());
    if (word == "0000" || (!rest.empty() && rest.front() != '.' && !is_letter(rest.front()))) return word;
    return rest.substr(leading(rest, [](char c) { return c == '.'; }).size());
}

/// `$14`, `!?`, `+-`, `±`, `N` for a novelty, and the like.
bool is_annotation(std::string_view word) {
    if (word.starts_with('$')) return std::ranges::all_of(word.substr(1), is_digit);
    if (word == "N" || word == "ep" || word.starts_with("e.p")) return true;
    return word != "--" && std::ranges::none_of(word, is_letter_or_digit);
}

/// Removes `[Name "value"]` from the front of the text. The value may hold quotes that nobody escaped.
std::optional<PgnTag> take_tag(std::string_view& text) {
    if (!text.starts_with('[')) return std::nullopt;
    std::string_view rest = trim(text.substr(1));
    PgnTag tag;
    tag.name = leading(rest, [](char c) { return !is_blank(c) && c != '"' && c != ']' && c != '%'; });
    rest = trim(rest.substr(tag.name.size()));
    if (tag.name.empty() || !rest.starts_with('"')) return std::nullopt;
    for (rest.remove_prefix(1); !rest.empty(); rest.remove_prefix(1)) {
        if (rest.front() == '"' && trim(rest.substr(1)).starts_with(']')) {
            text = after(rest, rest.find(']'));
            return tag;
        }
        // A backslash that ends the line's last value is a Windows path's, not an escape.
        if (rest.starts_with("\\\\") || (rest.starts_with("\\\"") && rest != "\\\"]")) rest.remove_prefix(1);
        tag.value += rest.front();
    }
    return std::nullopt;
}

}  // namespace

void PgnReader::read(const Line& line) {
    line_ = line.number;
    const std::string converted = as_utf8(line.text);
    std::string_view text = trim(converted);
    if (text.starts_with('%') && comment_line_ == 0) return;

    // The next game's tags end a comment that nobody closed.
    if (std::string_view rest = text; comment_line_ != 0) {
        const auto tag = take_tag(rest);
        if (tag && (after_blank_line_ || tag->name == "Event")) finish();
    }
    const bool blank = text.empty();
    if (line.too_long) {
        if (text.starts_with('[') && in_movetext_) finish();
        fail(line_, "the line is longer than " + std::to_string(LineReader::default_limit) + " bytes");
        in_movetext_ |= !text.starts_with('[');
        text = {};
    }
    for (; !text.empty(); text = trim(text)) {
        text = comment_line_ != 0 ? read_comment(text) : read_word(text);
        after_blank_line_ = false;
    }
    after_blank_line_ = blank;
}

void PgnReader::finish() {
    if (comment_line_ != 0) fail(comment_line_, "the comment is never closed");
    if (nesting_ > 0) fail(variation_line_, "the variation is never closed");
    PgnRecord record = std::exchange(record_, {});
    comment_line_ = 0;
    nesting_ = 0;
    in_movetext_ = false;
    if (record.line != 0) receiver_(std::move(record));
}

std::string_view PgnReader::read_comment(std::string_view text) {
    constexpr std::size_t longest_kept = 256;
    const std::size_t close = text.find('}');
    if (close != npos) comment_line_ = 0;
    if (in_movetext_ && nesting_ == 0) {
        std::string& kept = record_.closing_comment;
        kept.append(kept.empty() ? "" : " ").append(trim(text.substr(0, close)));
        if (kept.size() > longest_kept) kept.erase(0, kept.size() - longest_kept);
    }
    return after(text, close);
}

std::string_view PgnReader::read_tag(std::string_view text) {
    const std::string_view whole = text;
    auto tag = take_tag(text);
    if (!tag && in_movetext_ && !after_blank_line_ && !whole.starts_with("[Event")) {
        fail(line_, "a '[' stands among the moves");
        return {};
    }
    const bool repeated = tag && !record_.tag(tag->name).empty();
    if (in_movetext_ || (repeated && (after_blank_line_ || tag->name == "Event"))) finish();
    open_game();
    if (!tag) {
        fail(line_, quote(whole) + " is not a tag such as [Event \"name\"]");
        return {};
    }
    if (tag->name.size() + tag->value.size() > max_tag_length) {
        fail(line_, "the tag is longer than " + std::to_string(max_tag_length) + " bytes");
    } else if (record_.tags.size() == max_tags) {
        fail(line_, "the game has more than " + std::to_string(max_tags) + " tags");
    } else {
        record_.tags.push_back(std::move(*tag));
    }
    return text;
}

std::string_view PgnReader::read_word(std::string_view text) {
    switch (text.front()) {
        case ';': return {};
        case '[': return read_tag(text);
        case '{': comment_line_ = line_; return text.substr(1);
        case '(':
        case ')':
        case '}': read_bracket(text.front()); return text.substr(1);
        case dos_end_of_file: return text.substr(1);
        default: break;
    }
    const std::string_view word = leading_word(text);
    const std::string plain = with_plain_symbols(word);
    for (const std::string_view part : split_words(plain)) read_movetext(part);
    return text.substr(word.size());
}

void PgnReader::read_bracket(char bracket) {
    open_game();
    in_movetext_ = true;
    if (bracket == '(') {
        if (nesting_ == 0) variation_line_ = line_;
        if (++nesting_ > max_nesting)
            fail(line_, "variations are nested more than " + std::to_string(max_nesting) + " deep");
    } else if (bracket == ')' && nesting_ > 0) {
        --nesting_;
    } else {
        fail(line_, quote({&bracket, 1}) + " closes nothing");
    }
}

void PgnReader::read_movetext(std::string_view word) {
    constexpr std::size_t longest_move = 40;
    // Games with neither tags nor results are told apart by a blank line and a first move.
    if (after_blank_line_ && !record_.moves.empty() && nesting_ == 0 && word.starts_with("1.") &&
        !word.starts_with("1.."))
        finish();
    if (nesting_ > 0) return;
    const std::string_view result = standard_result(word);
    const std::string_view move = without_move_number(word);
    if (result.empty() && is_annotation(move)) return;

    open_game();
    in_movetext_ = true;
    if (!result.empty()) {
        record_.result = result;
        finish();
    } else if (record_.moves.size() == max_plies) {
        fail(line_, "the game has more than " + std::to_string(max_plies) + " half-moves");
    } else if (!record_.fault) {
        record_.moves.push_back(as_utf8(move.substr(0, longest_move)));
        record_.closing_comment.clear();
    }
}

void PgnReader::open_game() {
    if (record_.line == 0) record_.line = line_;
}

void PgnReader::fail(std::uint64_t line, const std::string& message) {
    if (record_.line == 0) record_.line = line;
    if (!record_.fault) record_.fault = Error{"on line " + std::to_string(line) + ", " + message};
}

void read_pgn(std::istream& input, PgnReader::Receiver receiver) {
    PgnReader reader(std::move(receiver));
    LineReader lines(input);
    while (const auto line = lines.next()) reader.read(*line);
    reader.finish();
}

bool can_start_pgn(std::string_view line) {
    const std::string plain = with_plain_symbols(as_utf8(line));
    const std::string_view text = trim(plain);
    if (text.empty() || std::string_view("[{;%\x1a").find(text.front()) != npos) return true;
    const std::string_view word = leading_word(text);
    const std::string_view move = without_move_number(word);
    const bool numbered = move.size() < word.size() && (word.find('.') != npos || text.size() > word.size());
    return (numbered && word.find('/') == npos) || is_move_text(move) || !standard_result(word).empty();
}

}  // namespace vancura
