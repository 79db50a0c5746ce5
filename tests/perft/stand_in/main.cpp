// An engine that knows only perft: `perft-stand-in BUG [STYLE]`. The styles are listed below.

#include <array>
#include <iostream>

#include "tests/perft/stand_in/faulty_reader.hpp"

namespace {

using namespace vancura;
using namespace vancura::test;

struct Style {
    std::string_view name;
    bool speaks_uci;
    std::string_view count_command;
    std::string_view move_line;  ///< with I for the move's number, M for the move and C for its count
    std::string_view total_line;
};

constexpr std::array styles{
    Style{"go-perft", true, "go perft ", "M: C\n", "\nNodes searched: C\n\n"},
    Style{"perft", true, "perft ", "", "C\n"},
    Style{"divide", false, "divide ", "I) M: C\n", "Moves: I\nNodes: C\n"},
    Style{"labelled", false, "perft ", "move: M  nodes: C\n", "Nodes: C\n"},
    Style{"setboard", false, "perft ", "", "Raw nodes for depth 2: C\n"},
    Style{"own-words", false, "split ", "M C\n", "C\n"},
    Style{"perftree", false, "", "M C\n", "\nC\n"},
    Style{"two-totals", false, "go perft ", "M C\n", "Nodes: C\nTotal: C\n"},
    Style{"no-total", true, "go perft ", "M C\n", ""},
    Style{"each-depth", true, "go perft ", "", "info depth 1 nodes C\n"},
};

void print(std::string_view pattern, int number, const std::string& move, std::uint64_t count) {
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool in_word = i + 1 < pattern.size() && pattern[i + 1] >= 'a';
        if (pattern[i] == 'I') {
            std::cout << number;
        } else if (pattern[i] == 'M' && !in_word) {
            std::cout << move;
        } else if (pattern[i] == 'C') {
            std::cout << count;
        } else {
            std::cout << pattern[i];
        }
    }
}

class StandIn {
public:
    StandIn(const std::string& bug, const Style& style)
        : bug_(bug), style_(style), rules_(bug), reader_(bug) {}

    void obey(const std::string& line) {
        if (style_.speaks_uci && line == "uci") {
            std::cout << (bug_ == "no-chess960" ? "" : "option name UCI_Chess960 type check\n") << "uciok\n";
        } else if (style_.speaks_uci && line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("setoption")) {
            variant_ = line.ends_with("true") ? Variant::Chess960 : Variant::Standard;
        } else if (line.starts_with(style_.name == "setboard" ? "setboard" : "position")) {
            read_position(line);
        } else if (line.starts_with(style_.count_command)) {
            count(std::stoi(line.substr(line.rfind(' '))));
        } else if (bug_ != "ignores-unknown" && line != "force") {
            std::cout << "Unknown command: " << line << '\n';
        }
        const bool holds =
            bug_ == "never-flushes" || (bug_ == "never-flushes-perft" && line.starts_with("go"));
        if (!holds) std::cout.flush();
    }

    void set_position(std::string_view fen, std::string_view moves) { board_ = reader_.read(fen, moves); }

    void count(int depth) {
        if (bug_ == "searches") std::cout << "info depth 1 score cp 0 nodes 20 pv e2e4\nbestmove e2e4\n";
        if (bug_ == "searches" || bug_ == "ignores-perft") return;
        if (bug_ == "no-base-case" && depth == 1) std::_Exit(4);
        if (bug_ == "too-deep") ++depth;
        if (bug_ == "too-shallow") depth = std::max(depth - 1, 1);
        if (bug_ == "fixed-depth") depth = 2;
        for (int ply = style_.name == "each-depth" ? 1 : depth; ply <= depth; ++ply) divide(ply);
    }

private:
    void read_position(std::string_view line) {
        const std::size_t end = std::min(line.find("moves"), line.size());
        std::string_view fen = line.substr(0, end).substr(line.find(' ') + 1);
        if (fen.starts_with("fen ")) fen.remove_prefix(4);
        set_position(fen.starts_with("startpos") ? "" : fen, line.substr(std::min(end + 5, line.size())));
    }

    void divide(int depth) {
        if (bug_ != "keeps-counter") total_ = bug_ == "bad-sum" && depth > 1 ? 1 : 0;
        int number = 0;
        for (const Move move : rules_.generate(board_)) {
            const std::uint64_t count = rules_.count_after(board_, move, depth - 1);
            total_ += count;
            std::string text = to_uci(move, variant_);
            if (bug_ == "prints-no-promotion") text.resize(4);
            if (bug_ == "prints-backwards") text = text.substr(2, 2) + text.substr(0, 2);
            print(style_.move_line, ++number, text, bug_ == "prints-running-total" ? total_ : count);
        }
        print(style_.total_line, number, "", total_);
    }

    std::string bug_;
    const Style& style_;
    FaultyRules rules_;
    FaultyReader reader_;
    Board board_;
    Variant variant_ = Variant::Standard;
    std::uint64_t total_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    std::cin.tie(nullptr);
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::string style = words.size() > 1 ? words[1] : "go-perft";
    StandIn engine(words.at(0), *std::ranges::find(styles, style, &Style::name));
    if (style == "perftree") {
        if (words.size() < 4) return 2;
        std::cerr << "Nodes: 0\n";  // which the protocol allows on this stream
        engine.set_position(words[3], words.size() > 4 ? words[4] : "");
        engine.count(std::stoi(words[2]));
        return 0;
    }
    for (std::string line; std::getline(std::cin, line) && line != "quit";) engine.obey(line);
}
