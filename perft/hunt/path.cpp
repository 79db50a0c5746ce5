#include "perft/hunt/path.hpp"

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "chess/names.hpp"

namespace vancura::perft {
namespace {

/// Whether a pawn can have just passed over the square, and one stands ready to take it there.
bool invites_en_passant(const Position& position, Square skipped) {
    const Color us = position.side_to_move();
    return follows_double_step(position, skipped) && (pawn_attacks(!us, skipped) & position.pieces(us, Pawn));
}

}  // namespace

Path::Path(const Position& start, Square skipped, Variant variant)
    : start_(start),
      end_(start),
      skipped_(invites_en_passant(start, skipped) ? skipped : Square::None),
      variant_(has_standard_castling(start) ? variant : Variant::Chess960) {}

Path Path::then(Move move) const {
    Path longer = *this;
    longer.moves_.push_back(move);
    longer.end_ = end_.after(move);
    return longer;
}

Path Path::without_first(std::size_t plies) const {
    Position start = start_;
    Square skipped = skipped_;
    for (std::size_t i = 0; i < plies; ++i) {
        skipped = skipped_by(start, moves_[i]);
        start = start.after(moves_[i]);
    }
    Path rest(start, skipped, variant_);
    rest.moves_.assign(moves_.begin() + static_cast<std::ptrdiff_t>(plies), moves_.end());
    rest.end_ = end_;
    return rest;
}

Setup Path::start_setup() const {
    Setup setup = start_.to_setup();
    setup.en_passant = skipped_;
    return setup;
}

std::string Path::start_fen() const {
    std::string fen = to_fen(start_, variant_);
    if (skipped_ != start_.en_passant()) fen.replace(fen.rfind('-'), 1, name(skipped_));
    return fen;
}

std::string Path::move_text() const {
    std::string text;
    for (const Move move : moves_) text.append(text.empty() ? "" : " ").append(to_uci(move, variant_));
    return text;
}

std::string Path::uci_command() const {
    return "position fen " + start_fen() + (moves_.empty() ? "" : " moves " + move_text());
}

}  // namespace vancura::perft
