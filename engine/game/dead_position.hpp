#pragma once

#include <array>
#include <cstddef>
#include <functional>

#include "chess/position.hpp"

// A position is dead when no series of legal moves, however helpful, ends in mate. No method settles every
// position on a fixed budget, so only a proof counts. The move counters and repetitions play no part.

namespace vancura {

enum class Winnability : std::uint8_t { CanMate, CannotMate, Unknown };

/// What a proof may cost. The tests of material and mobility take microseconds, and run on any budget.
struct ProofBudget {
    /// How many positions may be listed. Each takes about 200 bytes and a microsecond.
    std::size_t positions = 200'000;
    /// If set, it is asked several times a millisecond whether to give up.
    std::function<bool()> should_stop{};
};

/// Whether `side` could ever mate, with the other side's help.
Winnability winnability(const Position& position, Color side, const ProofBudget& budget = {});

/// Whether it is proven that neither side can mate; that is so of a stalemate too. It gives up on an ordinary
/// position within microseconds, whatever the budget.
bool is_dead(const Position& position, const ProofBudget& budget = {});

/// `is_dead` for one side: quicker than `winnability`, because it does not press on to find a mate.
bool cannot_mate(const Position& position, Color side, const ProofBudget& budget = {});

/// Whether the pieces are so locked in that neither side can mate. It plays no moves.
bool is_locked(const Position& position);

/// `is_locked` for a search, behind a gate and a cache. Each thread needs its own.
class LockDetector {
public:
    /// Whether the last moves have locked the position. A search ends the line there, so what follows a lock
    /// need not be recognised.
    bool just_locked(const Position& position) {
        if (!may_have_locked(position)) [[likely]]
            return false;
        Entry& entry = cache_[bits_of(position.key()) % cache_.size()];
        if (entry.key != position.key()) entry = {position.key(), is_locked(position)};
        return entry.locked;
    }

private:
    struct Entry {
        Key key;
        bool locked;
    };

    /// A lock comes of a capture or a pawn move, or of the reply to one, and needs three pairs of pawns head
    /// to head to span the board. Pieces other than bishops nearly always break it.
    static bool may_have_locked(const Position& position) {
        if (position.straight_sliders() | position.pieces(Knight) || position.halfmove_clock() > 1)
            return false;
        const Bitboard rammed =
            position.pieces(White, Pawn).stepped(forward(White)) & position.pieces(Black, Pawn);
        return rammed.has_several() && (rammed - rammed.first()).has_several();
    }

    std::array<Entry, 512> cache_{};
};

}  // namespace vancura
