#include "perft/cli/program.hpp"

#include "perft/cli/commands.hpp"
#include "support/watch.hpp"

namespace vancura::perft {
namespace {

Result<ExitStatus> carry_out(const Job& job) {
    switch (job.options.mode) {
        case Mode::Divide: return print_division(job);
        case Mode::Tabulate: return print_statistics(job);
        case Mode::CheckSuite: return check_suite(job);
        case Mode::Hunt: return check_engine(job);
        case Mode::HuntAtRandom: return check_engine_at_random(job);
        case Mode::Split: return split(job);
        case Mode::CountUnit: return count_unit(job);
        case Mode::MergeResults: return merge(job);
        default: job.console.print(job.options.text); return ExitStatus::Agreed;
    }
}

Result<ExitStatus> run(const std::vector<std::string>& arguments, Console& console,
                       const std::function<void()>& end_if_unread) {
    const auto options = parse_options(arguments);
    if (!options) return options.error();
    if (!options->warning.empty()) console.remark("vancura-perft: warning: " + options->warning);

    Settings settings = options->settings;
    // The other modes make many counts, and show their progress through those.
    if (options->mode == Mode::Divide || options->mode == Mode::CountUnit) {
        settings.progress = [&](double share) { console.show_progress(share); };
    }
    const auto counter = Counter::create(settings);
    if (!counter) return counter.error();
    std::optional<Watch> watch;
    if (end_if_unread && options->mode != Mode::Split && options->mode != Mode::CountUnit)
        watch.emplace(end_if_unread);
    auto status = carry_out({*options, *counter, console});
    if (status && !console.delivered()) return Error{"cannot write to standard output"};
    return status;
}

}  // namespace

int run_program(const std::vector<std::string>& arguments, Console& console,
                const std::function<void()>& end_if_unread) {
    const auto status = run(arguments, console, end_if_unread);
    if (!status) console.remark("vancura-perft: " + status.error().message);
    return to_int(status ? *status : ExitStatus::BadInput);
}

}  // namespace vancura::perft
