#pragma once

#include "search/root.hpp"
#include "search/score.hpp"

namespace vancura::search {

/// The positions from the game's past down to the node being searched.
class RepetitionStack {
public:
    void start(const Root& root) {
        std::ranges::copy(root.earlier(), footprints_.begin() + (Root::memory - root.earlier().size()));
        record(0, root.position(), static_cast<int>(root.earlier().size()));
    }

    void after_move(int ply, const Position& position) {
        record(ply, position, std::min(reach_[ply - 1] + 1, position.halfmove_clock()));
    }
    /// A line with a null move in it repeats nothing.
    void after_null_move(int ply, const Position& position) { record(ply, position, 0); }

    /// A first repetition inside the tree counts, because what was best once is best again. One of the
    /// game's own positions must be on its third occurrence.
    bool is_repetition(int ply) const {
        int seen = 0;
        for (int back = 4; back <= reach_[ply]; back += 2) {
            if (at(ply - back).key == at(ply).key && (back < ply || ++seen == 2)) return true;
        }
        return false;
    }

    /// Whether the side to move has a move back to a position inside the tree.
    VANCURA_HOT bool can_repeat(int ply, const Position& position) const {
        const Bitboard occupied = position.occupied();
        for (int back = 3; back <= std::min(reach_[ply], ply - 1); back += 2) {
            const Footprint& earlier = at(ply - back);
            if ((occupied ^ earlier.occupied).count() != 2) continue;
            const Square from = (occupied - earlier.occupied).first();
            const Square to = (earlier.occupied - occupied).first();
            const Piece piece = position.piece_on(from);
            const Key step = zobrist.piece[piece][from] ^ zobrist.piece[piece][to] ^ zobrist.black_to_move;
            if ((position.key() ^ step) == earlier.key && color_of(piece) == position.side_to_move() &&
                attacks_of(piece, from, occupied).contains(to)) {
                return true;
            }
        }
        return false;
    }

private:
    const Footprint& at(int ply) const { return footprints_[Root::memory + ply]; }

    void record(int ply, const Position& position, int reach) {
        footprints_[Root::memory + ply] = {position.key(), position.occupied()};
        reach_[ply] = reach;
    }

    std::array<Footprint, Root::memory + max_ply + 1> footprints_;
    std::array<int, max_ply + 1> reach_;  ///< how many plies back a repetition could lie
};

}  // namespace vancura::search
