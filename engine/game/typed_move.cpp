#include "game/typed_move.hpp"

#include "chess/names.hpp"
#include "game/san.hpp"
#include "support/text.hpp"

namespace vancura {

Result<Move> parse_typed_move(const Position& position, std::string_view text, PieceType default_promotion) {
    std::optional<Error> objection;
    // The text as typed comes first, so that `bxc3` stays a pawn's capture.
    for (const std::string& spelling : {std::string(text), capitalised(to_lower(text)), to_lower(text)}) {
        auto move = parse_san(position, spelling, default_promotion);
        // Someone who expects to capture has misread the board.
        if (move && spelling.find_first_of("x:") != std::string::npos && !position.is_capture(*move))
            return Error{"there is nothing to capture on " + name(move->to()) + "; if you mean " +
                         to_san(position, *move) + ", type that"};
        if (move) return move;
        if (!objection && is_move_text(spelling))
            objection = Error{"you cannot play " + printable(text) + ": " + move.error().message};
    }
    return objection.value_or(
        Error{quote(text) + " is neither a move, such as e4, Nf3 or g1f3, nor a command; try help"});
}

std::optional<PieceType> parse_promotion(std::string_view answer) {
    for (const PieceType type : {Queen, Rook, Bishop, Knight}) {
        const std::string initial{letter(make_piece(White, type))};
        if (equal_ignoring_case(answer, name(type)) || equal_ignoring_case(answer, initial)) return type;
    }
    return std::nullopt;
}

}  // namespace vancura
