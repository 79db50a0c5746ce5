#pragma once

#include "nnue/evaluator.hpp"
#include "search/memory/correction.hpp"
#include "search/memory/transposition_table.hpp"
#include "search/report.hpp"

namespace vancura::search {

/// What the search expects of a node: an exact score, a move that fails high, or none that does.
enum class NodeKind : std::uint8_t { Pv, Cut, All };

/// The expectation for the null-window children of a node.
constexpr NodeKind opposite(NodeKind kind) { return kind == NodeKind::Cut ? NodeKind::All : NodeKind::Cut; }

/// The question that one call of the search answers.
struct Query {
    Score alpha;
    Score beta;
    int depth;
    NodeKind kind;
};

/// Whether a position's score is at least `beta`.
constexpr Query null_window(Score beta, int depth, NodeKind kind) { return {beta - 1, beta, depth, kind}; }

/// The same question, put to the other side.
constexpr Query operator-(Query query) { return {-query.beta, -query.alpha, query.depth, query.kind}; }

/// What one ply of the present line leaves for the plies around it.
struct Frame {
    Move move{};      ///< being searched; none for a null move
    Move excluded{};  ///< left out, to see how the others compare
    Move killer{};    ///< the last quiet move to fail high at this ply
    Piece mover = Piece::None;
    bool noisy = false;
    Score static_eval = no_score;  ///< corrected; none in check
    int moves_tried = 0;
    int reduction = 0;  ///< of the move being searched, in plies
    int cutoffs = 0;    ///< at this ply since the grandparent began
    ContinuationHistory* continuation = nullptr;
    MoveHistoryEntry* quiet_entry = nullptr;  ///< of the move being searched, if it is quiet
    MoveLine pv;
};

/// All that the search has worked out about the position in hand.
struct Node : Query {
    /// Not an aggregate, which GCC clears with a string instruction that costs a hundredth of the search.
    Node(Query query, const Position& its_position, Frame* its_frame, int its_ply)
        : Query(query), position(its_position), frame(its_frame), ply(its_ply) {}

    const Position& position;
    Frame* frame;  ///< `frame[-1]` is the parent's
    int ply;

    TranspositionTable::Slot slot{};
    TTEntry tt_entry{};
    Correction correction{};
    nnue::Evaluation raw_static_eval{no_score};
    Score estimate = no_score;  ///< the static evaluation, sharpened by the TT's score
    Bitboard threats{};
    bool was_pv = false;     ///< is or once was on a principal variation
    bool improving = false;  ///< stands better than on its last turn

    Score best_score = -infinite_score;
    Move best_move{};  ///< only one that raised alpha

    bool is_pv() const { return kind == NodeKind::Pv; }
    bool is_root() const { return ply == 0; }
    bool in_check() const { return position.in_check(); }
    Score static_eval() const { return frame->static_eval; }
    Move excluded() const { return frame->excluded; }

    Bound bound() const {
        if (best_score >= beta) return Bound::Lower;
        return best_move ? Bound::Exact : Bound::Upper;
    }
};

/// A move that a node is considering.
struct Candidate {
    Move move;
    int number;  ///< from 1, in the order tried
    bool noisy;
    int history;
};

}  // namespace vancura::search
