#include "uci/console/file_argument.hpp"

#include <cxxopts.hpp>

namespace vancura {

Result<std::optional<std::string>> file_argument(Arguments arguments, const std::string& purpose,
                                                 const std::string& details, std::ostream& output) {
    const std::string command = arguments.front();
    cxxopts::Options options("vancura " + command, purpose);
    options.custom_help("FILE\n\n" + details).add_options()("h,help", "Show this help");
    const auto given = options.parse(static_cast<int>(arguments.size()), arguments.data());
    if (given.count("help") != 0) {
        output << options.help();
        return std::optional<std::string>();
    }
    if (given.unmatched().size() != 1) return Error{command + " takes one file, or - for standard input"};
    return std::optional(given.unmatched().front());
}

}  // namespace vancura
