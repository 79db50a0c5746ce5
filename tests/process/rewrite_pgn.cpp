// Passes the games of standard input through the reader and the writer.

#include <iostream>

#include "game/pgn_writer.hpp"
#include "game/position_file.hpp"

int main() {
    using namespace vancura;
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    bool in_order = true;
    const auto read = read_entries(std::cin, [&](const FileEntry& entry) {
        const auto* const game = std::get_if<PgnRecord>(&entry);
        const auto pgn = game != nullptr ? to_pgn(*game) : Error{"an entry is not a game"};
        pgn ? std::cout << *pgn : std::cerr << pgn.error().message << '\n';
        in_order = in_order && pgn;
        return true;
    });
    return read && in_order ? 0 : 1;
}
