#pragma once

#include <cmath>
#include <optional>

#include "nnue/shape.hpp"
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

    Piece piece(int index) const { return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15); }
};

static_assert(sizeof(Sample) == 32);

/// A sample's pieces, to be asked about as a position's are.
class UnpackedSample {
public:
    explicit UnpackedSample(const Sample& sample) {
        int index = 0;
        for (const Square square : sample.occupied) {
            const Piece piece = board_[square] = sample.piece(index++);
            by_type_[type_of(piece)] |= square;
            by_color_[color_of(piece)] |= square;
        }
    }

    Piece piece_on(Square square) const { return board_[square]; }
    Bitboard occupied() const { return by_color_[White] | by_color_[Black]; }
    Bitboard pieces(Color color) const { return by_color_[color]; }
    Bitboard pieces(PieceType type) const { return by_type_[type]; }
    Bitboard pieces(Color color, PieceType type) const { return by_color_[color] & by_type_[type]; }
    Square king(Color color) const { return pieces(color, King).first(); }

private:
    EnumTable<PieceType, Bitboard> by_type_{};
    EnumTable<Color, Bitboard> by_color_{};
    EnumTable<Square, Piece> board_{};
};

/// Which positions of a game are learnt from, and what they teach.
struct Labelling {
    double result_weight = 0;  ///< of the game's result, against the scores
    double lookahead = 0;      ///< the weight of each later score, relative to the one before it
    int score_limit = 3000;
    int first_ply = 0;
    std::optional<int>
        noisy_percent{};  ///< of the positions before a capture or promotion; none unless given

    /// Threat inputs show what can be taken. From a few noisy positions a network learns to count on a
    /// capture only where it is sure, which is what standing pat needs.
    Labelling suited_to(const nnue::Shape& shape) const {
        constexpr int with_threats = 12;
        Labelling suited = *this;
        suited.noisy_percent = noisy_percent.value_or(shape.has_threats ? with_threats : 0);
        return suited;
    }
};

/// The expected result that an output of the network stands for.
template <class Real>
Real sigmoid(Real output) {
    return 1 / (1 + std::exp(-output));
}

/// The expected result that a score stands for, from 0 to 1.
double expected_result(int score);

/// White's expected result before each move. A shallow search's score is improved by those that follow it,
/// which have seen further, and is far less noisy than the result alone.
std::vector<double> white_targets(const GameRecord& game, const Labelling& labelling);

/// Positions in check are left out, and so are most or all of those before a capture or promotion: the search
/// does not rest on the evaluation there.
std::vector<Sample> samples_of(const GameRecord& game, const Labelling& labelling);

/// Whole games are held out, chosen by their bytes, so a game is on the same side in every run.
bool is_held_out(std::string_view game, int percent);

}  // namespace vancura::training
