#include <cxxopts.hpp>
#include <iostream>

#include "support/cpu.hpp"
#include "support/platform.hpp"
#include "support/program.hpp"
#include "support/text.hpp"
#include "uci/console/commands.hpp"
#include "uci/protocol_loop.hpp"

namespace {

using namespace vancura;

/// `vancura go perft 5` is one command, and `vancura "position startpos" "go depth 5"` is two.
std::vector<std::string> as_commands(const std::vector<std::string>& arguments) {
    const auto is_one_word = [](const std::string& text) { return split_words(text).size() == 1; };
    if (!std::ranges::all_of(arguments, is_one_word)) return arguments;
    std::vector<std::string> commands;
    for (const std::string& word : arguments) {
        const bool stands_alone = word == "quit" || word == "uci" || word == "isready" || word == "d" ||
                                  word == "eval" || word == "predict" || word == "bench" || word == "go" ||
                                  word == "position";
        const bool counts = word == "perft" && !commands.empty() && !commands.back().starts_with("go ");
        if (stands_alone || counts || commands.empty()) commands.emplace_back();
        commands.back() += word + ' ';
    }
    return commands;
}

Result<int> run(const std::vector<std::string>& words) {
    std::vector<const char*> argv{"vancura"};
    for (const std::string& word : words) argv.push_back(word.c_str());
    const Arguments rest = Arguments(argv).subspan(1);
    const std::string_view first = rest.empty() ? "" : rest.front();
    if (first == "judge") return judge_command(rest, std::cin, std::cout);
    if (first == "positions") return positions_command(rest, std::cin, std::cout);
    if (first == "solve") return solve_command(rest, std::cin, std::cout);
    if (first == "review") return review_command(rest, std::cin, std::cout, std::cerr);
    if (first == "play") return play_command(rest, std::cin, std::cout);

    cxxopts::Options options(
        "vancura", "Vancura, a chess engine. Without arguments it speaks UCI on standard input and output.");
    options.custom_help(R"([COMMAND...]
  vancura play [OPTION...]    play a game in the terminal
  vancura review FILE         find the mistakes in games
  vancura solve FILE          run a suite of test positions
  vancura judge FILE          rule on positions or games
  vancura positions FILE      print a file's positions as plain FENs

Each COMMAND is a UCI command, such as bench or "go perft 5"; 'vancura help' lists them.)");
    options.add_options()("h,help", "Show this help")("version", "Show the version");
    const auto arguments = options.parse(static_cast<int>(argv.size()), argv.data());
    if (arguments.count("help") != 0) {
        std::cout << options.help();
    } else if (arguments.count("version") != 0) {
        std::cout << "Vancura " VANCURA_VERSION " (" << name(best_cpu_level()) << ")\n";
    } else if (!arguments.unmatched().empty()) {
        return uci::run_commands(as_commands(arguments.unmatched()), std::cout, output_is_abandoned)
                   ? 0
                   : failure_status;
    } else {
        uci::run_protocol(std::cin, std::cout, output_is_abandoned);
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    const auto status = run_main(argc, argv, std::cout, run);
    if (!status) std::cerr << "error: " << status.error().message << '\n';
    return status ? *status : failure_status;
}
