#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"
#include "uci/console/commands.hpp"
#include "uci/console/file_argument.hpp"
#include "uci/console/judge.hpp"

namespace vancura {
namespace {

Result<bool> judge_file(const std::string& path, std::ostream& output) {
    auto file = open_for_reading(to_path(path));
    if (!file) return file.error();
    return judge(*file, output, quote(path));
}

}  // namespace

Result<int> judge_command(Arguments arguments, std::istream& input, std::ostream& output) {
    constexpr const char* details =
        R"(FILE holds FENs, one a line, or PGN; - is standard input. Each position or game gets a line that starts with
ongoing, checkmate, stalemate, dead, fivefold, seventy-five or invalid.
The exit status is 0 if all is in order, 1 if something is invalid or contradicted, 2 if FILE cannot be read.)";
    const auto path =
        file_argument(arguments, "Applies the rules of chess to positions and games.", details, output);
    if (!path) return path.error();
    if (!*path) return 0;
    const auto in_order = **path == "-" ? judge(input, output) : judge_file(**path, output);
    if (!in_order) return in_order.error();
    return *in_order ? 0 : 1;
}

}  // namespace vancura
