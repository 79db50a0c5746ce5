#include "game/game.hpp"

#include <array>
#include <utility>

#include "chess/fifty_moves.hpp"
#include "chess/move_request.hpp"
#include "chess/movegen.hpp"
#include "chess/names.hpp"
#include "game/position_set.hpp"

namespace vancura {
namespace {

constexpr int seventy_five_moves = 150;
constexpr std::array claimable_endings{Ending::ThreefoldRepetition, Ending::FiftyMoves};

Error why_illegal(const Position& position, Move move) {
    const PieceType promotion = move.is_promotion() ? move.promotion() : PieceType::None;
    if (!move) return {"nobody may pass"};
    const auto meant = resolve_move(position, {move.from(), move.to(), promotion});
    return meant ? Error{"the move belongs to another position"} : meant.error();
}

}  // namespace

Game::Game(const Position& start, ProofBudget budget) : positions_{start}, budget_(std::move(budget)) {
    outcome_ = outcome_on_the_board();
}

/// How often a position, arising at `ply`, has stood on the board before.
int Game::earlier_occurrences(const Position& position, std::size_t ply) const {
    const std::size_t reversible = std::min<std::size_t>(position.halfmove_clock(), ply);
    int count = 0;
    for (std::size_t back = 2; back <= reversible; back += 2)
        count += same_position(positions_[ply - back], position);
    return count;
}

std::optional<Outcome> Game::outcome_on_the_board() const {
    const Position& now = position();
    if (legal_moves(now).empty())
        return now.in_check() ? Outcome{Ending::Checkmate, !now.side_to_move()} : Outcome{Ending::Stalemate};
    if (is_dead(now, budget_)) return Outcome{Ending::DeadPosition};
    if (now.halfmove_clock() >= seventy_five_moves) return Outcome{Ending::SeventyFiveMoves};
    if (earlier_occurrences(now, moves_.size()) >= 4) return Outcome{Ending::FivefoldRepetition};
    return std::nullopt;
}

bool Game::is_claimable(Ending ground, Move announced) const {
    const Position claimed = announced ? position().after(announced) : position();
    if (ground == Ending::FiftyMoves)
        return is_fifty_move_draw(claimed) && !legal_moves(claimed).empty();  // stalemate needs no claim
    return earlier_occurrences(claimed, moves_.size() + (announced ? 1 : 0)) >= 2;
}

std::vector<DrawClaim> Game::draw_claims() const {
    std::vector<DrawClaim> claims;
    if (outcome_ || position().halfmove_clock() == 0) return claims;
    const MoveList moves = legal_moves(position());
    for (const Ending ground : claimable_endings) {
        const auto suffices = [&](Move move) { return is_claimable(ground, move); };
        if (suffices(Move{})) {
            claims.push_back({ground});
        } else if (const Move* move = std::ranges::find_if(moves, suffices); move != moves.end()) {
            claims.push_back({ground, *move});
        }
    }
    return claims;
}

Result<> Game::check_in_progress() const {
    if (outcome_) return Error{"the game is over: " + describe(*outcome_)};
    return {};
}

Result<> Game::play(Move move) {
    if (outcome_) return check_in_progress();
    if (!is_legal(position(), move)) return why_illegal(position(), move);
    if (draw_offer_ != position().side_to_move()) draw_offer_.reset();
    positions_.push_back(position().after(move));
    moves_.push_back(move);
    if (const auto outcome = outcome_on_the_board()) return end(*outcome);
    return {};
}

Result<> Game::undo() {
    if (moves_.empty()) return Error{"there is no move to take back"};
    positions_.pop_back();
    moves_.pop_back();
    outcome_.reset();
    draw_offer_.reset();
    return {};
}

Result<> Game::end(Outcome outcome) {
    if (outcome_) return check_in_progress();
    outcome_ = outcome;
    draw_offer_.reset();
    return {};
}

Result<> Game::resign(Color side) { return end(Outcome{Ending::Resignation, !side}); }

Result<> Game::offer_draw(Color side) {
    if (outcome_) return check_in_progress();
    if (draw_offer_ == !side) return accept_draw(side);
    draw_offer_ = side;
    return {};
}

Result<> Game::check_offer_to(Color side) const {
    if (outcome_) return check_in_progress();
    if (draw_offer_ != !side) return Error{"no offer of a draw from " + name(!side) + " stands"};
    return {};
}

Result<> Game::accept_draw(Color side) {
    if (auto offered = check_offer_to(side); !offered) return offered;
    return end(Outcome{Ending::Agreement});
}

Result<> Game::decline_draw(Color side) {
    if (auto offered = check_offer_to(side); !offered) return offered;
    draw_offer_.reset();
    return {};
}

Result<> Game::claim_draw(Move announced) {
    if (outcome_) return check_in_progress();
    if (announced && !is_legal(position(), announced)) return why_illegal(position(), announced);
    for (const Ending ground : claimable_endings) {
        if (!is_claimable(ground, announced)) continue;
        if (auto played = announced ? play(announced) : Result<>(); !played || outcome_) return played;
        return end(Outcome{ground});
    }
    return Error{
        "a claim needs the same position three times, or fifty moves each with no capture or pawn move"};
}

Result<> Game::flag_fell(Color side) {
    if (outcome_) return check_in_progress();
    if (winnability(position(), !side, budget_) == Winnability::CannotMate)
        return end(Outcome{Ending::Timeout});
    return end(Outcome{Ending::Timeout, !side});
}

}  // namespace vancura
