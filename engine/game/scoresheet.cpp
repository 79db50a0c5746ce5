#include "game/scoresheet.hpp"

#include "chess/fen.hpp"
#include "game/san.hpp"

namespace vancura {
namespace {

/// Some shuffled arrays castle just as the standard one does, but readers expect the tag for those too.
bool is_chess960(const Position& start) {
    const Position standard = Position::start();
    const bool shuffled = start.castling_rooks() && start.occupied() == standard.occupied() &&
                          start.to_setup().board != standard.to_setup().board;
    return shuffled || !has_standard_castling(start);
}

void record_start(const Position& start, PgnRecord& record) {
    const Variant variant = is_chess960(start) ? Variant::Chess960 : Variant::Standard;
    if (variant == Variant::Chess960) record.set_tag("Variant", "Chess960");
    if (start == Position::start()) return;
    record.set_tag("SetUp", "1");
    record.set_tag("FEN", to_fen(start, variant));
}

std::size_t shared_plies(const Game& game, const PgnLine& line) {
    std::size_t ply = 0;
    for (; ply < std::min(game.moves().size(), line.moves.size()); ++ply) {
        const auto move = parse_san(game.positions()[ply], line.moves[ply]);
        if (!move || *move != game.moves()[ply]) break;
    }
    return ply;
}

/// Whether an earlier save wrote the comment to say how the game ended.
bool describes_an_outcome(std::string_view comment) {
    for (int number = 0; number <= static_cast<int>(Ending::Timeout); ++number) {
        const auto ending = static_cast<Ending>(number);
        for (const Outcome& outcome : {Outcome(ending), Outcome(ending, White), Outcome(ending, Black)}) {
            if (comment == describe(outcome)) return true;
        }
    }
    return false;
}

/// The moves from `first` on, with the notes that follow half-move `kept`.
PgnLine tail_of(const PgnLine& line, std::size_t first, std::size_t kept) {
    PgnLine tail{{line.moves.begin() + static_cast<std::ptrdiff_t>(first), line.moves.end()}, {}};
    for (const PgnNote& note : line.notes) {
        if (note.ply > kept) tail.notes.emplace_back(note).ply -= first;
    }
    return tail;
}

void record_moves(const Game& game, std::size_t shared, PgnRecord& record) {
    // A variation replaces a move, so where no new one was played it repeats the last that stays.
    const std::size_t branch = std::min(shared + 1, game.moves().size());
    PgnLine taken_back = tail_of(record, std::max<std::size_t>(branch, 1) - 1, shared);
    std::erase_if(record.notes, [&](const PgnNote& note) { return note.ply > shared; });
    record.moves.resize(shared);
    for (std::size_t ply = shared; ply < game.moves().size(); ++ply)
        record.moves.push_back(to_san(game.positions()[ply], game.moves()[ply]));
    if (!taken_back.notes.empty())
        record.annotate({branch, PgnNote::Kind::Variation, {}, std::move(taken_back)});
}

}  // namespace

PgnRecord record_of(const Game& game, PgnRecord origin) {
    PgnRecord record = std::move(origin);
    record_start(game.start(), record);
    record.set_tag("PlyCount", std::to_string(game.moves().size()));
    const std::size_t shared = shared_plies(game, record);
    const bool same_moves = shared == record.moves.size() && shared == game.moves().size();
    const auto& outcome = game.outcome();
    if (same_moves && !outcome) return record;

    if (describes_an_outcome(record.closing_comment())) record.notes.pop_back();
    record_moves(game, shared, record);
    record.result = result_text(outcome);
    if (!same_moves || record.tag("Result") != record.result) record.erase_tag("Termination");
    record.set_tag("Result", record.result);
    if (!outcome) return record;
    if (record.tag("Termination").empty())
        record.set_tag("Termination", outcome->ending() == Ending::Timeout ? "time forfeit" : "normal");
    record.annotate({record.moves.size(), PgnNote::Kind::Comment, describe(*outcome)});
    return record;
}

}  // namespace vancura
