#include "perft/hunt/simplifications.hpp"

#include <algorithm>
#include <optional>

#include "chess/movegen.hpp"

namespace vancura::perft {
namespace {

/// How many king moves are tried in place of a lost move, and how many new squares for a king.
constexpr int alternatives = 3;

/// One of the king's plain moves, to pass the turn with.
std::optional<Move> waiting_move(const Position& position, int choice) {
    MoveList moves;
    for (const Move move : legal_moves(position)) {
        if (move.from() == position.king(position.side_to_move()) && !move.is_castling())
            moves.push_back(move);
    }
    if (moves.empty()) return std::nullopt;
    return moves[choice * (moves.size() - 1) / (alternatives - 1)];
}

Setup without(Setup setup, Bitboard squares) {
    for (const Square square : squares) setup.board[square] = Piece::None;
    return setup;
}

class Simplifier {
public:
    Simplifier(const Path& path, const std::function<bool(const Path&)>& accept)
        : path_(path), accept_(accept) {}

    bool offer_all() const {
        return drop_first_moves() || remove_one_piece() || drop_two_moves() || remove_two_pieces() ||
               remove_piece_and_move_king() || clear_rights_and_clocks();
    }

private:
    bool drop_first_moves() const {
        for (std::size_t plies = moves_.size(); plies > 0; --plies) {
            if (accept_(path_.without_first(plies))) return true;
        }
        return false;
    }

    /// One move of each side, and each side's later moves come a turn sooner.
    bool drop_two_moves() const {
        constexpr std::size_t farthest_apart = 7;
        for (std::size_t first = 0; first < moves_.size(); ++first) {
            const std::size_t end = std::min(moves_.size(), first + farthest_apart + 1);
            for (std::size_t second = first + 1; second < end; second += 2) {
                std::vector<Move> moves = moves_;
                for (const std::size_t dropped : {first, second}) {
                    for (std::size_t i = dropped; i + 2 < moves.size(); i += 2) moves[i] = moves[i + 2];
                }
                moves.resize(moves.size() - 2);
                if (offer(setup_, moves)) return true;
            }
        }
        return false;
    }

    bool remove_one_piece() const {
        for (const Square square : removable_) {
            if (offer(without(setup_, square), moves_)) return true;
        }
        return false;
    }

    /// A slider and the piece that blocks it may only be able to go together.
    bool remove_two_pieces() const {
        Bitboard others = removable_;
        for (const Square first : removable_) {
            others -= first;
            for (const Square second : others) {
                if (offer(without(setup_, Bitboard(first) | second), moves_)) return true;
            }
        }
        return false;
    }

    /// For a piece that only shields a king which plays no part.
    bool remove_piece_and_move_king() const {
        for (const Square square : removable_) {
            for (const Color color : all<Color>) {
                if (move_king(without(setup_, square), color)) return true;
            }
        }
        return false;
    }

    bool move_king(const Setup& setup, Color color) const {
        const Position& start = path_.start();
        const Square king = start.king(color);
        const Setup kingless = without(setup, king);
        const Bitboard safe =
            ~(start.occupied() | start.attacks_by(!color, {}) | start.attacks_by(color, {}));
        // One square from each of a few parts of the board.
        for (int part = 0; part < alternatives; ++part) {
            const Bitboard squares = safe & (rank_squares(3 * part) | rank_squares(3 * part + 1));
            if (!squares) continue;
            Setup moved = kingless;
            moved.board[part % 2 == 0 ? squares.first() : squares.last()] = setup.board[king];
            moved.castling_rooks -= rank_squares(color, 0);
            if (offer(moved, moves_)) return true;
        }
        return false;
    }

    bool clear_rights_and_clocks() const {
        std::vector<Setup> setups(2, setup_);
        setups[0].halfmove_clock = 0;
        setups[0].fullmove_number = 1;
        setups[1].en_passant = Square::None;
        for (const Square rook : setup_.castling_rooks) setups.emplace_back(setup_).castling_rooks -= rook;
        return std::ranges::any_of(
            setups, [&](const Setup& setup) { return setup != setup_ && offer(setup, moves_); });
    }

    /// Offers the moves from this start. A king's move stands in for each that is no longer legal.
    bool offer(const Setup& setup, const std::vector<Move>& moves) const {
        const auto start = Position::from_setup(setup);
        if (!start || has_impossible_check(*start, setup.en_passant)) return false;
        for (int choice = 0; choice < alternatives; ++choice) {
            std::optional<Path> path = Path(*start, setup.en_passant, path_.variant());
            bool intact = true;
            for (std::size_t i = 0; path && i < moves.size(); ++i) {
                const bool legal = is_legal(path->end(), moves[i]);
                const auto move = legal ? moves[i] : waiting_move(path->end(), choice);
                path = move ? std::optional(path->then(*move)) : std::nullopt;
                intact = intact && legal;
            }
            if (path && accept_(*path)) return true;
            if (intact) break;
        }
        return false;
    }

    /// Engines may rightly differ on a check that no last move can have given.
    bool has_impossible_check(const Position& start, Square skipped) const {
        const bool is_new = static_cast<bool>(start.checkers() - path_.start().checkers());
        return is_new && (start.checkers().has_several() || skipped != Square::None);
    }

    const Path& path_;
    const std::function<bool(const Path&)>& accept_;
    const std::vector<Move>& moves_ = path_.moves();
    Setup setup_ = path_.start_setup();
    Bitboard removable_ = path_.start().occupied() - path_.start().pieces(King);
};

}  // namespace

bool offer_simplifications(const Path& path, const std::function<bool(const Path&)>& accept) {
    return Simplifier(path, accept).offer_all();
}

}  // namespace vancura::perft
