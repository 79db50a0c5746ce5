#include "uci/command.hpp"

#include <span>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "perft/counter.hpp"
#include "support/text.hpp"

namespace vancura::uci {
namespace {

using Words = std::span<const std::string_view>;
using search::Milliseconds;

/// The text from the first word to the last, with the spaces as they were typed.
std::string text_of(Words words) {
    return words.empty() ? "" : std::string(words.front().data(), words.back().data() + words.back().size());
}

/// The words before a keyword, and those after it if it is there.
std::pair<Words, std::optional<Words>> split_at(Words words, std::string_view keyword) {
    const auto found =
        std::ranges::find_if(words, [&](auto word) { return equal_ignoring_case(word, keyword); });
    if (found == words.end()) return {words, std::nullopt};
    return {Words(words.begin(), found), Words(found + 1, words.end())};
}

/// A limit as hosts write it: of any size, and perhaps with a fraction, which is dropped.
std::optional<std::int64_t> parse_limit(std::string_view text) {
    constexpr std::int64_t huge = 1'000'000'000'000'000;
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
    if (whole.empty() || !std::ranges::all_of(whole, is_digit) || !std::ranges::all_of(fraction, is_digit))
        return std::nullopt;
    return sign * std::min(parse_integer<std::int64_t>(whole).value_or(huge), huge);
}

/// Says whether `word` is one that a number follows.
bool set_limit(Go& go, const std::string& word, std::int64_t value) {
    const int count = static_cast<int>(std::clamp<std::int64_t>(value, 1, 1'000'000));
    const auto set = [](auto& field, auto to) { return field = to, true; };
    if (word == "wtime") return set(go.time[White], Milliseconds(value));
    if (word == "btime") return set(go.time[Black], Milliseconds(value));
    if (word == "winc") return set(go.increment[White], Milliseconds(value));
    if (word == "binc") return set(go.increment[Black], Milliseconds(value));
    if (word == "movestogo") return set(go.moves_to_go, value > 0 ? std::optional(count) : std::nullopt);
    if (word == "movetime") return set(go.limits.move_time, Milliseconds(value));
    if (word == "depth") return set(go.limits.depth, count);
    if (word == "mate") return set(go.limits.mate, count);
    if (word == "nodes")
        return set(go.limits.nodes, static_cast<std::uint64_t>(std::max<std::int64_t>(value, 1)));
    if (word != "perft") return false;
    if (value < 0 || value > perft::max_depth) {
        go.fault = Error{"the depth of perft must be from 0 to " + std::to_string(perft::max_depth)};
    }
    return set(go.perft, value > 0 ? count : 0);
}

bool looks_like_move(std::string_view word) {
    return parse_move_request(word) || word == "0000" || word.starts_with("O-O") || word.starts_with("0-0");
}

Go parse_go(Words words) {
    Go go;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string word = to_lower(words[i]);
        const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
        const auto number = parse_limit(next);
        if (word == "infinite") {
            go.limits.infinite = true;
        } else if (word == "ponder") {
            go.ponder = true;
        } else if (word == "searchmoves") {
            while (i + 1 < words.size() && looks_like_move(words[i + 1]))
                go.search_moves.emplace_back(words[++i]);
        } else if (set_limit(go, word, number.value_or(0))) {
            if (!number) go.fault = Error{word + " needs a number, not " + quote(next)};
            ++i;
        } else if (go.ignored.empty()) {
            go.ignored = words[i];
        }
    }
    return go;
}

SetPosition parse_position(Words words) {
    const auto [start, moves] = split_at(words, "moves");
    const std::string kind = start.empty() ? "" : to_lower(start[0]);
    const std::string move_text = text_of(moves.value_or(Words{}));
    if (kind == "fen") return {text_of(start.subspan(1)), move_text};
    if (kind != "startpos") return {Error{"position needs 'startpos' or 'fen'"}};
    if (start.size() > 1) return {Error{"expected 'moves' after 'startpos', not " + quote(start[1])}};
    return {std::string(start_fen), move_text};
}

Command parse_set_option(Words words) {
    const auto [name, value] = split_at(split_at(words, "name").second.value_or(Words{}), "value");
    if (name.empty()) return Error{"setoption needs 'name' and an option's name"};
    SetOption option{{}, value ? std::optional(text_of(*value)) : std::nullopt};
    for (const auto word : name) option.name.append(option.name.empty() ? "" : " ").append(word);
    return option;
}

Command parse_debug(Words words) {
    const std::string state = to_lower(text_of(words));
    if (state != "on" && state != "off") return Error{"debug needs 'on' or 'off'"};
    return Debug{state == "on"};
}

Command parse_bench(Words words) {
    const auto depth = parse_integer<int>(text_of(words));
    if (words.empty() || (depth >= 1 && depth <= search::max_depth)) return Bench{depth};
    return Error{"the depth of bench must be from 1 to " + std::to_string(search::max_depth)};
}

Command parse_generate_fens(Words words) {
    const auto [before_book, book] = split_at(words, "book");
    auto [count_words, seed_words] = split_at(before_book, "seed");
    // What follows the book is ignored, but a seed there must not be.
    if (const auto late = split_at(book.value_or(Words{}), "seed").second;
        !seed_words && late && !late->empty() && is_whole_number(late->front()))
        seed_words = late->first(1);
    const auto count = parse_integer<int>(text_of(count_words));
    const auto seed = seed_words ? parse_integer<std::uint64_t>(text_of(*seed_words)) : 0;
    if (count < 0 || !seed) return Error{"the form is 'genfens COUNT [seed NUMBER] [book FILE]'"};
    const std::string file = text_of(book.value_or(Words{}));
    return GenerateFens{*count, *seed, file == "None" || file.starts_with("None ") ? "" : file};
}

std::optional<Command> parse_protocol(const std::string& word, Words rest) {
    if (word == "uci") return Order::Uci;
    if (word == "isready") return Order::IsReady;
    if (word == "ucinewgame") return Order::NewGame;
    if (word == "stop") return Order::Stop;
    if (word == "ponderhit") return Order::PonderHit;
    if (word == "quit") return Order::Quit;
    if (word == "debug") return parse_debug(rest);
    if (word == "setoption") return parse_set_option(rest);
    if (word == "position") return parse_position(rest);
    if (word == "go") return parse_go(rest);
    // Hosts probe with these, and some cannot bear an answer.
    if (word == "xboard" || word == "protover" || word == "register") return Order::Nothing;
    return std::nullopt;
}

std::optional<Command> parse_extension(Words words) {
    const std::string word = to_lower(words[0]);
    const Words rest = words.subspan(1);
    if (word == "d") return Order::Display;
    if (word == "eval") return Order::Evaluate;
    if (word == "predict") return Order::Predict;
    if (word == "help") return Order::Help;
    if (word == "spsa") return Order::Tunables;
    if (word == "perft") return parse_go(words);
    if (word == "bench") return parse_bench(rest);
    if (word == "genfens") return parse_generate_fens(rest);
    return std::nullopt;
}

/// What a line that was cut short becomes, so that no stale position is searched and no `go` goes unanswered.
Command refuse(const Command& start) {
    const Error error{"the line is longer than " + std::to_string(LineReader::default_limit) + " bytes"};
    if (!std::holds_alternative<Go>(start)) return SetPosition{error};
    Go go;
    go.fault = error;
    return go;
}

Command parse_words(Words words) {
    if (words.empty() || words[0].starts_with('#')) return Order::Nothing;
    if (auto command = parse_extension(words)) return *std::move(command);
    // The protocol says to skip unknown words and go on with the line.
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (auto command = parse_protocol(to_lower(words[i]), words.subspan(i + 1)))
            return *std::move(command);
    }
    return Error{"unknown command " + quote(words[0]) + "; 'help' lists the commands"};
}

}  // namespace

std::optional<search::Clock> Go::clock_of(Color side) const {
    if (!time[White] && !time[Black] && !increment[White] && !increment[Black]) return std::nullopt;
    // Without the mover's own clock, the other is the best guess at it.
    const Milliseconds remaining = time[side].value_or(time[!side].value_or(Milliseconds(0)));
    return search::Clock{remaining, increment[side].value_or(Milliseconds(0)), moves_to_go};
}

Command parse_command(const Line& line) {
    if (line.too_long) return refuse(parse_words(split_words(std::string_view(line.text).substr(0, 100))));
    return parse_words(split_words(line.text));
}

}  // namespace vancura::uci
