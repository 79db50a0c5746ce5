#include "game/dead_position.hpp"

#include <limits>
#include <queue>
#include <vector>

#include "chess/movegen.hpp"
#include "game/helpmate_hints.hpp"
#include "game/mobility.hpp"
#include "game/position_set.hpp"

namespace vancura {
namespace {

/// The sides whose mate is asked about and not yet ruled out.
using Contenders = EnumTable<Color, bool>;
constexpr Contenders nobody{{false, false}};
constexpr Contenders both_sides{{true, true}};
constexpr Contenders only(Color side) { return {{side == White, side == Black}}; }

bool is_mate(const Position& position) { return position.in_check() && legal_moves(position).empty(); }

bool lacks_material(const Position& position, Color winner) {
    const Bitboard pieces = position.pieces(winner) - position.pieces(King);
    if (!pieces) return true;
    // A queen that hems its king in can always take the knight.
    if (pieces == position.pieces(winner, Knight))
        return !pieces.has_several() &&
               !(position.pieces(!winner) - position.pieces(King) - position.pieces(Queen));
    // A rook or a queen that hems its king in can always block the bishop's check.
    const Bitboard bishops = position.pieces(Bishop);
    return pieces == position.pieces(winner, Bishop) && !position.pieces(Knight) && !position.pieces(Pawn) &&
           (!(bishops & light_squares) || !(bishops - light_squares));
}

/// Those that material and mobility do not rule out, in a position that is not already mate.
Contenders still_contending(const Position& position, Contenders contenders) {
    for (const Color side : all<Color>) contenders[side] &= !lacks_material(position, side);
    if (contenders == nobody) return nobody;
    if (const auto mobility = Mobility::of(position)) {
        for (const Color side : all<Color>)
            contenders[side] = contenders[side] && mobility->allows_mate_by(side);
    }
    return contenders;
}

/// Lists every position that can arise, the most promising first, until it meets a mate or none is left.
class HelpmateSearch {
public:
    /// A search for a draw can quit when a proof looks out of reach; one for a mate goes on.
    enum class Goal : std::uint8_t { ProveDraw, Decide };

    HelpmateSearch(Goal goal, const ProofBudget& budget) : goal_(goal), budget_(budget) {}

    Winnability run(const Position& root, Contenders contenders) {
        if (is_mate(root))
            return contenders[!root.side_to_move()] ? Winnability::CanMate : Winnability::CannotMate;
        contenders = still_contending(root, contenders);
        if (contenders == nobody || legal_moves(root).empty()) return Winnability::CannotMate;
        if (budget_.positions == 0 || is_hopeless(root)) return Winnability::Unknown;

        seen_.insert(root);
        frontier_.push({0, 0, contenders, false});
        for (std::size_t steps = 1; !frontier_.empty(); ++steps) {
            if (is_spent(steps)) return Winnability::Unknown;
            Node node = frontier_.top();
            frontier_.pop();
            if (node.changed) {
                node.contenders = still_contending(seen_[node.index], node.contenders);
                if (node.contenders == nobody) continue;
                if (is_hopeless(seen_[node.index])) return Winnability::Unknown;
            }
            if (expand_to_mate(node)) return Winnability::CanMate;
        }
        return Winnability::CannotMate;
    }

private:
    struct Node {
        int distance;
        std::uint32_t index;
        Contenders contenders;
        bool changed;  ///< reached by a move that cannot be taken back, so worth a new static test

        /// The nearest to mate comes first, and of those the newest.
        bool operator<(const Node& other) const {
            return distance != other.distance ? distance > other.distance : index < other.index;
        }
    };

    bool is_hopeless(const Position& position) const {
        return goal_ == Goal::ProveDraw && looks_open(position);
    }

    bool is_spent(std::size_t steps) const {
        constexpr std::size_t most_positions = std::size_t{1} << 30;
        if (seen_.size() > std::min(budget_.positions, most_positions)) return true;
        return steps % 32 == 0 && budget_.should_stop && budget_.should_stop();
    }

    /// Queues the node's new children, and says whether one is a contender's mate.
    bool expand_to_mate(const Node& node) {
        const Position& parent = seen_[node.index];
        const bool fleeting = parent.in_check() || parent.en_passant() != Square::None;
        for (const Move move : legal_moves(parent)) {
            const Position child = parent.after(move);
            if (!seen_.insert(child)) continue;
            if (is_mate(child)) {
                if (node.contenders[parent.side_to_move()]) return true;
                continue;
            }
            int distance = std::numeric_limits<int>::max();
            for (const Color side : all<Color>) {
                if (node.contenders[side]) distance = std::min(distance, distance_to_mate(child, side));
            }
            const bool changed =
                fleeting || child.halfmove_clock() == 0 || child.castling_rooks() != parent.castling_rooks();
            frontier_.push(
                {distance, static_cast<std::uint32_t>(seen_.size() - 1), node.contenders, changed});
        }
        return false;
    }

    Goal goal_;
    const ProofBudget& budget_;
    PositionSet seen_;
    std::priority_queue<Node> frontier_;
};

}  // namespace

Winnability winnability(const Position& position, Color side, const ProofBudget& budget) {
    return HelpmateSearch(HelpmateSearch::Goal::Decide, budget).run(position, only(side));
}

bool is_dead(const Position& position, const ProofBudget& budget) {
    return HelpmateSearch(HelpmateSearch::Goal::ProveDraw, budget).run(position, both_sides) ==
           Winnability::CannotMate;
}

bool cannot_mate(const Position& position, Color side, const ProofBudget& budget) {
    return HelpmateSearch(HelpmateSearch::Goal::ProveDraw, budget).run(position, only(side)) ==
           Winnability::CannotMate;
}

bool is_locked(const Position& position) {
    return still_contending(position, both_sides) == nobody && !is_mate(position);
}

}  // namespace vancura
