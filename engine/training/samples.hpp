#pragma once

#include "nnue/architecture.hpp"
#include "training/game_record.hpp"

namespace vancura::training {

/// A position and the result that the network should expect there, in 32 bytes.
struct Sample {
    Bitboard occupied;
    std::array<std::uint8_t, 16> pieces;  ///< four bits each, in the order of their squares
    EnumTable<Color, Square> kings;
    Color side_to_move;
    float target;  ///< for the side to move, from 0 to 1

    /// The position has at most 32 pieces.
    static Sample of(const Position& position, float target);

    Piece piece_on(Square square) const {
        const int index = (occupied & Bitboard(Bitboard(square).bits() - 1)).count();
        return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15);
    }
};

static_assert(sizeof(Sample) == 32);

/// Which positions of a game are learnt from, and what they teach.
struct Labelling {
    double result_weight = 0;  ///< of the game's result, against the scores
    double lookahead = 0;      ///< the weight of each later score, relative to the one before it
    int score_limit = 3000;
    int first_ply = 0;
};

/// The expected result that a score stands for, from 0 to 1.
double expected_result(int score);

/// White's expected result before each move. A shallow search's score is improved by those that follow it,
/// which have seen further, and is far less noisy than the result alone.
std::vector<double> white_targets(const GameRecord& game, const Labelling& labelling);

/// Positions in check or before a capture or promotion are left out: the search never trusts the
/// evaluation there.
std::vector<Sample> samples_of(const GameRecord& game, const Labelling& labelling);

/// Whole games are held out, chosen by their bytes, so a game is on the same side in every run.
bool is_held_out(std::string_view game, int percent);

}  // namespace vancura::training
