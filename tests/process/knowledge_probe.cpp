// Shows what a book or the tablebases say, for knowledge_against_python_chess.py to compare.
//   knowledge-probe book FILE      a line of moves in; the key and each move:weight out
//   knowledge-probe tables FOLDER  a FEN in; the wdl and each move:wdl:distance out

#include <iostream>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "knowledge/book.hpp"
#include "knowledge/tablebases.hpp"
#include "search/root.hpp"
#include "support/text.hpp"

namespace {

using namespace vancura;
using namespace vancura::knowledge;

void show(Book& book, const std::string& moves) {
    search::Root root(Position::start());
    for (const auto text : split_words(moves)) {
        if (text != "-") root.play(*parse_uci_move(root.position(), text));
    }
    std::cout << polyglot_key(root.position(), root.skipped_square());
    for (const auto [move, weight] : book.moves(root.position(), root.skipped_square())) {
        std::cout << ' ' << to_uci(move) << ':' << weight;
    }
}

void show(const std::shared_ptr<const Tablebases>& tables, const std::string& fen) {
    const Position position = *parse_fen(fen);
    std::cout << to_int(tables->probe(position).value());
    for (const auto [move, wdl, distance] : tables->probe_moves(position)) {
        std::cout << ' ' << to_uci(move) << ':' << to_int(wdl) << ':' << distance;
    }
}

template <class Source>
int answer(Result<Source> source) {
    if (!source) return std::cerr << source.error().message << '\n', 2;
    for (std::string line; std::getline(std::cin, line); std::cout << '\n') show(*source, line);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    return argv[1] == std::string_view("book") ? answer(Book::open(argv[2]))
                                               : answer(Tablebases::open(argv[2]));
}
