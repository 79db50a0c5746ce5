#include "game/san.hpp"

#include <optional>

#include "chess/move_request.hpp"
#include "chess/movegen.hpp"
#include "chess/names.hpp"
#include "game/typography.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

/// What a move's text says, before any position is consulted.
struct MovePattern {
    enum class Kind : std::uint8_t { Ordinary, Kingside, Queenside, Pass };

    Kind kind = Kind::Ordinary;
    PieceType mover = PieceType::None;  ///< none where only the two squares are given
    Bitboard origins = all_squares;
    Square to = Square::None;
    PieceType promotion = PieceType::None;
};

std::optional<MovePattern::Kind> special_kind(std::string_view text) {
    if (text == "Z0" || text == "0000") return MovePattern::Kind::Pass;
    if (text.find_first_not_of("Oo0-") != std::string_view::npos) return std::nullopt;
    const auto circles = std::ssize(text) - std::ranges::count(text, '-');
    if (circles == 2) return MovePattern::Kind::Kingside;
    if (circles == 3) return MovePattern::Kind::Queenside;
    return std::nullopt;
}

/// Removes the last character if it is one of `choices`, and gives its place among them.
std::optional<int> take_last(std::string_view& text, std::string_view choices) {
    const std::size_t index = text.empty() ? std::string_view::npos : choices.find(text.back());
    if (index == std::string_view::npos) return std::nullopt;
    text.remove_suffix(1);
    return static_cast<int>(index);
}

std::optional<MovePattern> read_pattern(std::string_view written) {
    constexpr std::string_view files = "abcdefgh";
    constexpr std::string_view ranks = "12345678";
    if (written == "--") return MovePattern{.kind = MovePattern::Kind::Pass};
    const std::string plain = with_plain_symbols(written);
    std::string_view text = without_suffixes(plain);
    if (const auto kind = special_kind(text)) return MovePattern{.kind = *kind};

    // From the end, where nothing is optional but the promotion.
    MovePattern pattern;
    if (const auto piece = take_last(text, "PNBRQKpnbrqk")) {
        pattern.promotion = static_cast<PieceType>(*piece % count_of<PieceType>);
        take_last(text, "=/(");
    }
    const auto to_rank = take_last(text, ranks);
    const auto to_file = take_last(text, files);
    if (!to_rank || !to_file) return std::nullopt;
    pattern.to = make_square(*to_file, *to_rank);
    take_last(text, "x:-");
    const auto rank = take_last(text, ranks);
    const auto file = take_last(text, files);
    if (rank) pattern.origins &= rank_squares(*rank);
    if (file) pattern.origins &= file_squares(*file);
    if (const auto piece = take_last(text, "PNBRQK")) {
        pattern.mover = static_cast<PieceType>(*piece);
    } else if (!rank || !file) {
        pattern.mover = Pawn;
    }
    if (pattern.mover == Pawn && !file) pattern.origins &= file_squares(*to_file);
    return text.empty() ? std::optional(pattern) : std::nullopt;
}

std::string where(Bitboard origins) {
    const std::string square = name(origins.first());
    if (origins == all_squares) return "";
    if (!origins.has_several()) return " on " + square;
    if (origins == rank_squares(rank_of(origins.first()))) return " on rank " + square.substr(1);
    return " on the " + square.substr(0, 1) + "-file";
}

/// Of the pieces that cannot make the move, the one that the writer most likely had in mind.
Square likeliest(const Position& position, Bitboard pieces, Square to) {
    const auto fit = [&](Square from) {
        const Piece piece = position.piece_on(from);
        if (type_of(piece) == Pawn)
            return ((from < to) == (color_of(piece) == White) ? 8 : 0) - distance(from, to);
        return int{attacks_of(piece, from, {}).contains(to)} +
               int{attacks_of(piece, from, position.occupied()).contains(to)};
    };
    Square best = pieces.first();
    for (const Square from : pieces) {
        if (fit(from) > fit(best)) best = from;
    }
    return best;
}

/// `Kg1` and `Kh1` are the king's own moves, although the same two squares can stand for castling.
Result<> check_king_step(const Position& position, Square to) {
    const Color us = position.side_to_move();
    const Square king = position.king(us);
    const auto move = resolve_move(position, {king, to});
    if (move && move->is_castling())
        return Error{"the king steps only one square, and castling is written O-O or O-O-O"};
    if (distance(king, to) > 1) return Error{"the king steps only one square"};
    if (position.pieces(us, Rook).contains(to))
        return Error{"the rook on " + name(to) + " is " + name(us) + "'s own and cannot be captured"};
    return {};
}

Result<Move> resolve_pattern(const Position& position, const MovePattern& pattern,
                             PieceType default_promotion) {
    const Color us = position.side_to_move();
    const auto resolve = [&](Square from) -> Result<Move> {
        const bool omitted = pattern.promotion == PieceType::None && position.pieces(Pawn).contains(from) &&
                             back_ranks.contains(pattern.to);
        return resolve_move(position, {from, pattern.to, omitted ? default_promotion : pattern.promotion});
    };
    if (pattern.mover == PieceType::None) return resolve(pattern.origins.first());

    const Bitboard pieces = position.pieces(us, pattern.mover) & pattern.origins;
    if (!pieces) return Error{name(us) + " has no " + name(pattern.mover) + where(pattern.origins)};
    if (pattern.mover == King && pattern.origins.has_several()) {
        if (const auto step = check_king_step(position, pattern.to); !step) return step.error();
    }
    Bitboard able;
    for (const Square from : pieces) {
        if (pieces.has_several() && resolve(from)) able |= from;
    }
    if (able.has_several()) {
        return Error{"it is ambiguous, because the " + name(pattern.mover) + "s on " + name(able.first()) +
                     " and " + name(able.last()) + " can both go to " + name(pattern.to)};
    }
    return resolve(able ? able.first() : likeliest(position, pieces, pattern.to));
}

/// As much of a piece's origin as tells it from others that could make the move.
std::string origin_hint(const Position& position, Move move) {
    Bitboard rivals;
    const PieceType type = type_of(position.piece_on(move.from()));
    for (const Square from : position.pieces(position.side_to_move(), type) - move.from()) {
        if (is_legal(position, Move(from, move.to()))) rivals |= from;
    }
    if (!rivals) return "";
    if (!(rivals & file_squares(file_of(move.from())))) return name(move.from()).substr(0, 1);
    if (!(rivals & rank_squares(rank_of(move.from())))) return name(move.from()).substr(1);
    return name(move.from());
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.is_castling()) return move.to() > move.from() ? "O-O" : "O-O-O";
    const PieceType type = type_of(position.piece_on(move.from()));
    std::string text;
    if (type != Pawn) text = letter(make_piece(White, type)) + origin_hint(position, move);
    if (position.is_capture(move)) text += type == Pawn ? name(move.from()).substr(0, 1) + 'x' : "x";
    text += name(move.to());
    if (move.is_promotion()) text += {'=', letter(make_piece(White, move.promotion()))};
    return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    std::string text = without_check_mark(position, move);
    if (const Position next = position.after(move); next.in_check())
        text += legal_moves(next).empty() ? '#' : '+';
    return text;
}

std::string move_number(const Position& position) {
    return std::to_string(position.fullmove_number()) + (position.side_to_move() == White ? "." : "...");
}

Result<Move> parse_san(const Position& position, std::string_view text, PieceType default_promotion) {
    const auto pattern = read_pattern(text);
    if (!pattern) return Error{"it is not a move such as Nf3, exd5, O-O or e2e4"};
    switch (pattern->kind) {
        case MovePattern::Kind::Kingside: return resolve_castling(position, true);
        case MovePattern::Kind::Queenside: return resolve_castling(position, false);
        case MovePattern::Kind::Pass: return Error{"nobody may pass"};
        default: return resolve_pattern(position, *pattern, default_promotion);
    }
}

std::string_view without_suffixes(std::string_view text) {
    while (!text.empty()) {
        if (text.ends_with("e.p")) {
            text.remove_suffix(3);
        } else if (text.ends_with("ep")) {
            text.remove_suffix(2);
        } else if (!is_letter_or_digit(text.back())) {
            text.remove_suffix(1);
        } else {
            break;
        }
    }
    return text;
}

bool is_move_text(std::string_view text) { return read_pattern(text).has_value(); }

}  // namespace vancura
