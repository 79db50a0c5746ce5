#include "uci/printer.hpp"

#include <iomanip>
#include <sstream>

#include "chess/coordinate_notation.hpp"
#include "chess/diagram.hpp"
#include "chess/fen.hpp"
#include "chess/names.hpp"
#include "search/win_model.hpp"

namespace vancura::uci {
namespace {

using search::win_model;

void print_score(std::ostream& out, const search::Variation& variation, const Position& root, Style style) {
    if (search::is_mate(variation.score)) {
        out << " score mate " << search::moves_to_mate(variation.score);
    } else {
        out << " score cp " << win_model.centipawns(variation.score, root);
    }
    if (variation.bound == search::Bound::Lower) out << " lowerbound";
    if (variation.bound == search::Bound::Upper) out << " upperbound";
    if (style.show_chances) {
        const auto chances = variation.is_certain_draw ? search::Chances{0, 1000, 0}
                                                       : win_model.chances(variation.score, root);
        out << " wdl " << chances.win << ' ' << chances.draw << ' ' << chances.loss;
    }
}

}  // namespace

std::string info_lines(const search::Report& report, const Position& root, Style style) {
    const auto milliseconds = static_cast<std::uint64_t>(report.time.count());
    std::ostringstream out;
    int rank = 0;
    for (const search::Variation& variation : report.variations) {
        out << (rank == 0 ? "" : "\n") << "info depth " << variation.depth << " seldepth "
            << variation.selective_depth;
        out << " multipv " << ++rank;
        print_score(out, variation, root, style);
        out << " nodes " << report.nodes << " nps "
            << report.nodes * 1000 / std::max<std::uint64_t>(milliseconds, 1) << " hashfull "
            << report.permille_full << " tbhits " << report.tablebase_hits << " time " << milliseconds;
        if (!variation.moves.empty()) out << " pv";
        for (const Move move : variation.moves) out << ' ' << to_uci(move, style.variant);
    }
    return out.str();
}

std::string best_move_line(const search::Report& report, Style style) {
    if (!report.best_move()) return "bestmove (none)";
    const Move reply = report.expected_reply();
    return "bestmove " + to_uci(report.best_move(), style.variant) +
           (reply ? " ponder " + to_uci(reply, style.variant) : "");
}

std::string perft_lines(const perft::Division& division, Style style) {
    std::string lines;
    for (const auto& [move, count] : division.moves) {
        lines += to_uci(move, style.variant) + ": " + perft::to_string(count) + '\n';
    }
    return lines + "\nNodes searched: " + perft::to_string(division.total) + '\n';
}

std::string prediction_lines(std::span<const human::MoveChance> moves, Style style) {
    if (moves.empty()) return "info string there is no legal move";
    std::ostringstream out;
    out << std::fixed << std::setprecision(3);
    for (const human::MoveChance& entry : moves)
        out << (&entry == moves.data() ? "" : "\n") << to_uci(entry.move, style.variant) << ' '
            << entry.chance;
    return out.str();
}

std::string position_lines(const Position& position, Style style) {
    std::ostringstream out;
    out << diagram(position) << "\nFen: " << to_fen(position, style.variant) << "\nKey: " << std::hex
        << std::setfill('0') << std::setw(16) << bits_of(position.key()) << "\nCheckers:";
    for (const Square square : position.checkers()) out << ' ' << name(square);
    return out.str();
}

std::string evaluation_line(search::Score score, const Position& position) {
    const search::Score for_white = position.side_to_move() == White ? score : -score;
    std::ostringstream out;
    out << "Evaluation: " << std::showpos << std::fixed << std::setprecision(2)
        << win_model.centipawns(for_white, position) / 100.0 << " for White (network output " << for_white
        << ')';
    return out.str();
}

}  // namespace vancura::uci
