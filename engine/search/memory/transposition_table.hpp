#pragma once

#include <atomic>
#include <bit>

#include "chess/fifty_moves.hpp"
#include "search/parameters.hpp"
#include "search/score.hpp"
#include "support/large_memory.hpp"

namespace vancura::search {

/// What an earlier search learnt about a position. The default is what a miss yields.
struct TTEntry {
    Move move{};  ///< may be illegal, when two positions share a slot
    Score score = no_score;
    Score static_eval = no_score;  ///< the network's own, before any correction
    int depth = -1;
    Bound bound = Bound::None;
    bool was_pv = false;
    bool static_eval_is_rough = false;
};

/// The transposition table (TT), which all threads share. They race for it by design: each word is a relaxed
/// atomic, and an entry paired with the wrong key is no worse than a collision.
class TranspositionTable {
    struct Bucket;

public:
    /// Where a probe found its position, or would put it.
    struct Slot {
        Bucket* bucket;
        std::uint32_t check;
        int index;
    };

    /// Commits and clears the memory now, so that no search pays for it.
    static Result<TranspositionTable> create(std::size_t bytes);

    void clear();
    /// Starts a new search, after which older entries are replaced sooner.
    void age() { generation_ = (generation_ + 1) % generations; }
    /// The share of entries that the present search wrote, in thousandths.
    int permille_full() const;

    /// Must be inlined: GCC deletes calls to a function that only prefetches.
    VANCURA_HOT void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    /// Starts the wait for memory long before a move is played. The key is wrong for special moves, and for
    /// illegal ones, which does no harm.
    VANCURA_HOT void prefetch(const Position& position, Move move) const {
        const auto key_of = [](Piece piece, Square square) {
            return piece == Piece::None ? Key{} : zobrist.piece[piece][square];
        };
        const Piece mover = position.piece_on(move.from());
        prefetch(position.key() ^ zobrist.black_to_move ^ key_of(mover, move.from()) ^
                 key_of(mover, move.to()) ^ key_of(position.piece_on(move.to()), move.to()));
    }

    VANCURA_HOT TTEntry probe(const Position& position, int ply, Slot& slot) const {
        Bucket& bucket = bucket_of(position.key());
        const auto check = static_cast<std::uint32_t>(bits_of(position.key()) & check_mask);
        slot = {&bucket, check, bucket.find(check)};
        if (slot.index < 0) return {};
        const Packed found = bucket.load(slot.index);
        if (found.depth_plus_two == 0) return {};
        return {found.move,
                score_at(ply, found.score, position.halfmove_clock()),
                found.static_eval,
                found.depth_plus_two - 2,
                static_cast<Bound>(found.flags & 3),
                (found.flags & 4) != 0,
                (found.flags & 8) != 0};
    }

    VANCURA_HOT void store(const Slot& slot, int ply, const TTEntry& entry) {
        assert(entry.depth >= -1 && entry.depth <= max_ply);
        assert(entry.bound == Bound::None ? entry.score == no_score : is_score(entry.score));
        assert(entry.static_eval == no_score || std::abs(entry.static_eval) <= max_evaluation);
        Bucket& bucket = *slot.bucket;
        Move move = entry.move;
        int index = bucket.find(slot.check);
        if (index < 0) {
            index = least_valuable(bucket);
            bucket.set_check(index, slot.check);
        } else {
            Packed old = bucket.load(index);
            if (!move) move = old.move;
            const bool much_deeper = (old.depth_plus_two - 2) * 16 >
                                     (entry.depth + tuned::tt_keep_margin) * tuned::tt_keep_sixteenths;
            if (much_deeper && entry.bound != Bound::Exact && age_of(old) == 0) {
                old.move = move;
                return bucket.save(index, old);
            }
        }
        // A result is stored as its distance from this position, not from the root.
        const bool is_result = entry.score != no_score && is_decisive(entry.score);
        const Score score = entry.score + (is_result ? (entry.score > 0 ? ply : -ply) : 0);
        assert(score == static_cast<std::int16_t>(score));
        const int flags =
            to_int(entry.bound) | entry.was_pv << 2 | entry.static_eval_is_rough << 3 | generation_ << 4;
        bucket.save(index,
                    {move, static_cast<std::int16_t>(score), static_cast<std::int16_t>(entry.static_eval),
                     static_cast<std::uint8_t>(entry.depth + 2), static_cast<std::uint8_t>(flags)});
    }

private:
    static constexpr int generations = 16;
    static constexpr int entries_per_bucket = 3;
    static constexpr int check_bits = 21;
    static constexpr std::uint64_t check_mask = (1 << check_bits) - 1;

    struct Packed {
        Move move;
        std::int16_t score;
        std::int16_t static_eval;
        std::uint8_t depth_plus_two;  ///< 0 in an empty slot
        std::uint8_t flags;           ///< bound, was PV, is rough, generation
    };

    struct alignas(32) Bucket {
        std::atomic<std::uint64_t> checks;  ///< 21 bits of each entry's key
        std::array<std::atomic<std::uint64_t>, entries_per_bucket> entries;

        /// Compares all three checks at once; -1 if none matches.
        int find(std::uint64_t check) const {
            constexpr std::uint64_t ones = 1 | (check_mask + 1) | (check_mask + 1) << check_bits;
            const std::uint64_t differences = checks.load(std::memory_order_relaxed) ^ (check * ones);
            const std::uint64_t zeros = (differences - ones) & ~differences & (ones << (check_bits - 1));
            return zeros != 0 ? std::countr_zero(zeros) / check_bits : -1;
        }
        void set_check(int index, std::uint64_t check) {
            const int shift = index * check_bits;
            const std::uint64_t others = checks.load(std::memory_order_relaxed) & ~(check_mask << shift);
            checks.store(others | check << shift, std::memory_order_relaxed);
        }
        Packed load(int index) const {
            return std::bit_cast<Packed>(entries[index].load(std::memory_order_relaxed));
        }
        void save(int index, Packed entry) {
            entries[index].store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
        }
    };

    /// A stored score as seen from `ply`. A result that the fifty-move rule may forestall is only a big lead.
    static Score score_at(int ply, Score stored, int halfmove_clock) {
        if (stored == no_score || !is_decisive(stored)) [[likely]]
            return stored;
        const int sign = stored > 0 ? 1 : -1;
        const int plies = (is_mate(stored) ? mate_score : tablebase_win) - std::abs(stored);
        const bool too_far = plies > fifty_move_plies - halfmove_clock || plies + ply > max_ply;
        return too_far ? sign * max_evaluation : stored - sign * ply;
    }

    Bucket& bucket_of(Key key) const { return buckets_[scale_to(bits_of(key), buckets_.size())]; }
    int age_of(Packed entry) const { return (generation_ - (entry.flags >> 4)) & (generations - 1); }

    int least_valuable(const Bucket& bucket) const {
        const auto rank = [&](int index) {
            const Packed entry = bucket.load(index);
            // An entry loses worth by halves with each search that it outlives.
            return (entry.depth_plus_two * 16 >> std::min(age_of(entry) * tuned::tt_halvings_a_search, 8)) *
                       4 +
                   index;
        };
        return std::min({rank(0), rank(1), rank(2)}) & 3;
    }

    LargeMemory memory_;
    std::span<Bucket> buckets_;
    int generation_ = 0;
};

}  // namespace vancura::search
