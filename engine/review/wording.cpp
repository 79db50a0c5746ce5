#include "review/wording.hpp"

#include <iomanip>
#include <sstream>

#include "chess/names.hpp"
#include "game/san.hpp"
#include "search/win_model.hpp"
#include "support/text.hpp"

namespace vancura::review {
namespace {

std::string counted(std::uint64_t count, const char* one, const char* several) {
    return std::to_string(count) + ' ' + (count == 1 ? one : several);
}

std::string share(float chance) {
    return chance < 0.005F ? "under 1%" : std::to_string(std::min(std::lround(100 * chance), 99L)) + '%';
}

std::string mate_text(int moves, Color side) { return '#' + std::to_string(side == White ? moves : -moves); }

}  // namespace

std::string_view symbol(Mark mark) { return std::array{"", "?!", "?", "??"}[static_cast<std::size_t>(mark)]; }

std::string_view headline(Mark mark) {
    return std::array{"", "Inaccuracy.", "Mistake.", "Blunder."}[static_cast<std::size_t>(mark)];
}

std::string marked_move(const MoveReview& move) {
    return move_number(move.position) + ' ' + to_san(move.position, move.move) +
           std::string(symbol(move.mark()));
}

std::string evaluation(search::Score score, const Position& position) {
    const Color side = position.side_to_move();
    if (search::is_mate(score)) return mate_text(search::moves_to_mate(score), side);
    std::ostringstream text;
    text << std::fixed << std::setprecision(2)
         << search::win_model.centipawns(side == White ? score : -score, position) / 100.0;
    return text.str();
}

std::string evaluation_after(const MoveReview& move) {
    if (move.score < search::least_mate) return evaluation(move.score, move.position);
    return mate_text(search::moves_to_mate(move.score) - 1, move.mover());
}

std::vector<std::string> line_in_san(const Position& position, const search::Variation& variation) {
    const std::size_t longest = search::is_mate(variation.score) ? 15 : 7;
    std::vector<std::string> line;
    Position now = position;
    for (const Move move : variation.moves) {
        if (line.size() == longest) break;
        line.push_back(to_san(now, move));
        now = now.after(move);
    }
    return line;
}

std::string numbered_line(const Position& position, const search::Variation& variation) {
    std::string text;
    Position now = position;
    const auto line = line_in_san(position, variation);
    for (std::size_t ply = 0; ply < line.size(); now = now.after(variation.moves[ply++])) {
        if (ply > 0) text += ' ';
        if (ply == 0 || now.side_to_move() == White) text += move_number(now) + ' ';
        text += line[ply];
    }
    return text;
}

std::string explanation(const MoveReview& move) {
    const std::string better = to_san(move.position, move.better.moves.front());
    std::string text(headline(move.mark()));
    if (move.allows_mate())
        text += " It allows mate in " + std::to_string(-search::moves_to_mate(move.score)) + '.';
    if (move.better.score >= search::least_mate) {
        text += " Missed mate in " + std::to_string(search::moves_to_mate(move.better.score)) + " with " +
                better + '.';
    } else {
        text += ' ' + better + " was better.";
    }
    return text + " Of players rated " + std::to_string(move.company.rating) + ", " +
           share(move.company.better) + " find " + better + " and " + share(move.company.played) + " play " +
           to_san(move.position, move.move) + '.';
}

std::string summary(const Performance& performance) {
    if (performance.moves == 0) return "no moves";
    const auto& [sound, inaccuracies, mistakes, blunders] = performance.marks;
    std::string text = "accuracy " + std::to_string(performance.accuracy()) + "%, " +
                       counted(inaccuracies, "inaccuracy", "inaccuracies") + ", " +
                       counted(mistakes, "mistake", "mistakes") + ", " +
                       counted(blunders, "blunder", "blunders");
    if (const auto estimate = performance.evidence.estimate()) {
        text += ", plays like " + std::to_string(estimate->rating) + " (" + std::to_string(estimate->least) +
                " to " + std::to_string(estimate->most) + ')';
    }
    return text;
}

std::string player_name(const PgnRecord& record, Color side) {
    constexpr std::size_t longest = 255;  // as in the standard
    const std::string_view given = trim(record.tag(name(side)));
    const bool is_nobody =
        given == "?" || given == "-" || given == "NN" || equal_ignoring_case(given, "Anonymous");
    return is_nobody || given.size() > longest ? "" : printable(given);
}

std::string as_text(const GameReview& review) {
    std::string text;
    for (const MoveReview& move : review.moves) {
        if (move.mark() == Mark::None) continue;
        text += marked_move(move) + " (" + evaluation(move.better.score, move.position) + " to " +
                evaluation_after(move) + ")\n    " + explanation(move) + "\n    " +
                numbered_line(move.position, move.better) + '\n';
    }
    for (const Color side : all<Color>) text += name(side) + ": " + summary(review.performance(side)) + ".\n";
    return text;
}

}  // namespace vancura::review
