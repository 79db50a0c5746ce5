#include "perft/hunt/dialect.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace vancura::perft {
namespace {

constexpr std::string_view command_placeholder = "{command}";

std::string_view template_of(std::string_view name) {
    if (name == "go-perft" || name == "go perft") return "go perft {depth}";
    if (name == "perft") return "perft {depth}";
    if (name == "divide") return "divide {depth}";
    return name == "perftree" ? "{command} {depth} {fen} {moves}" : name;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string filled(const std::string& part, std::string_view depth, std::string_view fen,
                   std::string_view moves) {
    return replaced(replaced(replaced(part, "{depth}", depth), "{fen}", fen), "{moves}", moves);
}

std::vector<std::string> template_lines(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of(";\n"));
        if (!trim(line).empty()) lines.emplace_back(trim(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

}  // namespace

Result<Dialect> Dialect::parse(std::string_view text) {
    std::string_view pattern = template_of(trim(text));
    Dialect dialect;
    dialect.takes_arguments_ = pattern.starts_with(command_placeholder);
    if (dialect.takes_arguments_) {
        pattern.remove_prefix(command_placeholder.size());
        for (const std::string_view word : split_words(pattern)) dialect.parts_.emplace_back(word);
    } else {
        dialect.parts_ = template_lines(pattern);
    }

    const std::string rest = filled(std::string(pattern), "", "", "");
    if (const std::size_t open = rest.find('{'); open != std::string::npos) {
        const std::size_t close = std::min(rest.find('}', open), rest.size());
        return Error{"the dialect has " + quote(rest.substr(open, close + 1 - open)) +
                     ", but a template knows only {depth}, {fen}, {moves} and a leading {command}"};
    }
    if (!dialect.mentions("{depth}")) {
        return Error{
            "the dialect must be go-perft, perft, divide, perftree or a template with {depth}, not " +
            quote(text)};
    }
    if (!dialect.mentions("{fen}") && (dialect.takes_arguments_ || dialect.mentions("{moves}"))) {
        return Error{"the dialect " + quote(text) + " needs {fen}"};
    }
    return dialect;
}

bool Dialect::takes_moves() const { return mentions("{moves}") || !mentions("{fen}"); }

std::vector<std::string> Dialect::phrase(const Question& question) const {
    const Path& path = question.path;
    const std::string fen = takes_moves() ? path.start_fen() : path.end_fen();
    const std::string moves = path.move_text();
    std::vector<std::string> phrases;
    if (!mentions("{fen}")) {
        const std::string command = path.uci_command();
        phrases.push_back(question.as_startpos ? replaced(command, "fen " + fen, "startpos") : command);
    }
    for (const std::string& part : parts_) {
        // A list of no moves takes the word that introduces it along.
        if (moves.empty() && part == "{moves}") {
            if (!phrases.empty() && phrases.back().starts_with('-')) phrases.pop_back();
            continue;
        }
        const std::string text = filled(moves.empty() ? replaced(part, "moves {moves}", "") : part,
                                        std::to_string(question.depth), fen, moves);
        if (!trim(text).empty()) phrases.emplace_back(trim(text));
    }
    return phrases;
}

std::string Dialect::name() const {
    std::string text = takes_arguments_ ? "COMMAND" : "";
    for (const std::string& part : parts_) {
        if (!text.empty()) text += takes_arguments_ ? " " : "; ";
        text += filled(part, "N", "FEN", "MOVES");
    }
    return text;
}

bool Dialect::mentions(std::string_view placeholder) const {
    return std::ranges::any_of(
        parts_, [&](const std::string& part) { return part.find(placeholder) != std::string::npos; });
}

}  // namespace vancura::perft
