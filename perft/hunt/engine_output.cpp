#include "perft/hunt/engine_output.hpp"

#include <algorithm>
#include <vector>

#include "chess/coordinate_notation.hpp"
#include "perft/counter.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

using Words = std::vector<std::string>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, word) != choices.end();
}

/// The words in lower case, less punctuation, a leading `info string` and a prompt such as `engine>`.
Words plain_words(std::string_view line) {
    std::string text = to_lower(line);
    std::ranges::replace_if(
        text, [](char c) { return std::string_view(":=()[]|").find(c) != std::string_view::npos; }, ' ');
    std::erase(text, ',');
    Words words;
    for (const std::string_view word : split_words(text)) {
        const bool prefix = words.empty() && (word == "info" || word == "string" || word.ends_with('>'));
        if (!prefix && !is_one_of(word, {"-", "->", ">"})) words.emplace_back(word);
    }
    return words;
}

bool has_any(const Words& words, std::initializer_list<std::string_view> choices) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, choices); });
}

/// `e2e4` for `e2e4`, `e2-e4` or `e2xe4`; castling and the null move as they are.
std::optional<std::string> as_move(std::string word) {
    if (is_one_of(word, {"o-o", "o-o-o", "0-0", "0-0-0", "0000"})) return word;
    if (word.size() > 4 && (word[2] == '-' || word[2] == 'x')) word.erase(2, 1);
    if (word.ends_with('+') || word.ends_with('#')) word.pop_back();
    return parse_move_request(word) ? std::optional(word) : std::nullopt;
}

/// Whether the word can stand before the move of a line: its number in the list, or a label.
bool introduces_move(std::string_view word) {
    return word.find_first_not_of("0123456789.#/") == std::string_view::npos ||
           is_one_of(word, {"move", "currmove", "depth", "perft", "divide"});
}

/// The words less the depth, as in `nodes at depth 2: 400` and `perft(2) = 400`.
Words without_depth(const Words& words) {
    Words rest;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool names_depth = is_one_of(words[i], {"depth", "perft", "ply"}) && i + 1 < words.size() &&
                                 parse_integer<int>(words[i + 1]).value_or(max_depth + 1) <= max_depth;
        if (names_depth) {
            ++i;
        } else if (!is_one_of(words[i], {"at", "for", "to", "is"})) {
            rest.push_back(words[i]);
        }
    }
    return rest;
}

std::optional<Count> count_after(const Words& words, std::initializer_list<std::string_view> labels) {
    for (std::size_t i = 1; i < words.size(); ++i) {
        const auto count = parse_count(words[i]);
        if (count && is_one_of(words[i - 1], labels)) return count;
    }
    return std::nullopt;
}

}  // namespace

std::optional<ListedMove> parse_move_line(std::string_view line) {
    const Words words = plain_words(line);
    // A prompt such as `engine: ` has no line of its own, so it stands before the first move.
    const bool prompted = words.size() > 2 && split_words(line).front().ends_with(':') && !as_move(words[0]);
    std::size_t next = prompted ? 1 : 0;
    while (next < words.size() && !as_move(words[next]) && introduces_move(words[next])) ++next;
    auto move = next < words.size() ? as_move(words[next++]) : std::nullopt;
    if (!move) return std::nullopt;

    if (next < words.size() && is_one_of(words[next], {"q", "r", "b", "n"})) *move += words[next++];
    if (next < words.size() && is_one_of(words[next], {"nodes", "leaves", "count", "moves"})) ++next;
    const auto count = next < words.size() ? parse_count(words[next]) : std::nullopt;
    if (!count) return std::nullopt;
    return ListedMove{*move, *count};
}

std::optional<Count> parse_total_line(std::string_view line) {
    const Words words = without_depth(plain_words(line));
    // The number of an empty rank in a drawing of the board is no count.
    if (words.size() == 1)
        return line.find_first_of("|[") == std::string_view::npos ? parse_count(words[0]) : std::nullopt;
    // Where both are given, the nodes include those above the leaves.
    if (const auto count = count_after(words, {"leafnodes", "leaves"})) return count;
    if (const auto count = count_after(words, {"nodes", "searched", "total", "visited"})) return count;
    if (words.size() > 2 && words[0] == "node" && words[1] == "count") return parse_count(words[2]);
    if (words.size() > 1 && is_one_of(words[0], {"result", "positions"})) return parse_count(words[1]);
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool is_speed = i + 1 < words.size() && (words[i + 1] == "per" || words[i + 1][0] == '/');
        const auto count = parse_count(words[i - 1]);
        if (count && !is_speed && is_one_of(words[i], {"nodes", "leaves"})) return count;
    }
    // A row of a table: the depth, the count, the time and the speed.
    const bool is_row = words.size() > 3 && parse_count(words[0]) && words.back().ends_with("nps");
    return is_row ? parse_count(words[1]) : std::nullopt;
}

bool shows_search(std::string_view line) {
    return line.starts_with("bestmove") ||
           (line.starts_with("info") && has_any(plain_words(line), {"score", "pv"}));
}

bool shows_no_perft(std::string_view line) {
    return has_any(plain_words(line), {"bestmove", "score", "pv", "unknown", "unrecognized", "unrecognised",
                                       "unsupported", "illegal", "invalid"});
}

}  // namespace vancura::perft
