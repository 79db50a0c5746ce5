#include "engine.hpp"
#include "game/position_file.hpp"
#include "game/san.hpp"
#include "review/problem.hpp"
#include "review/wording.hpp"
#include "support/platform.hpp"
#include "support/threads.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/given_options.hpp"

namespace vancura {
namespace {

cxxopts::Options solve_options() {
    cxxopts::Options options("vancura solve", "Runs a suite of test positions.");
    options.custom_help(R"([OPTION...] FILE

FILE holds EPD with bm, am or dm; - is standard input. Each position gets a line that starts with solved,
failed or invalid. The exit status is 0 if all were run, 1 if one is invalid, 2 if FILE cannot be read.)");
    auto add = options.set_width(100).add_options();
    add("nodes", "The most nodes for a position", text_value(), "N");
    add("depth", "The greatest depth", text_value(), "N");
    add("time", "The longest time (default: 1, if there is no other limit)", text_value(), "SECONDS");
    add("threads", "The search's threads (default: 1)", text_value(), "N");
    add("hash", "The transposition table (default: 16)", text_value(), "MB");
    add("h,help", "Show this help");
    return options;
}

Result<> equip(Engine& engine, const Given& given) {
    const auto threads = number_option(given, "threads", 1, max_threads);
    if (!threads) return threads.error();
    const auto hash = number_option<std::size_t>(given, "hash", 1, Engine::most_hash_megabytes);
    if (!hash) return hash.error();
    if (auto set = engine.set_threads(threads->value_or(1)); !set) return set;
    return engine.set_hash(hash->value_or(Engine::default_hash_megabytes));
}

struct SuiteRun {
    Engine& engine;
    search::Limits limits;
    std::ostream& output;
    std::uint64_t solved = 0;
    std::uint64_t tried = 0;
    std::uint64_t invalid = 0;

    void refuse(std::uint64_t line, const std::string& reason) {
        ++invalid;
        output << "invalid line " << line << ": " << reason << '\n';
    }

    void attempt(const EpdRecord& record) {
        const auto problem = review::Problem::of(record);
        if (!problem) return refuse(record.line, problem.error().message);
        engine.new_game();
        const search::Report report = engine.think(search::Root(record.position), limits, search::Control());
        const bool is_solved = problem->is_solved_by(report.best());
        ++tried;
        solved += is_solved;
        output << (is_solved ? "solved" : "failed") << " line " << record.line
               << (problem->id.empty() ? "" : ", ") << problem->id << ": "
               << (report.best_move() ? to_san(record.position, report.best_move()) : "no move") << " ("
               << review::evaluation(report.best().score, record.position) << ", depth "
               << report.best().depth << "), " << problem->demand << '\n';
    }

    bool operator()(const FileEntry& entry) {
        if (const auto* const listed = std::get_if<EpdRecord>(&entry)) attempt(*listed);
        if (const auto* const game = std::get_if<PgnRecord>(&entry))
            refuse(game->line, "a game is not a test position");
        if (const auto* const bad = std::get_if<UnreadableLine>(&entry)) refuse(bad->line, bad->reason);
        return output.flush().good();
    }
};

}  // namespace

Result<int> solve_command(Arguments arguments, std::istream& input, std::ostream& output) {
    auto options = solve_options();
    const auto given = options.parse(static_cast<int>(arguments.size()), arguments.data());
    if (given.count("help") != 0) return output << options.help(), 0;
    if (given.unmatched().size() != 1) return Error{"solve takes one file, or - for standard input"};
    const auto limits = given_limits(given);
    if (!limits) return limits.error();
    Engine engine;
    engine.settings.move_overhead = {};
    if (const auto equipped = equip(engine, given); !equipped) return equipped.error();

    SuiteRun run{engine, limits->bounded() ? *limits : search::Limits{.move_time = std::chrono::seconds(1)},
                 output};
    const std::string& name = given.unmatched().front();
    const auto read =
        name == "-" ? read_entries(input, std::ref(run)) : read_entries(to_path(name), std::ref(run));
    if (!read) return read.error();
    if (run.tried + run.invalid == 0)
        return Error{(name == "-" ? "the input" : quote(name)) + " holds no position"};
    output << "solved " << run.solved << " of " << run.tried << '\n';
    return run.invalid == 0 ? 0 : 1;
}

}  // namespace vancura
