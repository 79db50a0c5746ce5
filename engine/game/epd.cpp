#include "game/epd.hpp"

#include <optional>
#include <utility>

#include "chess/fen.hpp"
#include "game/san.hpp"
#include "game/typography.hpp"

namespace vancura {
namespace {

/// Besides blanks, what may stand just before a board, and what ends a FEN.
constexpr std::string_view before_fen = ",;|\"'`:=([{";
constexpr std::string_view after_fen = ",;|\"'`#%()[]{}";

std::string_view first_word(std::string_view text, std::string_view stops) {
    return leading(text, [&](char c) { return !is_blank(c) && stops.find(c) == std::string_view::npos; });
}

/// A faulty board counts too, but no date, drawn result or web address does.
bool is_board(std::string_view word, std::string_view rest) {
    const auto slashes = std::ranges::count(word, '/');
    if (slashes == 0 || word.starts_with('/')) return false;
    if (slashes > 2 && word.find_first_not_of("pnbrqkPNBRQK0123456789/") == std::string_view::npos)
        return true;
    const std::string side = to_lower(first_word(trim(rest).substr(0, 2), after_fen));
    return side == "w" || side == "b" || (slashes > 5 && word.find('.') == std::string_view::npos);
}

std::optional<std::size_t> find_board(std::string_view text) {
    for (std::size_t start = 0; start < text.size(); ++start) {
        std::string_view word = first_word(text.substr(start), before_fen);
        const std::size_t end = start + word.size();
        // A numbered line need have no space: `12.8/8/...`
        if (const auto digits = leading(word, is_digit).size();
            digits > 0 && (word.substr(digits).starts_with('.') || word.substr(digits).starts_with(')')))
            word.remove_prefix(digits + 1);
        if (is_board(word, text.substr(end))) return end - word.size();
        start = end;
    }
    return std::nullopt;
}

/// Whether what follows this text is within a tag or comment of PGN.
bool opens_pgn_aside(std::string_view label) {
    const auto is_open = [&](char open, char close) {
        return std::ranges::count(label, open) > std::ranges::count(label, close);
    };
    if (is_open('[', ']') || is_open('{', '}') || label.starts_with(';') || label.starts_with('%'))
        return true;
    if (label.starts_with('[') && label.find('"') != std::string_view::npos) return true;
    const std::size_t semicolon = label.find(';');
    return semicolon != std::string_view::npos &&
           std::ranges::any_of(split_words(label.substr(0, semicolon)), [](std::string_view word) {
               return is_move_text(word.substr(word.rfind('.') + 1));
           });
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(choices, [&](auto choice) { return equal_ignoring_case(word, choice); });
}

/// Perft suites add `D1`, `D2` and so on to the standard's opcodes.
bool starts_operation(std::string_view word) {
    return is_epd_opcode(word) || (to_lower(word.front()) == 'd' && (word.size() == 1 || is_digit(word[1])));
}

/// Takes the four fields and any counters off the front of the text.
std::vector<std::string> take_fields(std::string_view& text) {
    const bool has_semicolon = text.find(';') != std::string_view::npos;
    std::vector<std::string> fields;
    for (bool parted_by_tabs = false;; text.remove_prefix(fields.back().size())) {
        // A tab after fields that spaces part starts the next cell of a table.
        if (text.starts_with('\t') && fields.size() >= 4 && !parted_by_tabs &&
            is_whole_number(trim(text.substr(1, text.find('\t', 1) - 1))))
            break;
        parted_by_tabs = parted_by_tabs || text.starts_with('\t');
        text = trim(text);
        const std::string_view word = first_word(text, after_fen);
        if (word.empty() || word.starts_with("//")) break;
        if (fields.size() >= 6 && !is_whole_number(word)) break;
        if (fields.size() >= 4 && (starts_operation(word) || (has_semicolon && is_letter(word.front())) ||
                                   is_one_of(word, {"moves", "1-0", "0-1", "1/2-1/2"})))
            break;
        fields.emplace_back(word);
    }
    return fields;
}

/// `#` is also the sign of mate, as in `bm Ra8#` and `bm #3`.
bool starts_comment(std::string_view text, const EpdOperation& operation, bool in_word) {
    if (!text.starts_with('#')) return !in_word && (text.starts_with('%') || text.starts_with("//"));
    if (operation.empty() || !is_one_of(operation.front(), {"am", "bm", "pm", "pv", "sm"})) return true;
    return !in_word && (text.size() == 1 || (!is_digit(text[1]) && text[1] != '-'));
}

/// Takes the rest of a string, and its closing quote, off the front of the text.
Result<std::string> take_string(std::string_view& text) {
    std::string string;
    for (; !text.empty() && text.front() != '"'; text.remove_prefix(1)) {
        if (text.starts_with("\\\"")) {
            // The backslash ends a Windows path, and escapes nothing, if no later quote can close the string.
            const std::size_t next = text.find('"', 2);
            if (next != std::string_view::npos && !is_blank(text[next - 1])) text.remove_prefix(1);
        }
        string += text.front();
    }
    if (!text.empty()) {
        text.remove_prefix(1);
    } else if (string.find(';') < string.find_last_not_of("; \t")) {
        return Error{"the string " + quote('"' + string) + " is never closed"};
    }
    return string;
}

/// Semicolons part operations. So does a comma, a bar or a tab, in a row where one comes straight after the
/// FEN.
Result<std::vector<EpdOperation>> read_operations(std::string_view text) {
    const char separator = text.find_first_of(",|\t") == 0 ? text.front() : ';';
    if (text.starts_with(separator)) text.remove_prefix(1);
    std::vector<EpdOperation> operations(1);
    for (bool in_word = false; !text.empty() && !starts_comment(text, operations.back(), in_word);) {
        const char c = text.front();
        text.remove_prefix(1);
        if (c == ';' || c == separator) operations.emplace_back();
        const bool continues = std::exchange(in_word, c != ';' && c != separator && c != ',' && !is_blank(c));
        if (!in_word) continue;
        if (!continues) operations.back().emplace_back();
        const auto part = c == '"' ? take_string(text) : std::string{c};
        if (!part) return part.error();
        operations.back().back() += *part;
    }
    while (!operations.empty() && operations.back().empty()) operations.pop_back();
    return operations;
}

std::string counter(const std::vector<EpdOperation>& operations, std::string_view opcode,
                    const char* otherwise) {
    for (const EpdOperation& words : operations) {
        // Where semicolons are missing, one list of words holds several operations.
        if (words.empty() || (words[0].size() == 2 && words[0][0] == 'c' && is_digit(words[0][1]))) continue;
        const auto found = std::ranges::find(words, opcode);
        if (words.end() - found > 1) return found[1];
    }
    return otherwise;
}

/// Refuses what would make the line mean another position than its first FEN.
Result<> check_sequel(std::string_view text) {
    const std::string_view word = first_word(text, after_fen);
    if (word.empty() || starts_operation(word)) return {};
    if (equal_ignoring_case(word, "moves") || word == "1." || is_move_text(word.substr(word.rfind('.') + 1)))
        return Error{"moves follow the FEN; write them as PGN, under a FEN tag"};
    if (is_board(word, text.substr(word.size()))) return Error{"the line holds more than one position"};
    return {};
}

}  // namespace

bool is_epd_opcode(std::string_view word) {
    if (word.size() == 2 && is_one_of(word.substr(0, 1), {"c", "v"}) && is_digit(word[1])) return true;
    return to_lower(word).starts_with("draw_") ||
           is_one_of(word, {"acd", "acn",  "acs", "am", "bm", "ce",     "dm", "eco",  "fmvn", "hmvc", "id",
                            "nic", "noop", "pm",  "pv", "rc", "resign", "sm", "tcgs", "tcri", "tcsi"});
}

bool holds_position(std::string_view line) {
    if (line.find('/') == std::string_view::npos) return false;
    const std::string plain = with_plain_symbols(line);
    const auto board = find_board(plain);
    return board && !opens_pgn_aside(trim(std::string_view(plain).substr(0, *board)));
}

Result<EpdRecord> parse_epd(std::string_view line) {
    const std::string plain = with_plain_symbols(line);
    const std::size_t board = find_board(plain).value_or(0);
    std::string_view label = trim(std::string_view(plain).substr(0, board));
    std::string_view text = trim(std::string_view(plain).substr(board));
    auto fields = take_fields(text);

    // A quote that opens before the board closes after the FEN, or after the whole record.
    if (const char open = label.empty() ? ' ' : label.back();
        (open == '"' || open == '\'' || open == '`') && std::ranges::count(label, open) % 2 == 1) {
        label = trim(label.substr(0, label.size() - 1));
        if (text.starts_with(open)) {
            text = trim(text.substr(1));
        } else {
            text = text.substr(0, text.rfind(open));
        }
    }
    if (const auto checked = check_sequel(text); !checked) return checked.error();
    auto operations = read_operations(text);
    if (!operations) return operations.error();
    if (fields.size() == 4) fields.push_back(counter(*operations, "hmvc", "0"));
    if (fields.size() == 5) fields.push_back(counter(*operations, "fmvn", "1"));

    std::string fen;
    for (const std::string& field : fields) fen += field + ' ';
    const auto setup = parse_setup(fen);
    if (!setup) return setup.error();
    const auto position = Position::from_setup(*setup);
    if (!position) return position.error();
    return EpdRecord{0, std::string(label), *setup, *position, *std::move(operations)};
}

Result<Position> parse_position_line(std::string_view line) {
    const auto record = parse_epd(as_utf8(line));
    if (!record) return record.error();
    return record->position;
}

}  // namespace vancura
