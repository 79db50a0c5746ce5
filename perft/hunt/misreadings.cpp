#include "perft/hunt/misreadings.hpp"

#include <array>

namespace vancura::perft {
namespace {

bool any_path(const Path& /*path*/) { return true; }
bool has_moves(const Path& path) { return !path.moves().empty(); }
bool starts_with_black(const Path& path) { return path.start().side_to_move() == Black; }
bool starts_with_rights(const Path& path) { return static_cast<bool>(path.start().castling_rooks()); }
bool starts_with_en_passant(const Path& path) { return path.start().en_passant() != Square::None; }

bool starts_without_a_right(const Path& path) {
    const Position& start = path.start();
    for (const Color color : all<Color>) {
        if (start.king(color) != relative(color, Square::E1)) continue;
        const Bitboard corners = Bitboard(relative(color, Square::A1)) | relative(color, Square::H1);
        if (corners - start.castling_rooks()) return true;
    }
    return false;
}

template <Move::Kind Wanted>
bool plays(const Path& path) {
    for (const Move move : path.moves()) {
        if (move.kind() == Wanted) return true;
    }
    return false;
}

bool plays_double_step(const Path& path) {
    Position position = path.start();
    for (const Move move : path.moves()) {
        if (skipped_by(position, move) != Square::None) return true;
        position = position.after(move);
    }
    return false;
}

constexpr Control plain{plain_fen, "", 2};
constexpr Control plain_moves{plain_fen, "c3d5 e8f7 a2a3", 2};
constexpr std::string_view with_right = "4k3/8/8/8/8/8/8/4K2R w K -";
constexpr std::string_view without_right = "4k3/8/8/8/8/8/8/4K2R w - -";
constexpr std::string_view before_double_step = "4k3/3p4/8/4P3/8/8/8/4K3 b - -";
constexpr std::string_view after_double_step = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
constexpr std::string_view before_promotion = "8/P7/8/8/8/7k/8/K7 w - -";

constexpr std::string_view depth_advice =
    "Depth 1 counts the legal moves. Look at where its recursion stops.";
constexpr std::string_view list_advice = "Look at the loop that reads the list, and at the end of the line.";
constexpr std::string_view parser_advice =
    "Its own count plays such moves right, so look at how it turns text into a move.\n"
    "The safe way is to look the text up among the generated moves.";

// clang-format off
constexpr std::array misreadings{
    Misreading{"counts one ply too deep", depth_advice, any_path, plain, {plain_fen, "", 3}, {}},
    Misreading{"counts one ply too few", depth_advice, any_path, plain, {plain_fen, "", 1}, {}},
    Misreading{"ignores the FEN, and counts from the start position",
               "Look at how it reads the command that sets the position.", any_path, plain, {"", "", 2}, {}},
    Misreading{"reads the ranks of a FEN upside down", "A FEN begins with the eighth rank.",
               any_path, plain, {"4K3/P7/2N5/8/8/8/7p/4k3 w - -", "", 2}, {}},
    Misreading{"ignores the FEN's side to move", "It is the second field: w or b.",
               starts_with_black, {"4k3/7p/8/8/8/2N5/P7/4K3 b - -", "", 1}, {plain_fen, "", 1}, {}},

    Misreading{"ignores 'moves' after a FEN, though it plays them after 'startpos'",
               "Look at where its reading of the FEN stops.",
               has_moves, plain_moves, plain, {"", "e2e4 e7e5", 1}},
    Misreading{"ignores the moves that follow the FEN", "It must play each of them before it counts.",
               has_moves, plain_moves, plain, {}},
    Misreading{"plays only the first of the moves that follow the FEN", list_advice,
               has_moves, plain_moves, {plain_fen, "c3d5", 2}, {}},
    Misreading{"drops the last of the moves that follow the FEN", list_advice,
               has_moves, plain_moves, {plain_fen, "c3d5 e8f7", 2}, {}},
    Misreading{"misreads the moves that follow the FEN", parser_advice,
               has_moves, plain_moves, {}, {plain_fen, "", 4}},

    Misreading{"ignores the letter of a promotion that it is given, and makes a queen", parser_advice,
               plays<Move::Kind::Promotion>,
               {before_promotion, "a7a8n", 2}, {before_promotion, "a7a8q", 2}, {before_promotion, "", 3}},
    Misreading{"misplays a promotion that it is given", parser_advice,
               plays<Move::Kind::Promotion>, {before_promotion, "a7a8n", 2}, {}, {before_promotion, "", 3}},
    Misreading{"takes a castling that it is given for a plain move of the king", parser_advice,
               plays<Move::Kind::Castling>,
               {with_right, "e1g1", 2}, {"4k3/8/8/8/8/8/8/6KR b - -", "", 2}, {with_right, "", 3}},
    Misreading{"misplays a castling that it is given", parser_advice,
               plays<Move::Kind::Castling>, {with_right, "e1g1", 2}, {}, {with_right, "", 3}},
    Misreading{"leaves the captured pawn standing when it is given a capture en passant", parser_advice,
               plays<Move::Kind::EnPassant>, {before_double_step, "d7d5 e5d6", 1},
               {"4k3/8/3P4/3p4/8/8/8/4K3 b - -", "", 1}, {before_double_step, "", 3}},
    Misreading{"sets no en passant square after a double step that it is given", parser_advice,
               plays_double_step, {before_double_step, "d7d5", 1},
               {"4k3/8/8/3pP3/8/8/8/4K3 w - -", "", 1}, {before_double_step, "", 2}},

    Misreading{"ignores the FEN's en passant square", "It is the fourth field. After a double step it is right.",
               starts_with_en_passant, {after_double_step, "", 1},
               {"4k3/8/8/3pP3/8/8/8/4K3 w - -", "", 1}, {before_double_step, "", 2}},
    Misreading{"ignores the FEN's castling rights, and grants none",
               "They are the third field. From 'startpos' it castles.",
               starts_with_rights, {with_right, "", 1}, {without_right, "", 1},
               {"", "e2e3 e7e6 g1f3 g8f6 f1e2 f8e7", 1}},
    Misreading{"ignores the FEN's castling rights, and grants them all",
               "They are the third field. Clear the rights before reading it.",
               starts_without_a_right, {without_right, "", 1}, {with_right, "", 1},
               {with_right, "e1e2 e8e7 e2e1 e7e8", 1}},
};
// clang-format on

}  // namespace

std::span<const Misreading> common_misreadings() { return misreadings; }

}  // namespace vancura::perft
