#include "uci/console/judge.hpp"

#include "game/arbiter.hpp"
#include "game/position_file.hpp"

namespace vancura {

Result<bool> judge(std::istream& input, std::ostream& output, const std::string& source) {
    bool in_order = true;
    const auto report = [&](const std::string& game, std::uint64_t line, const Verdict& verdict) {
        in_order &= verdict.in_order;
        output << std::string(verdict.word) + ' ' + game + "line " + std::to_string(line) + ": " +
                      verdict.reason + '\n'
               << std::flush;
    };
    std::uint64_t games = 0;
    const auto read = read_entries(input, [&](const FileEntry& entry) {
        if (const auto* const listed = std::get_if<EpdRecord>(&entry)) {
            report("", listed->line, judge_position(listed->position));
        } else if (const auto* const game = std::get_if<PgnRecord>(&entry)) {
            report("game " + std::to_string(++games) + ", ", game->line, judge_game(*game));
        } else if (const auto* const bad = std::get_if<UnreadableLine>(&entry)) {
            report("", bad->line, Verdict::invalid({bad->reason}));
        }
        return output.good();
    });
    if (!read) return Error{"cannot read " + source + ": " + read.error().message};
    if (!output) return Error{"cannot write the verdicts"};
    return in_order;
}

}  // namespace vancura
