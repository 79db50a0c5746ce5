#include <csignal>
#include <iostream>

#include "engine.hpp"
#include "game/pgn_writer.hpp"
#include "game/position_file.hpp"
#include "review/annotation.hpp"
#include "review/page.hpp"
#include "review/wording.hpp"
#include "support/files.hpp"
#include "support/interruption.hpp"
#include "support/platform.hpp"
#include "support/progress_line.hpp"
#include "support/terminal.hpp"
#include "support/threads.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/given_options.hpp"

namespace vancura {
namespace {

cxxopts::Options review_options() {
    cxxopts::Options options("vancura review",
                             "Finds the mistakes in games, and writes them out as annotated PGN.");
    options.custom_help(R"([OPTION...] FILE

FILE holds PGN; - is standard input.
The exit status is 0 if all was reviewed, 1 if a game was not, 2 if FILE cannot be read.)");
    auto add = options.set_width(100).add_options();
    add("nodes", "The search for a move (default: 30000)", text_value(), "N");
    add("time", "The same, as a time", text_value(), "SECONDS");
    add("elo", "The rating to compare the players with (default: their tags, or 1500)", text_value(), "N");
    add("html", "Also write a page with graphs and boards", text_value(), "FILE");
    add("threads", "Moves that are analysed at once (default: all cores)", text_value(), "N");
    add("h,help", "Show this help");
    return options;
}

Result<review::Terms> given_terms(const Given& given) {
    const auto limits = given_limits(given);
    if (!limits) return limits.error();
    const auto elo = number_option(given, "elo", human::least_elo, human::most_elo);
    if (!elo) return elo.error();
    const auto threads = number_option(given, "threads", 1, max_threads);
    if (!threads) return threads.error();
    return review::Terms{*limits, *elo, threads->value_or(core_count())};
}

/// 0 for a pipe, which can be read only once, and for a file so long that counting would be a wait of its
/// own.
std::uint64_t count_moves(const std::filesystem::path& path) {
    std::uint64_t moves = 0;
    if (const auto size = regular_file_size(path); !size || *size > 16 << 20) return 0;
    std::ignore = read_entries(path, [&](const FileEntry& entry) {
        if (const auto* const game = std::get_if<PgnRecord>(&entry)) moves += game->moves.size();
        return true;
    });
    return moves;
}

/// Reviews the games of one input as they come.
class FileReview {
public:
    FileReview(review::Terms terms, std::uint64_t all_moves, std::ostream& output, std::ostream& log)
        : terms_(std::move(terms)),
          all_moves_(all_moves),
          output_(output),
          log_(log),
          progress_(log, is_terminal(Stream::Error)) {}

    /// Gives the exit status.
    Result<int> run(std::istream& input, const std::string& source, review::Page* page) {
        page_ = page;
        const auto read = read_entries(input, [&](const FileEntry& entry) {
            if (was_interrupted()) return false;
            if (const auto* const game = std::get_if<PgnRecord>(&entry)) take(*game);
            if (const auto* const listed = std::get_if<EpdRecord>(&entry))
                report("", listed->line, "a position is not a game");
            if (const auto* const bad = std::get_if<UnreadableLine>(&entry))
                report("", bad->line, bad->reason);
            return output_.good();
        });
        progress_.erase();
        for (const auto& [player, total] : roster_.regulars())
            log_ << player << ", in " << total.games << " games: " << review::summary(total) << '\n';
        if (page_ != nullptr) page_->finish(roster_);
        if (was_interrupted()) return interrupted_status;
        if (!read) return Error{"cannot read " + source + ": " + read.error().message};
        if (!output_) return Error{"cannot write the games"};
        if (games_ == 0) return Error{source + " holds no game"};
        return saw_fault_ ? 1 : 0;
    }

private:
    static constexpr int interrupted_status = 130;

    void take(const PgnRecord& record) {
        ++games_;
        terms_.progress = [&](std::size_t done) {
            if (progress_.is_due())
                show(all_moves_ != 0 ? moves_ + done : done,
                     all_moves_ != 0 ? all_moves_ : record.moves.size());
            return !was_interrupted();
        };
        const auto reviewed = engine_.review(record, terms_);
        moves_ += record.moves.size();
        if (reviewed) roster_.add(*reviewed);
        const auto pgn = reviewed ? to_pgn(review::annotated(*reviewed, roster_)) : reviewed.error();
        if (!pgn) return report("game " + std::to_string(games_) + ", ", record.line, pgn.error().message);
        progress_.erase();
        output_ << *pgn << std::flush;
        if (page_ != nullptr) page_->add(*reviewed);
    }

    void report(const std::string& game, std::uint64_t line, const std::string& reason) {
        const std::string message = game + "line " + std::to_string(line) + ": " + reason;
        saw_fault_ = true;
        progress_.erase();
        log_ << "not reviewed: " << message << '\n';
        if (page_ != nullptr) page_->add_fault(message);
    }

    void show(std::uint64_t done, std::uint64_t total) {
        constexpr std::size_t width = 30;
        std::string bar(width * std::min(done, total) / total, '#');
        bar.resize(width, '.');
        progress_.show('[' + bar + "] " + std::to_string(done) + " of " + std::to_string(total) +
                       " moves, game " + std::to_string(games_));
    }

    Engine engine_;
    review::Terms terms_;
    review::Roster roster_;
    review::Page* page_ = nullptr;
    std::uint64_t all_moves_;
    std::uint64_t moves_ = 0;
    std::uint64_t games_ = 0;
    bool saw_fault_ = false;
    std::ostream& output_;
    std::ostream& log_;
    ProgressLine progress_;
};

/// `--html games.pgn` is an easy slip.
Result<> check_page_file(const std::filesystem::path& path) {
    if (to_lower(path.extension().string()) != ".pgn") return {};
    return Error{"--html takes the page to write, and " + quote(path.string()) + " is named as PGN"};
}

}  // namespace

Result<int> review_command(Arguments arguments, std::istream& input, std::ostream& output,
                           std::ostream& log) {
    auto options = review_options();
    const auto given = options.parse(static_cast<int>(arguments.size()), arguments.data());
    if (given.count("help") != 0) return output << options.help(), 0;
    if (given.unmatched().size() != 1) return Error{"review takes one file, or - for standard input"};
    const auto terms = given_terms(given);
    if (!terms) return terms.error();
    const std::string& name = given.unmatched().front();
    const bool is_piped = name == "-";
    auto file = is_piped ? std::ifstream() : open_for_reading(to_path(name));
    if (!file) return file.error();

    const InterruptionGuard guard;
    FileReview reviewing(*terms, is_piped ? 0 : count_moves(to_path(name)), output, log);
    const auto run = [&](review::Page* page) {
        return reviewing.run(is_piped ? input : *file, is_piped ? "the input" : quote(name), page);
    };
    const auto html = option(given, "html");
    if (!html) return run(nullptr);
    if (const auto sound = check_page_file(to_path(*html)); !sound) return sound.error();
    if (std::error_code ignored;
        std::filesystem::equivalent(to_path(*html), is_piped ? "/dev/stdin" : to_path(name), ignored))
        return Error{"--html would replace the games in " + quote(*html)};
#ifdef SIGPIPE
    // Or a pager that quits would leave half a page behind.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    Result<int> status = 0;
    const auto written = write_file_atomically(to_path(*html), [&](std::ostream& stream) -> Result<> {
        review::Page page(stream);
        status = run(&page);
        return status ? Result<>() : status.error();
    });
    return written || !status ? status : written.error();
}

}  // namespace vancura
