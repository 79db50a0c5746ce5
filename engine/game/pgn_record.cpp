#include "game/pgn_record.hpp"

#include "chess/fen.hpp"
#include "chess/names.hpp"
#include "game/san.hpp"
#include "game/typography.hpp"

namespace vancura {
namespace {

/// Without a tag, the reading that loses no castling right.
Result<Variant> variant_of(std::string_view tag) {
    std::string word = to_lower(tag);
    std::erase_if(word, [](char c) { return !is_letter_or_digit(c); });
    for (const std::string_view standard : {"standard", "chess", "normal", "classical"}) {
        if (word == standard) return Variant::Standard;
    }
    for (const std::string_view part : {"960", "fischer", "frc", "freestyle", "fromposition"}) {
        if (word.empty() || word.find(part) != std::string::npos) return Variant::Chess960;
    }
    return Error{"the variant " + quote(tag) + " is neither standard chess nor Chess960"};
}

/// What a writer who is used to another notation needs to know.
std::string advice_on(const Position& position, std::string_view text) {
    if (text == double_forfeit) return "; as a result, 0-0 needs the tag [Result \"0-0\"]";
    std::string respelled = to_lower(text);
    // Another first letter may be a foreign piece's, as in `Cd4`, and must not be taken for a file.
    if (respelled.find_first_of("nbrqk") == 0) {
        respelled.front() = to_upper(respelled.front());
        if (parse_san(position, respelled))
            return "; piece letters are capitals and files are not, so write " + printable(respelled);
    }
    if (is_move_text(text)) return "";
    if (respelled.find("-k") != std::string::npos || respelled.find("-q") != std::string::npos)
        return "; descriptive notation is not read";
    for (std::size_t i = 0; i + 1 < respelled.size(); ++i) {
        if (parse_square(respelled.substr(i, 2)))
            return "; piece letters must be the English capitals K, Q, R, B and N, and files small letters";
    }
    return "";
}

Result<Move> read_recorded_move(const Position& position, const std::string& text) {
    auto move = parse_san(position, text);
    if (move) return move;
    return Error{move_number(position) + ' ' + printable(text) +
                 (is_move_text(text) ? " is illegal: " : " is unreadable: ") + move.error().message +
                 advice_on(position, text)};
}

}  // namespace

std::string_view PgnRecord::tag(std::string_view name) const {
    for (const PgnTag& candidate : tags) {
        if (equal_ignoring_case(candidate.name, name)) return candidate.value;
    }
    return {};
}

void PgnRecord::set_tag(std::string_view name, std::string value) {
    erase_tag(name);
    tags.push_back({std::string(name), std::move(value)});
}

void PgnRecord::erase_tag(std::string_view name) {
    std::erase_if(tags, [&](const PgnTag& candidate) { return equal_ignoring_case(candidate.name, name); });
}

std::string_view PgnRecord::closing_comment() const {
    if (notes.empty() || notes.back().ply != moves.size() || notes.back().kind != PgnNote::Kind::Comment)
        return {};
    return notes.back().text;
}

std::string_view recorded_result(std::string_view text) {
    if (text.empty() || is_letter(text.front())) return {};
    const std::string plain = with_plain_symbols(trim(text));
    return plain == double_forfeit || plain == "0:0" ? double_forfeit : standard_result(plain);
}

std::string_view standard_result(std::string_view text) {
    std::string plain = with_plain_symbols(text);
    std::erase_if(plain, is_blank);
    if (plain == "1-0" || plain == "1:0") return "1-0";
    if (plain == "0-1" || plain == "0:1") return "0-1";
    if (plain == "1/2-1/2" || plain == "1/2:1/2" || plain == "1/2" || plain == "0.5-0.5" ||
        plain == "0,5-0,5")
        return "1/2-1/2";
    return plain == "*" ? "*" : "";
}

Result<Position> starting_position(const PgnRecord& record) {
    const auto variant = variant_of(record.tag("Variant"));
    if (!variant) return variant.error();
    const std::string_view fen = trim(record.tag("FEN"));
    return fen.empty() ? Position::start() : parse_fen(fen, *variant);
}

Result<> play_moves(const PgnRecord& record, Game& game) {
    for (const std::string& text : record.moves) {
        if (game.outcome()) break;
        const auto move = read_recorded_move(game.position(), text);
        if (!move) return move.error();
        if (auto played = game.play(*move); !played) return played;
    }
    return {};
}

Result<std::vector<Position>> positions_of(const PgnRecord& record, std::size_t plies) {
    const auto moves = moves_of(record, plies);
    if (!moves) return moves.error();
    std::vector positions{*starting_position(record)};
    for (const Move move : *moves) positions.push_back(positions.back().after(move));
    return positions;
}

Result<std::vector<Move>> moves_of(const PgnRecord& record, std::size_t plies) {
    auto position = starting_position(record);
    if (!position) return position.error();
    std::vector<Move> moves;
    for (std::size_t ply = 0; ply < std::min(plies, record.moves.size()); ++ply) {
        const auto move = read_recorded_move(*position, record.moves[ply]);
        if (!move) return move.error();
        moves.push_back(*move);
        *position = position->after(*move);
    }
    if (record.fault) return *record.fault;
    return moves;
}

std::optional<int> rating_of(const PgnRecord& record, Color side) {
    // Lichess marks a provisional rating with a question mark.
    const auto rating = parse_integer<int>(leading(trim(record.tag(name(side) + "Elo")), is_digit));
    return rating && *rating >= 100 && *rating <= 4000 ? rating : std::nullopt;
}

Result<Game> replay(const PgnRecord& record) {
    const auto start = starting_position(record);
    if (!start) return start.error();
    Game game(*start);
    if (const auto played = play_moves(record, game); !played) return played.error();
    if (record.fault) return *record.fault;
    if (game.moves().size() < record.moves.size()) {
        return Error{move_number(game.position()) + ' ' + printable(record.moves[game.moves().size()]) +
                     " comes too late, for " + game.check_in_progress().error().message};
    }
    return game;
}

}  // namespace vancura
