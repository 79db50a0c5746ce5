#include <algorithm>

#include "perft/cli/commands.hpp"
#include "perft/hunt/detection.hpp"
#include "perft/hunt/hunter.hpp"
#include "perft/hunt/shrinking.hpp"
#include "perft/hunt/tricky_positions.hpp"
#include "perft/suite.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

/// The engine of `--against`, with the hunt for its faults.
class Investigation {
public:
    explicit Investigation(const Job& job)
        : job_(job),
          suspect_(job.options.engine, std::optional<Seconds>(job.options.timeout_seconds),
                   job.options.dialect),
          hunter_(job.counter, suspect_) {}

    Result<> connect(Variant variant) {
        if (auto connected = suspect_.connect(); !connected) return connected;
        job_.console.remark(describe(Manner{suspect_.dialect(), suspect_.habits()}));
        if (variant == Variant::Standard || plays_chess960()) return {};
        return Error{suspect_.habits().speaks_uci
                         ? "the engine has no UCI_Chess960 option, which Chess960 castling needs"
                         : "the position has Chess960 castling; give --chess960 if the engine plays that"};
    }

    /// An engine without UCI has no way to say so, and the user's word is taken.
    bool plays_chess960() const {
        return suspect_.habits().speaks_uci ? suspect_.plays_chess960()
                                            : job_.options.variant == Variant::Chess960;
    }

    /// Says whether the engine goes wrong. If so, prints the report under the heading, and then shrinks it.
    bool finds_fault(const Path& path, int depth, const std::string& heading) {
        const auto finding = hunter_.hunt(path, depth);
        if (!finding) return false;
        job_.console.print(heading + describe(*finding));
        if (finding->lies_in_position) job_.console.print(describe(shrink(job_.counter, suspect_, *finding)));
        return true;
    }

private:
    const Job& job_;
    Suspect suspect_;
    Hunter hunter_;
};

constexpr const char* fault_heading = "the engine goes wrong here:\n\n";

std::string at_line(std::uint64_t line) { return "line " + std::to_string(line) + ": "; }

/// The suite, less the counts that are too deep to check.
Result<Suite> load_suite(const Options& options) {
    auto file = open_for_reading(options.file);
    if (!file) return file.error();
    auto suite = read_suite(*file);
    if (!suite) return Error{"cannot read " + quote(options.file.string()) + ": " + suite.error().message};
    for (SuiteCase& entry : suite->cases) {
        for (const Claim& claim : entry.claims) {
            if (options.depth || claim.depth <= max_depth) continue;
            suite->unreadable.push_back({claim.line, "depth " + std::to_string(claim.depth) +
                                                         " is over the limit of " +
                                                         std::to_string(max_depth)});
        }
        std::erase_if(entry.claims,
                      [&](const Claim& claim) { return claim.depth > options.depth.value_or(max_depth); });
    }
    return suite;
}

class SuiteCheck {
public:
    explicit SuiteCheck(const Job& job) : job_(job) {}

    void check_counts(const SuiteCase& entry, const Path& path) {
        ++positions_;
        for (const Claim& claim : entry.claims) {
            const Count count = job_.counter.divide(entry.position, claim.depth).value().total;
            ++counts_;
            leaves_ += count;
            if (count == claim.count) continue;
            ++mismatches_;
            job_.console.print(at_line(claim.line) + "depth " + std::to_string(claim.depth) + " counts " +
                               to_string(count) + ", but the suite says " + to_string(claim.count) +
                               ", for " + path.start_fen() + '\n');
        }
    }

    void check_engine(const SuiteCase& entry, const Path& path, Investigation& engine) {
        const int depth = std::ranges::max(entry.claims, {}, &Claim::depth).depth;
        if (path.variant() == Variant::Chess960 && !engine.plays_chess960()) {
            ++skipped_;
        } else if (engine.finds_fault(path, depth, at_line(entry.line) + fault_heading)) {
            ++faults_;
            job_.console.print("\n");
        }
    }

    Result<ExitStatus> conclude(std::size_t unreadable) const {
        const bool with_engine = !job_.options.engine.empty();
        std::string summary = counted(positions_, "position") + ", " + counted(counts_, "count") + ": " +
                              counted(mismatches_, "mismatch", "es") + ", " +
                              counted(unreadable, "unreadable line");
        if (with_engine) summary += ", " + counted(faults_, "engine fault");
        if (skipped_ > 0) summary += ", " + counted(skipped_, "Chess960 position") + " not put to the engine";
        job_.console.print(summary + '\n');
        job_.console.report_time(with_engine ? std::nullopt : std::optional(leaves_));
        if (mismatches_ + faults_ > 0) return ExitStatus::Mismatch;
        if (skipped_ == positions_)
            return Error{"the engine has no UCI_Chess960 option, which all of the suite needs"};
        return unreadable > 0 ? ExitStatus::BadInput : ExitStatus::Agreed;
    }

private:
    const Job& job_;
    std::size_t positions_ = 0, counts_ = 0, mismatches_ = 0, faults_ = 0, skipped_ = 0;
    Count leaves_ = 0;
};

}  // namespace

Result<ExitStatus> check_suite(const Job& job) {
    auto suite = load_suite(job.options);
    if (!suite) return suite.error();
    for (const auto& [line, reason] : suite->unreadable)
        job.console.print(at_line(line) + "unreadable: " + reason + '\n');
    const bool had_cases = !suite->cases.empty();
    std::erase_if(suite->cases, [](const SuiteCase& entry) { return entry.claims.empty(); });
    if (suite->cases.empty()) {
        return Error{quote(job.options.file.string()) + " has no case" +
                     (had_cases ? " within the depth limit" : " in it")};
    }

    const bool with_engine = !job.options.engine.empty();
    Investigation engine(job);
    if (auto connected = with_engine ? engine.connect(job.options.variant) : Result<>(); !connected)
        return connected.error();
    SuiteCheck check(job);
    for (std::size_t i = 0; i < suite->cases.size(); ++i) {
        job.console.show_progress(static_cast<double>(i) / static_cast<double>(suite->cases.size()));
        const SuiteCase& entry = suite->cases[i];
        const Path path(entry.position, entry.skipped, job.options.variant);
        check.check_counts(entry, path);
        if (with_engine) check.check_engine(entry, path, engine);
    }
    return check.conclude(suite->unreadable.size());
}

Result<ExitStatus> check_engine(const Job& job) {
    Investigation engine(job);
    if (auto connected = engine.connect(job.options.path.variant()); !connected) return connected.error();
    const int depth = job.options.depth.value();
    const bool faulty = engine.finds_fault(job.options.path, depth, "");
    if (!faulty) job.console.print("The engine agrees to depth " + std::to_string(depth) + ".\n");
    job.console.report_time();
    return faulty ? ExitStatus::Mismatch : ExitStatus::Agreed;
}

Result<ExitStatus> check_engine_at_random(const Job& job) {
    const Options& options = job.options;
    Investigation engine(job);
    if (auto connected = engine.connect(options.variant); !connected) return connected.error();
    const int depth = options.depth.value();
    Random random(options.seed);
    for (int number = 1; number <= options.random_positions; ++number) {
        const std::string heading = "position " + std::to_string(number) + " of seed " +
                                    std::to_string(options.seed) + ": " + fault_heading;
        if (engine.finds_fault(tricky_position(random, options.variant), depth, heading))
            return ExitStatus::Mismatch;
        job.console.show_progress(static_cast<double>(number) / options.random_positions);
    }
    job.console.print("The engine agrees to depth " + std::to_string(depth) + " on " +
                      counted(options.random_positions, "position") + ".\n");
    job.console.report_time();
    return ExitStatus::Agreed;
}

}  // namespace vancura::perft
