#include "training/game_record.hpp"

#include "chess/coordinate_notation.hpp"
#include "chess/movegen.hpp"
#include "support/bytes.hpp"

namespace vancura::training {
namespace {

constexpr int castling_rook_code = 6;
constexpr int black_flag = 8;
/// Not a small number, which another program might give its own meaning.
constexpr std::uint8_t cut_short_mark = 'C';

struct PackedBoard {
    std::uint64_t occupied;
    std::array<std::uint8_t, 16> pieces;  ///< four bits each, in the order of their squares
    std::uint8_t side_and_en_passant;
    std::uint8_t halfmove_clock;
    std::uint16_t fullmove_number;
    std::int16_t unused_score;
    std::uint8_t result;
    std::uint8_t extra;  ///< which viriformat leaves to its users
};

static_assert(sizeof(PackedBoard) == packed_board_size && sizeof(ScoredMove) == packed_move_size);

PackedBoard pack(const GameRecord& game) {
    const Position& position = game.start;
    PackedBoard board{};
    board.occupied = position.occupied().bits();
    int index = 0;
    for (const Square square : position.occupied()) {
        const Piece piece = position.piece_on(square);
        const int type =
            position.castling_rooks().contains(square) ? castling_rook_code : to_int(type_of(piece));
        board.pieces.at(index / 2) |= (type + to_int(color_of(piece)) * black_flag) << (index % 2 * 4);
        ++index;
    }
    board.side_and_en_passant = to_int(position.side_to_move()) << 7 | to_int(position.en_passant());
    board.halfmove_clock = std::min(position.halfmove_clock(), 255);
    board.fullmove_number = std::min(position.fullmove_number(), 65'535);
    board.result = to_int(game.result);
    board.extra = game.is_cut_short ? cut_short_mark : 0;
    return board;
}

Result<Position> unpack(const PackedBoard& board) {
    const Bitboard occupied(board.occupied);
    const int en_passant = board.side_and_en_passant & 127;
    if (occupied.count() > 32 || en_passant > to_int(Square::None)) return Error{"its board is malformed"};
    Setup setup;
    int index = 0;
    for (const Square square : occupied) {
        const int code = board.pieces[index / 2] >> (index % 2 * 4) & 15;
        const int type = code % black_flag;
        if (type > castling_rook_code) return Error{"its board holds an unknown piece"};
        if (type == castling_rook_code) setup.castling_rooks |= square;
        setup.board[square] = make_piece(code >= black_flag ? Black : White,
                                         type == castling_rook_code ? Rook : static_cast<PieceType>(type));
        ++index;
    }
    setup.side_to_move = static_cast<Color>(board.side_and_en_passant >> 7);
    setup.en_passant = static_cast<Square>(en_passant);
    setup.halfmove_clock = board.halfmove_clock;
    setup.fullmove_number = board.fullmove_number;
    return Position::from_setup(setup);
}

}  // namespace

std::string encode(const GameRecord& game) {
    std::string bytes;
    append_bytes(bytes, pack(game));
    append_bytes(bytes, game.moves);
    append_bytes(bytes, std::uint32_t{0});
    return bytes;
}

std::size_t encoded_length(std::string_view bytes) {
    for (std::size_t end = packed_board_size + packed_move_size; end <= bytes.size();
         end += packed_move_size) {
        std::string_view last = bytes.substr(end - packed_move_size);
        if (take_bytes<std::uint32_t>(last) == 0) return end;
    }
    return 0;
}

Result<GameRecord> decode_start(std::string_view bytes) {
    const auto board = take_bytes<PackedBoard>(bytes);
    const auto start = unpack(board);
    if (!start) return start.error();
    if (board.result > to_int(GameResult::WhiteWins)) return Error{"its result is unknown"};
    return GameRecord{*start, static_cast<GameResult>(board.result), {}, board.extra == cut_short_mark};
}

Result<GameRecord> decode(std::string_view bytes) {
    if (bytes.empty() || encoded_length(bytes) != bytes.size()) return Error{"it is not one whole game"};
    auto game = decode_start(bytes);
    if (!game) return game;
    bytes.remove_prefix(packed_board_size);
    game->moves.resize(bytes.size() / packed_move_size - 1);
    take_bytes(bytes, game->moves);
    Position position = game->start;
    for (const auto& [move, score] : game->moves) {
        if (!is_legal(position, move)) return Error{"its move " + to_uci(move) + " is illegal"};
        position = position.after(move);
    }
    return game;
}

}  // namespace vancura::training
