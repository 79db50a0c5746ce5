#include "review/page.hpp"

#include <iomanip>

#include "chess/names.hpp"
#include "game/san.hpp"
#include "game/typography.hpp"
#include "human/winning_chance.hpp"
#include "review/pictures.hpp"
#include "review/wording.hpp"

namespace vancura::review {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,"><title>Game review</title>
<style>
:root { color-scheme: light dark }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 62rem; margin: auto; padding: 1rem; overflow-wrap: anywhere;
       display: flex; flex-direction: column }
h1, .key, .players { order: -1 }
h1, h2, p { margin: .35rem 0 }
section { border-top: 1px solid #8886; margin-top: 1rem; padding-top: .7rem }
.shapes { position: absolute; width: 0; height: 0 }
.graph { display: block; width: 100%; height: 9rem; margin: 1rem 0 2rem; overflow: visible; text-anchor: middle }
.graph line { stroke: #888; stroke-dasharray: 4 }
circle { stroke: #fff; stroke-width: 1.5 }
text { font-size: 11px; fill: currentColor }
.points { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 1.3rem }
figure { margin: 0; content-visibility: auto; contain-intrinsic-size: auto 28rem }
figure:target { background: #8883 }
.White { fill: #fff; stroke: #222; stroke-width: 1.3; stroke-linejoin: round; stroke-linecap: round }
.Black { fill: #3a3734; stroke: #000; stroke-width: 1.3; stroke-linejoin: round; stroke-linecap: round }
.played, .mark3 { fill: #d32f2f; color: #d32f2f }
.better { fill: #1b8a3a; color: #1b8a3a }
.reply, .mark1 { fill: #3676c8; color: #3676c8 }
.mark2 { fill: #c87400; color: #c87400 }
path.played, path.better, path.reply { opacity: .8 }
.aside { opacity: .75 }
details { margin-top: 1rem }
</style></head><body>
<h1>Game review</h1>
<p class="key">The light part of a graph is White's winning chance. Arrows show <b class="played">the move played</b>,
<b class="reply">its best answer</b> and <b class="better">the better move</b>.</p>
)";

/// The user's text, which stays text.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : as_utf8(text)) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        safe += is_markup ? "&#" + std::to_string(c) + ';' : std::string{is_blank(c) ? ' ' : c};
    }
    return printable(safe);
}

std::string shown_name(const PgnRecord& record, Color side) {
    const std::string given = player_name(record, side);
    const auto rating = rating_of(record, side);
    return "<bdi>" + (given.empty() ? name(side) : escaped(given)) + "</bdi>" +
           (rating ? " (" + std::to_string(*rating) + ')' : "");
}

void write_heading(std::ostream& out, const GameReview& review) {
    const PgnRecord& record = review.record;
    out << "<h2>" << shown_name(record, White) << " – " << shown_name(record, Black)
        << "</h2>\n<p class='aside'>";
    for (const std::string_view tag : {"Event", "Date"}) {
        if (const auto value = record.tag(tag); !value.empty() && !value.starts_with('?'))
            out << escaped(value) << " · ";
    }
    out << escaped(record.result.empty() ? record.tag("Result") : record.result) << "</p>\n";
    for (const Color side : all<Color>)
        out << "<p><b>" << name(side) << ":</b> " << summary(review.performance(side)) << ".</p>\n";
}

void write_turning_point(std::ostream& out, const MoveReview& move, const std::string& id) {
    out << "<figure id='" << id << "'>";
    draw_turning_point(out, move);
    out << "<figcaption><p><b class='mark" << static_cast<int>(move.mark()) << "'>" << marked_move(move)
        << "</b> " << name(move.mover()) << "’s chance goes from "
        << std::lround(human::winning_chance(move.better.score)) << "% to "
        << std::lround(human::winning_chance(move.score)) << "%.</p><p>" << explanation(move)
        << "</p><p class='aside'>" << numbered_line(move.position, move.better)
        << "</p></figcaption></figure>\n";
}

/// A comment less the parts that are for programs, such as `[%clk 0:01:00]`.
std::string without_commands(std::string_view comment) {
    std::string text;
    while (true) {
        const std::size_t start = comment.find("[%");
        const std::size_t end = comment.find(']', start);
        if (end == std::string_view::npos) return std::string(trim(text.append(comment)));
        text += comment.substr(0, start);
        comment.remove_prefix(end + 1);
    }
}

/// With the comments that the game came with.
void write_moves(std::ostream& out, const GameReview& review) {
    out << "<details><summary>All moves</summary><p>";
    auto note = review.record.notes.begin();
    for (std::size_t ply = 0; ply <= review.moves.size(); ++ply) {
        for (; note != review.record.notes.end() && note->ply <= ply; ++note) {
            const std::string text = without_commands(note->text);
            if (note->kind == PgnNote::Kind::Comment && !text.empty())
                out << "<i class='aside'>" << escaped(text) << "</i> ";
        }
        if (ply == review.moves.size()) break;
        const MoveReview& move = review.moves[ply];
        if (move.mark() != Mark::None) {
            out << "<b class='mark" << static_cast<int>(move.mark()) << "'>" << marked_move(move)
                << "</b> <i class='aside'>" << explanation(move) << "</i> ";
        } else {
            out << (move.mover() == White || ply == 0 ? marked_move(move) : to_san(move.position, move.move))
                << ' ';
        }
    }
    out << "</p></details>\n";
}

}  // namespace

Page::Page(std::ostream& out) : out_(out) {
    out_ << std::fixed << std::setprecision(2) << page_head;
    draw_shapes(out_);
}

void Page::add(const GameReview& review) {
    const std::string anchor = "game" + std::to_string(++games_) + "-ply";
    out_ << "<section>\n";
    write_heading(out_, review);
    if (!review.moves.empty()) draw_graph(out_, review, anchor);
    out_ << "<div class='points'>\n";
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        if (is_turning_point(review.moves[ply]))
            write_turning_point(out_, review.moves[ply], anchor + std::to_string(ply));
    }
    out_ << "</div>\n";
    write_moves(out_, review);
    out_ << "</section>\n";
}

void Page::add_fault(std::string_view message) {
    out_ << "<section><p>Not reviewed: " << escaped(message) << ".</p></section>\n";
}

/// The style sheet moves the totals to the top.
void Page::finish(const Roster& roster) {
    for (const auto& [player, total] : roster.regulars())
        out_ << "<p class='players'><b><bdi>" << escaped(player) << "</bdi></b>, in " << total.games
             << " games: " << summary(total) << ".</p>\n";
    out_ << "</body></html>\n";
}

}  // namespace vancura::review
