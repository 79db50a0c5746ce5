#include <algorithm>

#include "chess/coordinate_notation.hpp"
#include "perft/cli/commands.hpp"
#include "perft/statistics.hpp"
#include "perft/units/units.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

using Row = std::vector<std::string>;

std::string aligned_right(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            text.append(widths[i] - row[i].size() + (i == 0 ? 0 : 2), ' ').append(row[i]);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

Result<ExitStatus> print_division(const Job& job) {
    const Path& path = job.options.path;
    const Division division = job.counter.divide(path.end(), job.options.depth.value()).value();
    std::vector<std::string> lines;
    for (const auto& [move, count] : division.moves) {
        lines.push_back(to_uci(move, path.variant()) + ' ' + to_string(count) + '\n');
    }
    std::ranges::sort(lines);
    std::string text;
    for (const std::string& line : lines) text += line;
    job.console.print(text + '\n' + to_string(division.total) + '\n');
    job.console.report_time(division.total);
    return ExitStatus::Agreed;
}

Result<ExitStatus> print_statistics(const Job& job) {
    std::vector<Row> rows{{"Depth", "Nodes", "Captures", "E.p.", "Castles", "Promotions", "Checks",
                           "Discovered", "Double", "Mates"}};
    Count leaves = 0;
    for (int depth = 1; depth <= job.options.depth.value(); ++depth) {
        const Statistics statistics =
            gather_statistics(job.options.path.end(), depth, job.options.settings.threads,
                              [&](double share) { job.console.show_progress(share); });
        rows.push_back({std::to_string(depth)});
        for (const Count count : statistics) rows.back().push_back(to_string(count));
        leaves += statistics[Feature::Any];
    }
    job.console.print(aligned_right(rows));
    job.console.report_time(leaves);
    return ExitStatus::Agreed;
}

Result<ExitStatus> split(const Job& job) {
    const Options& options = job.options;
    const auto summary = split_run(options.path.end(), options.depth.value(), options.units, options.file);
    if (!summary) return summary.error();
    job.console.print("Wrote " + counted(summary->units, "unit") + " to " + quote(options.file.string()) +
                      ": " + counted(summary->positions, "distinct position") + " at ply " +
                      std::to_string(summary->plies) + ".\n");
    return ExitStatus::Agreed;
}

Result<ExitStatus> count_unit(const Job& job) {
    const auto outcome = run_unit(job.options.file, job.counter);
    if (!outcome) return outcome.error();
    job.console.print(printable(job.options.file.string()) + ' ' + to_string(outcome->count) + '\n');
    if (outcome->was_done) {
        job.console.remark("done already");
    } else {
        job.console.report_time(outcome->count);
    }
    return ExitStatus::Agreed;
}

Result<ExitStatus> merge(const Job& job) {
    const auto merged = merge_run(job.options.file);
    if (!merged) return merged.error();
    job.console.remark("depth " + std::to_string(merged->depth) + " from " + merged->fen + ", in " +
                       counted(merged->units, "unit"));
    for (const std::string& problem : merged->problems) job.console.remark(problem);
    if (merged->total) job.console.print(to_string(*merged->total) + '\n');
    return merged->problems.empty() ? ExitStatus::Agreed : ExitStatus::Mismatch;
}

}  // namespace vancura::perft
