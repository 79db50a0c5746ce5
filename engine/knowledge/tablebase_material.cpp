#include "knowledge/tablebase_material.hpp"

#include <algorithm>
#include <set>

#include "chess/movegen.hpp"
#include "support/random.hpp"

namespace vancura::knowledge {
namespace {

/// In the order of a table's name.
constexpr std::array named_types{Queen, Rook, Bishop, Knight, Pawn};
constexpr std::string_view type_letters = "PNBRQ";

}  // namespace

Material::Material(const Position& position) {
    for (const Square square : position.occupied() - position.pieces(King))
        *this = with(position.piece_on(square));
}

std::vector<Material> Material::with_tables() {
    std::vector<Material> endings;
    std::set<Material> smaller{Material()};
    for (int size = 3; size <= most_pieces; ++size) {
        std::set<Material> larger;
        for (const Material material : smaller) {
            for (const Piece piece : all<Piece>) {
                if (type_of(piece) != King) larger.insert(material.with(piece).normal());
            }
        }
        endings.insert(endings.end(), larger.begin(), larger.end());
        smaller = std::move(larger);
    }
    return endings;
}

Material Material::colors_swapped() const { return Material(side(White) << side_bits | side(Black)); }

Material Material::normal() const {
    const auto strength = [&](Color color) { return std::pair(pieces(color), side(color)); };
    return strength(White) < strength(Black) ? colors_swapped() : *this;
}

std::string Material::name() const {
    std::string text;
    for (const Color color : all<Color>) {
        text += color == White ? "K" : "vK";
        for (const PieceType type : named_types)
            text.append(count(make_piece(color, type)), type_letters[to_int(type)]);
    }
    return text;
}

std::vector<Material> Material::after_capture() const {
    std::vector<Material> endings;
    for (const Piece victim : all<Piece>) {
        if (type_of(victim) == King || count(victim) == 0) continue;
        endings.push_back(without(victim));
        if (type_of(victim) == Pawn) continue;
        for (const Material promoted : without(victim).after_promotion(!color_of(victim)))
            endings.push_back(promoted);
    }
    return endings;
}

std::vector<Material> Material::after_promotion(Color color) const {
    const Piece pawn = make_piece(color, Pawn);
    std::vector<Material> endings;
    for (const PieceType type : named_types) {
        if (type != Pawn && count(pawn) > 0) endings.push_back(without(pawn).with(make_piece(color, type)));
    }
    return endings;
}

Position Material::quiet_position() const {
    auto squares = all<Square>;
    for (Random random(counts_);;) {
        random.shuffle(squares);
        Setup setup;
        std::size_t used = 0;
        for (const Piece piece : all<Piece>) {
            for (int left = type_of(piece) == King ? 1 : count(piece); left > 0; --left)
                setup.board[squares[used++]] = piece;
        }
        const auto position = Position::from_setup(setup);
        const auto is_capture = [&](Move move) { return position->is_capture(move); };
        if (position && std::ranges::none_of(legal_moves(*position), is_capture)) return *position;
    }
}

int Material::pieces(Color color) const {
    int sum = 1;
    for (const PieceType type : named_types) sum += count(make_piece(color, type));
    return sum;
}

}  // namespace vancura::knowledge
