#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "perft/counter.hpp"
#include "perft/hunt/dialect.hpp"

namespace vancura::perft {

enum class Mode : std::uint8_t {
    Print,
    Divide,
    Tabulate,
    CheckSuite,
    Hunt,
    HuntAtRandom,
    Split,
    CountUnit,
    MergeResults
};

/// A command line, checked and typed.
struct Options {
    Mode mode = Mode::Divide;
    std::string text;     ///< for `Print`: the help or the version
    std::string warning;  ///< about input that is allowed but probably not meant
    Settings settings;
    Variant variant = Variant::Standard;
    std::optional<int> depth;  ///< for a suite, the deepest to check
    Path path{Position::start(), Square::None, Variant::Standard};
    std::filesystem::path file;  ///< the suite, the unit, or the folder of a run
    std::string engine;          ///< the command of `--against`, or empty
    std::optional<Dialect> dialect;
    std::optional<int> timeout_seconds;
    int random_positions = 0;
    std::uint64_t seed = 1;
    int units = 100;
};

/// `arguments` leaves out the program's name.
Result<Options> parse_options(const std::vector<std::string>& arguments);

}  // namespace vancura::perft
