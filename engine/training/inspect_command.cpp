#include <iomanip>
#include <map>
#include <numeric>

#include "nnue/network_file.hpp"
#include "training/arguments.hpp"
#include "training/commands.hpp"
#include "training/game_file.hpp"
#include "training/growth.hpp"
#include "training/samples.hpp"

namespace vancura::training {
namespace {

/// Counts of a quantity in ranges, each named by where it starts.
class Distribution {
public:
    Distribution(std::string title, std::initializer_list<int> starts) : title_(std::move(title)) {
        for (const int start : starts) counts_[start] = 0;
    }

    void add(int value) { ++std::prev(counts_.upper_bound(value))->second; }

    void print(std::ostream& out, std::uint64_t total) const {
        out << '\n' << title_ << '\n';
        for (auto range = counts_.begin(); range != counts_.end(); ++range) {
            const auto next = std::next(range);
            const std::string end = next == counts_.end() ? "+" : '-' + std::to_string(next->first - 1);
            print_share(out, "  " + std::to_string(range->first) + end, range->second, total);
        }
    }

    static void print_share(std::ostream& out, const std::string& label, std::uint64_t count,
                            std::uint64_t total) {
        const double percent =
            100 * static_cast<double>(count) / static_cast<double>(std::max<std::uint64_t>(total, 1));
        out << std::left << std::setw(16) << label << std::right << std::setw(12) << count << std::fixed
            << std::setprecision(1) << std::setw(7) << percent << "%\n";
    }

private:
    std::string title_;
    std::map<int, std::uint64_t> counts_;
};

struct GameStatistics {
    std::uint64_t games = 0;
    std::uint64_t positions = 0;
    std::uint64_t quiet = 0;
    std::uint64_t cut_short = 0;
    std::array<std::uint64_t, 3> results{};
    Distribution lengths{"Games by plies", {0, 40, 80, 120, 160, 240}};
    Distribution pieces{"Positions by pieces", {2, 5, 9, 13, 17, 21, 25, 29}};
    Distribution scores{"Positions by size of score", {0, 25, 50, 100, 200, 400, 800, 1600}};

    void add(const GameRecord& game) {
        ++games;
        ++(game.is_cut_short ? cut_short : results.at(to_int(game.result)));
        positions += game.moves.size();
        quiet += samples_of(game, {.score_limit = 32'768}).size();
        lengths.add(static_cast<int>(game.moves.size()));
        Position position = game.start;
        for (const auto [move, score] : game.moves) {
            pieces.add(position.occupied().count());
            scores.add(std::abs(score));
            position = position.after(move);
        }
    }

    void print(std::ostream& out) const {
        Distribution::print_share(out, "Games", games, games);
        Distribution::print_share(out, "  White wins", results[to_int(GameResult::WhiteWins)], games);
        Distribution::print_share(out, "  draws", results[to_int(GameResult::Draw)], games);
        Distribution::print_share(out, "  Black wins", results[to_int(GameResult::BlackWins)], games);
        if (cut_short != 0) Distribution::print_share(out, "  cut short", cut_short, games);
        Distribution::print_share(out, "Positions", positions, positions);
        Distribution::print_share(out, "  quiet", quiet, positions);
        lengths.print(out, games);
        pieces.print(out, positions);
        scores.print(out, positions);
    }
};

Result<> describe_network(const std::filesystem::path& path, std::ostream& out) {
    const auto weights = nnue::load_weights(path);
    if (!weights) return weights.error();
    out << "width " << weights->shape.width << "\nking buckets " << weights->shape.king_bucket_count()
        << "\nexperience " << experience_of(*weights) << '\n';
    if (weights->shape.has_threats) out << "threat inputs " << nnue::threat_inputs << '\n';
    if (weights->shape.has_byte_weights) out << "weight bits 8\n";
    return {};
}

void declare_inspect(cxxopts::Options& options) { options.custom_help("FILE..."); }

Result<> run_inspect(const cxxopts::ParseResult& parsed, std::ostream& out, std::ostream& log) {
    Arguments arguments(parsed);
    const auto files = arguments.files("the game files to inspect");
    if (!arguments.status()) return arguments.status();
    if (files.size() == 1 && nnue::is_network_file(files[0])) return describe_network(files[0], out);
    GameStatistics statistics;
    for (const auto& path : files) {
        if (nnue::is_network_file(path))
            return Error{quote(path.string()) + " is a network, and a network is inspected by itself"};
        const auto read = read_games(path, [&](const GameRecord& game, auto) { statistics.add(game); });
        if (!read) return read.error();
        if (read->torn_bytes != 0) {
            log << quote(path.string()) << " ends in " << read->torn_bytes
                << " bytes of an unfinished game\n";
        }
    }
    statistics.print(out);
    return {};
}

}  // namespace

constinit const Command inspect_command{"inspect",
                                        "Checks viriformat files or a network, and prints what they hold",
                                        declare_inspect, run_inspect};

}  // namespace vancura::training
