#include "game/position_file.hpp"

#include "game/pgn_reader.hpp"
#include "game/typography.hpp"
#include "support/files.hpp"
#include "support/text_reader.hpp"

namespace vancura {
namespace {

bool is_remark_line(std::string_view text) {
    const bool is_rule = !text.empty() && text.find_first_not_of("-=_,|: \t") == std::string_view::npos;
    if (is_rule || text.starts_with("```")) return true;
    const std::string_view word = leading(text, [](char c) { return !is_blank(c); });
    return text.starts_with('#') || text.starts_with(';') || text.starts_with('%') ||
           text.starts_with("//") ||
           ((equal_ignoring_case(word, "perft") || equal_ignoring_case(word, "id")) && !holds_position(text));
}

/// A line that was meant for a position must not pass as a title.
bool hints_at_position(std::string_view text) {
    const auto words = split_words(text);
    const auto side_and_castling = [](std::string_view side, std::string_view rights) {
        return (side == "w" || side == "b") && rights.find_first_not_of("KQkq-") == std::string_view::npos;
    };
    return std::ranges::adjacent_find(words, side_and_castling) != words.end() ||
           std::ranges::find(words, "startpos") != words.end();
}

/// Sends each line to the reader of positions or to that of games.
class EntryReader {
public:
    explicit EntryReader(const EntryVisitor& visit)
        : visit_(visit), games_([this](PgnRecord record) { give(std::move(record)); }) {}

    bool is_wanted() const { return wanted_; }

    void read(const Line& line) {
        const std::string_view text = trim(line.text);
        const bool between_games = !games_.is_in_game() && !games_.is_in_comment();
        const bool listed =
            !games_.is_in_comment() && holds_position(between_games ? text : text.substr(0, text.find(';')));
        if (!between_games && !listed) return games_.read(line);

        const bool remark = between_games && is_remark_line(text);
        const bool endless_blanks = line.too_long && text.empty();
        if (!listed && !remark && !endless_blanks && can_start_pgn(text)) return games_.read(line);
        games_.finish();
        if (line.too_long) {
            give(UnreadableLine{line.number, line_too_long().message});
        } else if (remark) {
            give(RemarkLine{line.number, std::string(text)});
        } else if (!listed) {
            hold({line.number, std::string(text)});
        } else if (auto record = parse_epd(text)) {
            record->line = line.number;
            give(*std::move(record));
        } else {
            give(UnreadableLine{line.number, record.error().message});
        }
    }

    void finish() {
        games_.finish();
        release(false);
    }

private:
    enum class Latest : std::uint8_t { Nothing, Game, Other };

    /// Free text is a title if it heads the file or a game, which only what follows it can tell.
    void hold(RemarkLine line) {
        constexpr std::size_t longest_title = 50;
        if (held_.size() == longest_title || hints_at_position(line.text)) latest_ = Latest::Other;
        held_.push_back(std::move(line));
        if (latest_ == Latest::Other) release(false);
    }

    void release(bool as_title) {
        for (RemarkLine& line : std::exchange(held_, {})) {
            pass_on(as_title ? FileEntry(std::move(line))
                             : UnreadableLine{line.line, "the line is neither a FEN nor PGN"});
        }
    }

    void give(const FileEntry& entry) {
        if (!std::holds_alternative<RemarkLine>(entry)) {
            const bool is_game = std::holds_alternative<PgnRecord>(entry);
            release(is_game || latest_ == Latest::Nothing);
            latest_ = is_game ? Latest::Game : Latest::Other;
        }
        pass_on(entry);
    }

    void pass_on(const FileEntry& entry) { wanted_ = wanted_ && visit_(entry); }

    const EntryVisitor& visit_;
    PgnReader games_;
    std::vector<RemarkLine> held_;
    Latest latest_ = Latest::Nothing;
    bool wanted_ = true;
};

Result<> naming(const std::string& source, const Result<>& reading) {
    if (!reading) return Error{"cannot read " + source + ": " + reading.error().message};
    return {};
}

}  // namespace

Result<> read_entries(std::istream& input, const EntryVisitor& visit) {
    TextReader lines(input);
    EntryReader reader(visit);
    while (reader.is_wanted()) {
        const auto line = lines.next();
        if (!line) break;
        reader.read(*line);
    }
    if (lines.status()) reader.finish();
    return lines.status();
}

Result<> read_entries(const std::filesystem::path& path, const EntryVisitor& visit) {
    auto file = open_for_reading(path);
    if (!file) return file.error();
    return naming(quote(path.string()), read_entries(*file, visit));
}

Result<> read_lines_of_play(std::istream& input, const std::string& source, const PlayVisitor& visit,
                            std::size_t plies) {
    Result<> outcome = Error{source + " holds no position"};
    const auto goes_on = [&](std::uint64_t line, const Result<bool>& taken) {
        outcome = {};
        if (!taken) outcome = Error{source + ", line " + std::to_string(line) + ": " + taken.error().message};
        return taken && *taken;
    };
    const auto reading = read_entries(input, [&](const FileEntry& entry) {
        if (const auto* const listed = std::get_if<EpdRecord>(&entry))
            return goes_on(listed->line, visit({&listed->position, 1}));
        if (const auto* const bad = std::get_if<UnreadableLine>(&entry))
            return goes_on(bad->line, Error{bad->reason});
        const auto* const game = std::get_if<PgnRecord>(&entry);
        if (game == nullptr) return true;
        const auto positions = positions_of(*game, plies);
        return goes_on(game->line, positions ? visit(*positions) : positions.error());
    });
    return reading ? outcome : naming(source, reading);
}

Result<> read_positions(std::istream& input, const std::string& source, const PositionVisitor& visit,
                        std::size_t plies) {
    return read_lines_of_play(
        input, source, [&](std::span<const Position> line) { return visit(line.back()); }, plies);
}

Result<> read_positions(const std::filesystem::path& path, const PositionVisitor& visit, std::size_t plies) {
    auto file = open_for_reading(path);
    if (!file) return file.error();
    return read_positions(*file, quote(path.string()), visit, plies);
}

}  // namespace vancura
