#pragma once

#include <sstream>

#include "perft/cli/program.hpp"
#include "support/files.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace vancura::test {

struct PerftRun {
    int status;
    std::string out;
    std::string err;
};

/// Safe on any thread, as Catch2's macros are not.
inline PerftRun run_perft_quietly(const std::vector<std::string>& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    perft::Console console(out, err, false);
    const int status = perft::run_program(arguments, console);
    return {status, out.str(), err.str()};
}

inline PerftRun run_perft(const std::vector<std::string>& arguments) {
    PerftRun run = run_perft_quietly(arguments);
    UNSCOPED_INFO(run.out << run.err);
    return run;
}

inline std::string saved(const std::filesystem::path& path, std::string_view contents) {
    unwrap(write_file_atomically(path, contents));
    return path.string();
}

}  // namespace vancura::test
