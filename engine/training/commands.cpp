#include "training/commands.hpp"

#include <array>
#include <iomanip>

#include "support/text.hpp"

namespace vancura::training {
namespace {

constexpr std::array commands{&learn_command, &seed_command,   &selfplay_command,
                              &train_command, &import_command, &inspect_command,
                              &fit_command,   &human_command,  &tune_command};

void print_overview(std::ostream& out) {
    out << "Makes networks for Vancura from its own games.\nUsage: vancura-train COMMAND [OPTION...]\n\n";
    for (const Command* command : commands) {
        out << "  " << std::left << std::setw(10) << command->name << command->summary << '\n';
    }
    out << "\n'vancura-train COMMAND --help' lists a command's options.\n";
}

Result<> run_command(const Command& command, const std::vector<std::string>& words, std::ostream& out,
                     std::ostream& log) {
    cxxopts::Options options("vancura-train " + std::string(command.name), std::string(command.summary));
    options.set_width(100);
    command.declare(options);
    options.add_options()("h,help", "Show this help");
    std::vector<const char*> argv(words.size());
    std::ranges::transform(words, argv.begin(), &std::string::c_str);
    try {
        const auto arguments = options.parse(static_cast<int>(argv.size()), argv.data());
        if (arguments.count("help") == 0) return command.run(arguments, out, log);
        out << options.help();
        return {};
    } catch (const std::bad_alloc&) {
        return Error{"out of memory"};
    } catch (const std::exception& error) {
        return Error{printable(error.what())};
    }
}

}  // namespace

int run_program(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& log) {
    const std::string word = arguments.empty() ? "" : arguments.front();
    if (word == "--help" || word == "-h") return print_overview(out), 0;
    if (word == "--version") return out << "vancura-train " VANCURA_VERSION "\n", 0;

    const auto* const found = std::ranges::find(commands, word, &Command::name);
    if (found == commands.end()) {
        log << "error: " << (word.empty() ? "no command was given" : "unknown command " + quote(word))
            << "\n\n";
        return print_overview(log), 2;
    }
    const Result<> result = run_command(**found, arguments, out, log);
    if (!result) log << "error: " << result.error().message << '\n';
    return result ? 0 : 2;
}

}  // namespace vancura::training
