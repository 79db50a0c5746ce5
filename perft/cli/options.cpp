#include "perft/cli/options.hpp"

#include <algorithm>
#include <cxxopts.hpp>
#include <limits>

#include "chess/coordinate_notation.hpp"
#include "chess/fen.hpp"
#include "perft/units/units.hpp"
#include "support/numbers.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

constexpr std::size_t default_hash_megabytes = 256;
constexpr int default_random_depth = 3;
constexpr std::size_t longest_message = 200;

cxxopts::Options describe_options() {
    cxxopts::Options options("vancura-perft",
                             "Counts legal move paths, and finds the bugs in other engines' counts.\n");
    options.set_width(100).custom_help(
        "DEPTH [FEN [MOVES]] [--stats]\n"
        "  vancura-perft --suite FILE [--max-depth D]\n"
        "  vancura-perft --against COMMAND (DEPTH [FEN [MOVES]] | --suite FILE | --random N [DEPTH])\n"
        "  vancura-perft (--split FOLDER DEPTH [FEN [MOVES]] | --unit FILE | --merge FOLDER)");
    const auto text = [] { return cxxopts::value<std::string>(); };
    // clang-format off
    options.add_options()
        ("threads", "Threads to count with (default: all)", text(), "N")
        ("hash", "Size of the hash table; 0 turns it off (default: 256)", text(), "MB")
        ("chess960", "Read castling rights and write castling as in Chess960")
        ("stats", "Tabulate captures, checks, mates and so on at each depth")
        ("cpu", "Instruction set to use, such as avx2 (default: the best)", text(), "LEVEL")
        ("h,help", "Print this help")
        ("version", "Print the version");
    options.add_options("Checking")
        ("suite", "Check the counts in a suite", text(), "FILE")
        ("max-depth", "Skip a suite's deeper counts", text(), "D")
        ("against", "Compare another engine's counts, and locate any fault", text(), "COMMAND")
        ("dialect", "How to ask it: go-perft, perft, divide, perftree, or a template such as "
                    "'setboard {fen}; perft {depth}' (default: found by asking)", text(), "DIALECT")
        ("random", "Compare on N tricky positions, to DEPTH (default: 3)", text(), "N")
        ("seed", "Seed for those positions (default: 1)", text(), "N")
        ("timeout", "Time allowed for each answer (default: by the engine's speed)", text(), "SECONDS");
    options.add_options("Distributing")
        ("split", "Write the count as work units", text(), "FOLDER")
        ("units", "How many units to write (default: 100)", text(), "N")
        ("unit", "Count one unit, unless it is done, and write its result", text(), "FILE")
        ("merge", "Sum the results of a split count", text(), "FOLDER");
    // clang-format on
    return options;
}

/// Turns the words of a command line into options, and keeps the first error.
class Interpreter {
public:
    explicit Interpreter(const cxxopts::ParseResult& parsed) : parsed_(parsed) {}

    Result<Options> interpret() && {
        choose_mode();
        read_settings();
        read_operands();
        if (error_) return *error_;
        return std::move(options_);
    }

private:
    bool has(const std::string& name) const { return parsed_.count(name) > 0; }
    bool flag(const std::string& name) const { return parsed_[name].as<bool>(); }

    void fail(std::string message) {
        if (!error_) error_ = Error{std::move(message)};
    }

    std::string text(const std::string& name) {
        std::string value = parsed_[name].as<std::string>();
        if (parsed_.count(name) > 1) fail("--" + name + " is given more than once");
        if (trim(value).empty()) fail("--" + name + " is empty");
        return value;
    }

    template <class Integer>
    Integer number(const std::string& what, std::string_view word, Integer least, Integer most) {
        const auto value = parse_in_range(what, word, least, most);
        if (!value) fail(value.error().message);
        return value ? *value : least;
    }

    template <class Integer>
    std::optional<Integer> option(const std::string& name, Integer least, Integer most) {
        if (!has(name)) return std::nullopt;
        return number("--" + name, text(name), least, most);
    }

    void choose_mode() {
        using Choice = std::pair<std::string, Mode>;
        std::string chosen = flag("stats") ? "stats" : "";
        if (flag("stats")) options_.mode = Mode::Tabulate;
        for (const auto& [name, mode] :
             {Choice{"suite", Mode::CheckSuite}, Choice{"random", Mode::HuntAtRandom},
              Choice{"split", Mode::Split}, Choice{"unit", Mode::CountUnit},
              Choice{"merge", Mode::MergeResults}}) {
            if (!has(name)) continue;
            if (!chosen.empty())
                fail(("--" + chosen).append(" and --").append(name).append(" cannot be used together"));
            chosen = name;
            options_.mode = mode;
            if (mode != Mode::HuntAtRandom) options_.file = to_path(text(name));
        }
        if (has("against")) {
            options_.engine = text("against");
            if (chosen.empty()) options_.mode = Mode::Hunt;
            if (!chosen.empty() && chosen != "suite" && chosen != "random") {
                fail("--" + chosen + " and --against cannot be used together");
            }
        }
        using Need = std::pair<const char*, const char*>;
        for (const auto& [name, needed] :
             {Need{"max-depth", "suite"}, Need{"random", "against"}, Need{"seed", "random"},
              Need{"timeout", "against"}, Need{"dialect", "against"}, Need{"units", "split"}}) {
            if (has(name) && !has(needed)) fail(std::string("--") + name + " needs --" + needed);
        }
    }

    void read_settings() {
        constexpr std::size_t most_megabytes = std::size_t{1} << 24;
        constexpr int billion = 1'000'000'000;
        options_.settings.threads = option("threads", 1, max_threads).value_or(core_count());
        options_.settings.hash_megabytes =
            option<std::size_t>("hash", 0, most_megabytes).value_or(default_hash_megabytes);
        if (has("cpu")) read_cpu(text("cpu"));
        if (has("dialect")) read_dialect(text("dialect"));
        if (flag("chess960")) options_.variant = Variant::Chess960;
        options_.depth = option("max-depth", 0, max_depth);
        options_.timeout_seconds = option("timeout", 1, billion);
        options_.random_positions = option("random", 1, billion).value_or(0);
        options_.seed = option<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max())
                            .value_or(options_.seed);
        options_.units = option("units", 1, max_units).value_or(options_.units);
    }

    void read_cpu(const std::string& wanted) {
        std::string choices;
        for (const CpuLevel level : supported_cpu_levels()) {
            options_.settings.cpu = level;
            if (equal_ignoring_case(name(level), wanted)) return;
            choices.append(choices.empty() ? "" : ", ").append(name(level));
        }
        fail("--cpu must be one that this machine has (" + choices + "), not " + quote(wanted));
    }

    void read_dialect(const std::string& wanted) {
        const auto dialect = Dialect::parse(wanted);
        if (!dialect) return fail(dialect.error().message);
        options_.dialect = *dialect;
    }

    void read_operands() {
        const std::vector<std::string>& words = parsed_.unmatched();
        const Mode mode = options_.mode;
        std::size_t allowed = words.size();
        if (mode == Mode::CheckSuite || mode == Mode::CountUnit || mode == Mode::MergeResults) allowed = 0;
        if (mode == Mode::HuntAtRandom) allowed = 1;
        if (words.size() > allowed) {
            return fail("unexpected argument " + quote(words[allowed]) +
                        (mode == Mode::CheckSuite ? ": --max-depth limits a suite" : ""));
        }
        if (mode == Mode::HuntAtRandom) options_.depth = default_random_depth;
        if (words.empty()) {
            if (mode == Mode::CheckSuite || mode == Mode::CountUnit || mode == Mode::MergeResults ||
                mode == Mode::HuntAtRandom)
                return;
            return fail("a depth is needed; see --help");
        }
        options_.depth =
            number("the depth", words[0], mode == Mode::Divide || mode == Mode::Split ? 0 : 1, max_depth);
        const bool start = words.size() < 2 || trim(words[1]) == "startpos";
        read_fen(start ? start_fen : words[1]);
        for (std::size_t i = 2; i < words.size(); ++i) play_moves(words[i]);
    }

    void read_fen(std::string_view fen) {
        const auto setup = parse_setup(fen, options_.variant);
        if (!setup) {
            return fail(setup.error().message +
                        (split_words(fen).size() == 1 ? "; put the whole FEN in quotes" : ""));
        }
        const auto position = Position::from_setup(*setup);
        if (!position) return fail(position.error().message);
        options_.path = Path(*position, setup->en_passant, options_.variant);
        if (parse_fen(fen, Variant::Chess960)->castling_rooks() != position->castling_rooks()) {
            options_.warning =
                "ignoring a castling right that standard chess cannot have here; see --chess960";
        }
    }

    void play_moves(std::string_view moves) {
        for (const std::string_view word : split_words(moves)) {
            const auto move = parse_uci_move(options_.path.end(), word);
            if (!move) return fail(move.error().message);
            options_.path = options_.path.then(*move);
        }
    }

    const cxxopts::ParseResult& parsed_;
    Options options_;
    std::optional<Error> error_;
};

Options printing(std::string text) {
    Options options;
    options.mode = Mode::Print;
    options.text = std::move(text);
    return options;
}

}  // namespace

Result<Options> parse_options(const std::vector<std::string>& arguments) {
    std::vector<const char*> pointers{"vancura-perft"};
    for (const std::string& argument : arguments) {
        // The parser would take a negative depth for an unknown option.
        const bool follows_option = std::string_view(pointers.back()).starts_with("--");
        if (!follows_option && argument.size() > 1 && argument[0] == '-' && is_digit(argument[1])) {
            return Error{"the depth cannot be negative, as " + quote(argument) + " is"};
        }
        pointers.push_back(argument.c_str());
    }
    cxxopts::Options described = describe_options();
    try {
        const cxxopts::ParseResult parsed =
            described.parse(static_cast<int>(pointers.size()), pointers.data());
        if (parsed.count("help") > 0) return printing(described.help({"", "Checking", "Distributing"}));
        if (parsed.count("version") > 0) return printing("vancura-perft " VANCURA_VERSION "\n");
        return Interpreter(parsed).interpret();
    } catch (const std::exception& error) {
        std::string message = printable(std::string_view(error.what()).substr(0, longest_message));
        message.front() = to_lower(message.front());
        return Error{message + "; see --help"};
    }
}

}  // namespace vancura::perft
