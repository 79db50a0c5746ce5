#include "perft/counter.hpp"

#include <limits>

#include "chess/movegen.hpp"
#include "perft/transposition_table.hpp"
#include "perft/walker.hpp"

namespace vancura::perft {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::size_t most_bytes = std::numeric_limits<std::size_t>::max() / 2;

/// A subtree for one thread to count.
struct Task {
    Position position;
    std::size_t origin;  ///< which of the given positions it descends from
    Count count = 0;
};

std::vector<Task> one_ply_deeper(const std::vector<Task>& tasks) {
    std::vector<Task> children;
    for (const Task& task : tasks) {
        for (const Move move : legal_moves(task.position))
            children.push_back({task.position.after(move), task.origin});
    }
    return children;
}

/// As much table as a count can fill. Touching more would cost a shallow count more than the table saves.
std::size_t useful_bytes(std::size_t positions, int depth) {
    constexpr std::size_t growth_per_ply = 16;
    std::size_t bytes = positions;
    for (int ply = 0; ply < depth && bytes < most_bytes / growth_per_ply; ++ply) bytes *= growth_per_ply;
    return bytes;
}

}  // namespace

Result<Counter> Counter::create(Settings settings) {
    if (settings.threads < 1 || settings.threads > max_threads) {
        return Error{"the number of threads must be from 1 to " + std::to_string(max_threads)};
    }
    if (settings.hash_megabytes > most_bytes / megabyte) {
        return Error{"cannot allocate " + std::to_string(settings.hash_megabytes) + " MB: no machine has it"};
    }
    Counter counter;
    if (settings.hash_megabytes > 0) {
        auto memory = LargeMemory::allocate(settings.hash_megabytes * megabyte);
        if (!memory) return memory.error();
        counter.memory_ = *std::move(memory);
    }
    counter.settings_ = std::move(settings);
    return counter;
}

std::optional<Division> Counter::divide(const Position& position, int depth) const {
    if (depth == 0) return Division{{}, 1};
    const MoveList moves = legal_moves(position);
    std::vector<Position> children;
    for (const Move move : moves) children.push_back(position.after(move));
    const auto counts = count_each(children, depth - 1);
    if (!counts) return std::nullopt;

    Division division;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        division.moves.push_back({moves[i], (*counts)[i]});
        division.total += (*counts)[i];
    }
    return division;
}

std::optional<std::vector<Count>> Counter::count_each(std::span<const Position> positions, int depth) const {
    const std::size_t table_bytes = useful_bytes(positions.size(), depth);
    TranspositionTable table(memory_, table_bytes);
    const bool hashed = settings_.hash_megabytes > 0 && table_bytes >= megabyte;

    // Many tasks keep the threads level and the progress smooth, as long as each outweighs handing it out.
    constexpr int shallowest_task = 3;
    const std::size_t enough = std::max<std::size_t>(512, tasks_per_thread * settings_.threads);
    std::vector<Task> tasks;
    for (const Position& position : positions) tasks.push_back({position, tasks.size()});
    for (; depth > shallowest_task && tasks.size() < enough; --depth) tasks = one_ply_deeper(tasks);

    const auto stopped = [&] { return settings_.stop != nullptr && *settings_.stop; };
    share_work(tasks.size(), depth < shallowest_task ? 1 : settings_.threads, settings_.progress,
               [&](std::size_t i) {
                   if (stopped()) return;
                   tasks[i].count = count_paths(tasks[i].position, depth, hashed ? &table : nullptr,
                                                settings_.stop, settings_.cpu);
               });
    if (stopped()) return std::nullopt;

    std::vector<Count> counts(positions.size());
    for (const Task& task : tasks) counts[task.origin] += task.count;
    return counts;
}

}  // namespace vancura::perft
