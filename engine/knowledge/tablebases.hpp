#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "chess/position.hpp"

namespace vancura::knowledge {

/// The result with best play, for the side to move. The fifty-move rule turns the slow ones into draws.
enum class Wdl : std::int8_t { Loss = -2, SlowLoss, Draw, SlowWin, Win };

struct TablebaseMove {
    Move move;
    Wdl wdl;       ///< for the mover, given the present move counter
    int distance;  ///< in plies, to the next capture, pawn move or mate with best play
};

class TablebaseLoader;

/// Syzygy endgame tables, read through Fathom. That library keeps one set of tables for the whole process,
/// so engines in one process share them.
class Tablebases {
public:
    /// `folders` is a list as in PATH. Fails if a folder is missing, a table is damaged, there is no table,
    /// other folders are in use, or the build has no Fathom.
    static Result<std::shared_ptr<const Tablebases>> open(const std::string& folders);

    int most_pieces() const { return most_pieces_; }

    /// Any thread may ask. Tables know nothing of castling, and answer this only just after a capture or
    /// pawn move, when the counter is 0.
    std::optional<Wdl> probe(const Position& position) const;

    /// Every legal move with its result, or none if a table is missing. A distance may be one ply short,
    /// because tables round it.
    std::vector<TablebaseMove> probe_moves(const Position& position) const;

    /// The same from the win-draw-loss tables alone. They take no account of the counter, and each distance
    /// is only the least that it could be.
    std::vector<TablebaseMove> probe_moves_without_distances(const Position& position) const;

private:
    Tablebases(std::string folders, int most_pieces, std::shared_ptr<TablebaseLoader> loader)
        : folders_(std::move(folders)), most_pieces_(most_pieces), loader_(std::move(loader)) {}

    std::optional<Wdl> probe_whatever_the_counter(const Position& position) const;
    bool prepare_distances(const Position& position) const;

    bool covers(const Position& position) const {
        return position.occupied().count() <= most_pieces_ && !position.castling_rooks();
    }

    std::string folders_;
    int most_pieces_;
    std::shared_ptr<TablebaseLoader> loader_;
};

}  // namespace vancura::knowledge
