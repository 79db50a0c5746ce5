#include "chess/fen.hpp"
#include "game/position_file.hpp"
#include "support/platform.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/file_argument.hpp"

namespace vancura {

Result<int> positions_command(Arguments arguments, std::istream& input, std::ostream& output) {
    constexpr const char* details =
        R"(FILE holds FENs or EPD, one a line, or PGN; - is standard input. A game gives its last position. Castling
rights that standard chess lacks are written as rook files. The exit status is 2 at the first fault.)";
    const auto path =
        file_argument(arguments, "Prints each position of a file as a plain FEN.", details, output);
    if (!path) return path.error();
    if (!*path) return 0;

    const auto print = [&](const Position& position) {
        output << to_fen(position, has_standard_castling(position) ? Variant::Standard : Variant::Chess960)
               << '\n';
        return output.good();
    };
    const auto read =
        **path == "-" ? read_positions(input, "the input", print) : read_positions(to_path(**path), print);
    if (!read) return read.error();
    if (!output.flush()) return Error{"cannot write the positions"};
    return 0;
}

}  // namespace vancura
