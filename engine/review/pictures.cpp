#include "review/pictures.hpp"

#include <numbers>

#include "chess/fen.hpp"
#include "chess/names.hpp"
#include "human/winning_chance.hpp"
#include "review/wording.hpp"

namespace vancura::review {
namespace {

constexpr int square_size = 40;

/// Drawn here, because fonts differ and phones turn some pieces into emoji.
constexpr EnumTable<PieceType, std::string_view> piece_outlines{{
    "M11 34q0-7 6-10l-2-3 2-3a5.5 5.5 0 1 1 6 0l2 3-2 3q6 3 6 10z",
    "M12 34q0-6 7-11l1-4-5 2-4 4-5-3q2-7 8-12l1-5 3 3 3-3 1 4q10 3 9 25zM14 15h1",
    "M9 34q2-4 7-4l-2-3q-5-8 5-17a2.5 2.5 0 1 1 2 0q10 9 5 17l-2 3q5 0 7 4zM14 27h12M23 15l-4 6",
    "M9 34v-3l4-3V17l-3-3V7h5v3h3V7h4v3h3V7h5v7l-3 3v11l4 3v3zM13 17h14M13 28h14",
    "M10 34l1-6-6-16 8 9 1-13 4.5 12L20 6l1.5 14L26 8l1 13 8-9-6 16 1 6zM11 28h18",
    "M11 34v-6c-11-8-3-18 7-11v-6h-3V8h3V5h4v3h3v3h-3v6c10-7 18 3 7 11v6zM11 28h18M20 19v9",
}};

struct Point {
    int x;
    int y;
};

Point corner_of(Square square, Color viewer) {
    const int file = viewer == White ? file_of(square) : 7 - file_of(square);
    return {square_size * file, square_size * (7 - relative_rank(viewer, rank_of(square)))};
}

void draw_arrow(std::ostream& out, Move move, Color viewer, std::string_view kind) {
    const bool king_steps = move.is_castling() && move.castled_king() != move.from();
    const Point from = corner_of(move.from(), viewer);
    const Point to = corner_of(king_steps ? move.castled_king() : move.to(), viewer);
    const long length = std::lround(std::hypot(to.x - from.x, to.y - from.y));
    const long degrees = std::lround(std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi);
    out << "<path class='" << kind << "' transform='translate(" << from.x + square_size / 2 << ' '
        << from.y + square_size / 2 << ")rotate(" << degrees << ")' d='M8-3H" << length - 17
        << "v-6l15 9-15 9v-6H8z'/>";
}

}  // namespace

void draw_shapes(std::ostream& out) {
    out << "<svg class='shapes' aria-hidden='true'><defs>";
    for (const PieceType type : all<PieceType>)
        out << "<path id='" << name(type) << "' d='" << piece_outlines[type] << "'/>";
    out << "<g id='squares'><path fill='#ecdcbc' d='M0 0h320v320H0z'/><path fill='#b48f6a' d='";
    for (const Square square : all_squares - light_squares) {
        const auto [x, y] = corner_of(square, White);
        out << 'M' << x << ' ' << y << "h40v40h-40z";
    }
    out << "'/></g></defs></svg>\n";
}

void draw_turning_point(std::ostream& out, const MoveReview& move) {
    const Color viewer = move.mover();
    out << "<svg class='board' viewBox='-14 0 334 334' role='img' aria-label='" << to_fen(move.position)
        << "'><use href='#squares'/>";
    for (int line = 0; line < 8; ++line) {
        const Square square = make_square(line, line);
        const auto [x, y] = corner_of(square, viewer);
        out << "<text x='" << x + 17 << "' y='332'>" << name(square)[0] << "</text><text x='-11' y='"
            << y + 24 << "'>" << name(square)[1] << "</text>";
    }
    for (const Square square : move.position.occupied()) {
        const Piece piece = move.position.piece_on(square);
        const auto [x, y] = corner_of(square, viewer);
        out << "<use class='" << name(color_of(piece)) << "' href='#" << name(type_of(piece)) << "' x='" << x
            << "' y='" << y << "'/>";
    }
    if (move.reply) draw_arrow(out, move.reply, viewer, "reply");
    draw_arrow(out, move.better.moves.front(), viewer, "better");
    draw_arrow(out, move.move, viewer, "played");
    out << "</svg>";
}

void draw_graph(std::ostream& out, const GameReview& review, std::string_view anchor) {
    const auto& moves = review.moves;
    const auto across = [&](std::size_t plies) {
        return 100.0 * static_cast<double>(plies) / static_cast<double>(moves.size());
    };
    const auto down = [](const MoveReview& move, search::Score score) {
        return human::winning_chance(move.mover() == White ? -score : score);
    };
    out << "<svg class='graph' role='img' aria-label='The winning chances after each move'>"
           "<svg viewBox='0 0 100 100' preserveAspectRatio='none'><path fill='#45423f' d='M0 0h100v100H0z'/>"
           "<path fill='#e9e6e1' d='M0 100V"
        << down(moves[0], moves[0].better.score);
    for (std::size_t ply = 0; ply < moves.size(); ++ply)
        out << 'L' << across(ply + 1) << ' ' << down(moves[ply], moves[ply].score);
    out << "V100z'/></svg><line x2='100%' y1='50%' y2='50%'/>";
    const std::int64_t numbered_every = 10 * static_cast<std::int64_t>(moves.size() / 160 + 1);
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const MoveReview& move = moves[ply];
        if (move.mover() == White && move.position.fullmove_number() % numbered_every == 0)
            out << "<text x='" << across(ply + 1) << "%' y='100%' dy='15'>" << move.position.fullmove_number()
                << "</text>";
        if (!is_turning_point(move)) continue;
        out << "<a href='#" << anchor << ply << "'><circle class='mark" << static_cast<int>(move.mark())
            << "' r='6' cx='" << across(ply + 1) << "%' cy='" << down(move, move.score) << "%'><title>"
            << marked_move(move) << "</title></circle></a>";
    }
    out << "</svg>\n";
}

}  // namespace vancura::review
