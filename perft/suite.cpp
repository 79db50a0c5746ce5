#include "perft/suite.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace vancura::perft {
namespace {

Result<Claim> parse_claim(std::string_view depth_text, std::string_view count_text, std::uint64_t line) {
    const auto depth = is_whole_number(depth_text) ? parse_integer<int>(depth_text) : std::nullopt;
    if (!depth) return Error{quote(depth_text) + " is not a depth"};
    if (count_text.empty()) return Error{"depth " + std::to_string(*depth) + " has no count"};
    const auto count = parse_count(count_text);
    if (!count) return Error{quote(count_text) + " is not a count"};
    return Claim{line, *depth, *count};
}

/// Reads `D1 20`, also as `d1 20`, `D 1 20` or `D1: 20`, as often as it comes.
Result<> read_claims(const EpdOperation& words, SuiteCase& into) {
    const auto word = [&](std::size_t i) { return i < words.size() ? words[i] : std::string_view(); };
    for (std::size_t i = 0; i < words.size() && !is_epd_opcode(words[i]);) {
        if (!to_lower(words[i]).starts_with('d'))
            return Error{"expected a count such as D1 20, not " + quote(words[i])};
        std::string_view depth = word(i++).substr(1);
        if (depth.empty()) depth = word(i++);
        if (depth.ends_with(':')) depth.remove_suffix(1);
        const auto claim = parse_claim(depth, word(i++), into.line);
        if (!claim) return claim.error();
        into.claims.push_back(*claim);
    }
    return {};
}

/// Reads `,20,400`, in which a count's column is its depth.
Result<> read_columns(const std::vector<EpdOperation>& cells, SuiteCase& into) {
    int depth = 0;
    for (const EpdOperation& cell : cells) {
        ++depth;
        if (cell.empty() || is_epd_opcode(cell.front())) continue;
        if (cell.size() > 1) return Error{"expected one count for depth " + std::to_string(depth)};
        const auto claim = parse_claim(std::to_string(depth), cell.front(), into.line);
        if (!claim) return claim.error();
        into.claims.push_back(*claim);
    }
    return {};
}

Result<SuiteCase> case_of(const EpdRecord& record) {
    SuiteCase found{record.line, record.position, record.setup.en_passant, {}};
    const auto first =
        std::ranges::find_if(record.operations, [](const auto& words) { return !words.empty(); });
    if (first != record.operations.end() && is_whole_number(first->front())) {
        if (const auto read = read_columns(record.operations, found); !read) return read.error();
        return found;
    }
    for (const EpdOperation& operation : record.operations) {
        if (const auto read = read_claims(operation, found); !read) return read.error();
    }
    return found;
}

class SuiteReader {
public:
    void read(const FileEntry& entry) {
        std::visit(
            [&](const auto& item) {
                if (const Result<> outcome = take(item); !outcome)
                    suite_.unreadable.push_back({item.line, outcome.error().message});
            },
            entry);
    }

    Suite finish() && {
        close_record();
        std::ranges::stable_sort(suite_.unreadable, {}, &UnreadableLine::line);
        return std::move(suite_);
    }

private:
    Result<> take(const EpdRecord& record) {
        close_record();
        auto found = case_of(record);
        if (!found) return found.error();
        in_record_ = equal_ignoring_case(record.label, "epd");
        if (!in_record_ && found->claims.empty()) return Error{"the position has no count such as ;D1 20"};
        suite_.cases.push_back(*std::move(found));
        return {};
    }

    Result<> take(const PgnRecord& /*game*/) {
        close_record();
        return Error{"it is PGN, which has no counts"};
    }

    Result<> take(const UnreadableLine& line) {
        close_record();
        return Error{line.reason};
    }

    Result<> take(const RemarkLine& remark) {
        std::string_view text = remark.text;
        const bool after_semicolon = text.starts_with(';');
        text.remove_prefix(leading(text, [](char c) { return c == ';'; }).size());
        const auto words = split_words(text.substr(0, std::min(text.find_first_of("#%;"), text.find("//"))));
        if (words.empty()) return {};
        // A line that starts with a semicolon is a comment, unless it holds counts that would be lost.
        if (words.size() == 2 && to_lower(words[0][0]) == 'd' && is_whole_number(words[0].substr(1)))
            return Error{"the counts have no position before them"};
        if (after_semicolon) return {};
        // A title may start with the same word as a count does.
        const bool is_title = suite_.cases.empty() && (words.size() == 1 || !is_digit(words[1].front()));
        if (equal_ignoring_case(words[0], "perft") && !is_title) return take_record_claim(words, remark);
        close_record();
        return {};
    }

    Result<> take_record_claim(const std::vector<std::string_view>& words, const RemarkLine& remark) {
        if (!in_record_) return Error{"no readable epd line comes before this perft line"};
        const std::string_view text =
            std::string_view(remark.text).substr(0, remark.text.find_first_of("#%/"));
        if (words.size() != 3 || text.find_first_not_of("; \t", text.find(';')) != std::string_view::npos)
            return Error{"expected a depth and a count, such as perft 1 20"};
        const auto claim = parse_claim(words[1], words[2], remark.line);
        if (!claim) return claim.error();
        suite_.cases.back().claims.push_back(*claim);
        return {};
    }

    void close_record() {
        if (in_record_ && suite_.cases.back().claims.empty()) {
            suite_.unreadable.push_back({suite_.cases.back().line, "no perft line follows this epd line"});
            suite_.cases.pop_back();
        }
        in_record_ = false;
    }

    Suite suite_;
    bool in_record_ = false;  ///< whether `perft` lines belong to the last case
};

}  // namespace

Result<Suite> read_suite(std::istream& input) {
    SuiteReader reader;
    const auto read = read_entries(input, [&](const FileEntry& entry) {
        reader.read(entry);
        return true;
    });
    if (!read) return read.error();
    return std::move(reader).finish();
}

}  // namespace vancura::perft
