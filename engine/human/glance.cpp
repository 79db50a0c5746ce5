#include "human/glance.hpp"

#include "chess/material.hpp"
#include "chess/movegen.hpp"
#include "search/tree/endgame.hpp"

namespace vancura::human {
namespace {

using search::Score;

/// Stalemate is looked for only where it is at all likely.
bool is_plain_draw(const Position& position) {
    const bool has_few_pieces =
        (position.pieces(position.side_to_move()) - position.pieces(Pawn)).count() <= 2;
    return insufficient_material(position) ||
           (has_few_pieces && !position.in_check() && legal_moves(position).empty());
}

/// Every escape from check, or else the captures that lose nothing, the greatest gain first.
MoveList forcing_moves(const Position& position) {
    MoveList moves;
    if (position.in_check()) {
        moves = legal_moves(position);
    } else {
        generate_moves<MoveSet::Noisy>(position, king_danger(position), [&](Move move) {
            if (search::see_reaches(position, move, 0)) moves.push_back(move);
        });
    }
    std::ranges::sort(moves, {}, [&](Move move) {
        return std::tuple(-search::immediate_gain(position, move), position.piece_on(move.from()),
                          move.bits());
    });
    return moves;
}

}  // namespace

template <class Cpu>
Observer::Outlook Observer::play_out_captures(const Position& position, int ply, Score alpha, Score beta) {
    if (is_plain_draw(position)) return {0, 0};
    const auto known = search::is_nearly_bare(position) ? search::mating_progress(position) : std::nullopt;
    const Score evaluation =
        std::clamp(known ? *known : Cpu::run([&] { return evaluator_.evaluate<Cpu>(position); }),
                   -search::max_evaluation, +search::max_evaluation);
    if (ply == longest_line || --positions_left_ < 0) return {evaluation, evaluation};

    Outlook outlook{evaluation, position.in_check() ? search::mated_in(ply) : evaluation};
    if (outlook.settled >= beta) return outlook;
    for (const Move move : forcing_moves(position)) {
        alpha = std::max(alpha, outlook.settled);
        const Position child = evaluator_.push(position, move);
        const Score score = -play_out_captures<Cpu>(child, ply + 1, -beta, -alpha).settled;
        evaluator_.pop();
        if (score > outlook.settled) std::tie(outlook.settled, outlook.best_move) = std::pair(score, move);
        if (score >= beta) break;
    }
    return outlook;
}

Scene Observer::look_at(const search::Root& root) {
    // A board full of queens has more exchanges than anyone could play out.
    constexpr int positions_a_move = 48;
    const Position& position = root.position();
    const MoveList moves = legal_moves(position);
    Scene scene{position, root.recent_moves(), {}};
    scene.glances.reserve(moves.size());
    with_cpu(best_cpu_level(), [&]<class Cpu>(Cpu) {
        evaluator_.reset<Cpu>(position);
        for (const Move move : moves) {
            positions_left_ = positions_a_move;
            const Position child = evaluator_.push(position, move);
            const Outlook theirs =
                play_out_captures<Cpu>(child, 1, -search::infinite_score, search::infinite_score);
            evaluator_.pop();
            scene.glances.push_back(
                {move, theirs.best_move, static_cast<std::int16_t>(-theirs.at_once),
                 static_cast<std::int16_t>(-theirs.settled),
                 std::ranges::count(root.earlier(), child.key(), &search::Footprint::key) != 0});
        }
    });
    return scene;
}

}  // namespace vancura::human
