#include "game/pgn_line.hpp"

#include <algorithm>

namespace vancura {

void PgnLine::annotate(PgnNote note) {
    const auto follows = [&](const PgnNote& other) {
        if (other.ply != note.ply) return other.ply > note.ply;
        return note.kind == PgnNote::Kind::Glyph && other.kind != PgnNote::Kind::Glyph;
    };
    const auto place = std::ranges::find_if(notes, follows);
    notes.insert(place, std::move(note));
}

}  // namespace vancura
