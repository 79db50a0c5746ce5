#include "chess/fen.hpp"

#include <algorithm>

#include "chess/names.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

Result<> read_rank(std::string_view text, int rank, Setup& setup) {
    const std::string where = "rank " + std::to_string(rank + 1) + " of the FEN";
    int file = 0;
    for (const char c : text) {
        const auto piece = parse_piece(c);
        if (!piece && (c < '1' || c > '9')) return Error{where + " has an unknown piece in " + quote(text)};
        if (piece && file < 8) setup.board[make_square(file, rank)] = *piece;
        file += piece ? 1 : c - '0';
        if (file > 8) return Error{where + " has more than 8 squares"};
    }
    if (file < 8) return Error{where + " has " + std::to_string(file) + " squares, not 8"};
    return {};
}

Result<> read_board(std::string_view text, Setup& setup) {
    const auto ranks = std::ranges::count(text, '/') + 1;
    if (ranks != 8) return Error{"the FEN's board has " + std::to_string(ranks) + " ranks, not 8"};
    for (int rank = 7; rank >= 0; --rank) {
        const std::size_t slash = text.find('/');
        if (auto read = read_rank(text.substr(0, slash), rank, setup); !read) return read;
        text.remove_prefix(slash + 1);  // none after the last rank: npos + 1 is 0
    }
    return {};
}

/// The rook that `K` or `Q` names, if there is one.
Bitboard wing_rook(const Setup& setup, Color color, bool kingside, Variant variant) {
    const Square corner = relative(color, kingside ? Square::H1 : Square::A1);
    const Piece king = make_piece(color, King);
    if (variant == Variant::Standard) {
        return setup.board[relative(color, Square::E1)] == king ? Bitboard(corner) : Bitboard();
    }
    for (int inward = 0; inward < 8; ++inward) {
        const Square square = corner + (kingside ? -inward : inward);
        if (setup.board[square] == king) break;
        if (setup.board[square] == make_piece(color, Rook)) return square;
    }
    return {};
}

Result<> read_castling(std::string_view text, Variant variant, Setup& setup) {
    for (const char c : text) {
        const char right = to_lower(c);
        const Color color = c == right ? Black : White;
        if (right == 'k' || right == 'q') {
            setup.castling_rooks |= wing_rook(setup, color, right == 'k', variant);
        } else if (right >= 'a' && right <= 'h') {
            setup.castling_rooks |= relative(color, make_square(right - 'a', 0));
        } else if (right != '-') {
            return Error{"the FEN's castling rights are " + quote(text) + ", not KQkq, rook files or -"};
        }
    }
    return {};
}

Result<std::int64_t> read_counter(std::string_view text, std::string_view counter) {
    if (!std::ranges::all_of(text, is_digit)) {
        return Error{"the FEN's " + std::string(counter) + " is " + quote(text) + ", not a whole number"};
    }
    return parse_integer<std::int64_t>(text).value_or(Position::counter_limit);
}

bool is_standard_right(const Position& position, Square rook) {
    const Square king = position.king(color_of(position.piece_on(rook)));
    return file_of(king) == 4 && (file_of(rook) == 0 || file_of(rook) == 7);
}

std::string board_field(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (const Square square : rank_squares(rank)) {
            if (position.piece_on(square) != Piece::None) {
                text += letter(position.piece_on(square));
            } else if (!text.empty() && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        if (rank > 0) text += '/';
    }
    return text;
}

std::string castling_field(const Position& position, Variant variant) {
    std::string text;
    for (const Color color : all<Color>) {
        for (Bitboard rooks = position.castling_rooks() & position.pieces(color); rooks;
             rooks -= rooks.last()) {
            const Square rook = rooks.last();
            char right = name(rook).front();
            if (variant == Variant::Standard && is_standard_right(position, rook))
                right = right == 'h' ? 'k' : 'q';
            text += color == White ? to_upper(right) : right;
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

Result<Setup> parse_setup(std::string_view fen, Variant variant) {
    const auto fields = split_words(fen);
    if (fields.size() < 4 || fields.size() > 6) {
        return Error{"a FEN has 4 to 6 fields, not " + std::to_string(fields.size())};
    }
    Setup setup;
    if (const auto read = read_board(fields[0], setup); !read) return read.error();

    const std::string side = to_lower(fields[1]);
    if (side != "w" && side != "b")
        return Error{"the FEN's side to move is " + quote(fields[1]) + ", not w or b"};
    setup.side_to_move = side == "w" ? White : Black;

    if (const auto read = read_castling(fields[2], variant, setup); !read) return read.error();

    if (fields[3] != "-") {
        const auto square = parse_square(to_lower(fields[3]));
        if (!square)
            return Error{"the FEN's en passant field is " + quote(fields[3]) + ", not a square or -"};
        setup.en_passant = *square;
    }

    const auto clock = read_counter(fields.size() > 4 ? fields[4] : "0", "halfmove clock");
    const auto number = read_counter(fields.size() > 5 ? fields[5] : "1", "move number");
    if (!clock) return clock.error();
    if (!number) return number.error();
    setup.halfmove_clock = *clock;
    setup.fullmove_number = *number;
    return setup;
}

Result<Position> parse_fen(std::string_view fen, Variant variant) {
    const auto setup = parse_setup(fen, variant);
    if (!setup) return setup.error();
    return Position::from_setup(*setup);
}

std::string to_fen(const Position& position, Variant variant) {
    return board_field(position) + (position.side_to_move() == White ? " w " : " b ") +
           castling_field(position, variant) + ' ' +
           (position.en_passant() == Square::None ? "-" : name(position.en_passant())) + ' ' +
           std::to_string(position.halfmove_clock()) + ' ' + std::to_string(position.fullmove_number());
}

bool has_standard_castling(const Position& position) {
    for (const Square rook : position.castling_rooks()) {
        if (!is_standard_right(position, rook)) return false;
    }
    return true;
}

}  // namespace vancura
