#include "uci/generate_fens.hpp"

#include "chess/fen.hpp"
#include "game/position_file.hpp"
#include "openings/random_opening.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace vancura::uci {
namespace {

Result<std::vector<Position>> read_starts(std::string_view book) {
    if (book.empty()) return std::vector{Position::start()};
    // A pipe could hold the engine for ever, or be its own input.
    if (const auto size = regular_file_size(to_path(book)); !size) return size.error();
    std::vector<Position> starts;
    const auto read = read_positions(to_path(book), [&](const Position& start) {
        starts.push_back(start);
        return true;
    });
    if (!read) return read.error();
    return starts;
}

/// A name may hold spaces, and OpenBench puts a test's own arguments after it. So the name is the longest run
/// of words that names a file.
std::string book_name(const std::string& text, Output& output) {
    for (std::size_t end = text.size(); end != 0 && end != std::string::npos;
         end = text.rfind(' ', end - 1)) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(to_path(text.substr(0, end)), ignored)) continue;
        if (end < text.size()) output.note("ignoring " + quote(trim(text.substr(end))) + " in genfens");
        return text.substr(0, end);
    }
    return text;
}

}  // namespace

Result<> generate_fens(const nnue::SharedNetwork& network, const GenerateFens& request, Variant variant,
                       Output& output, const search::Control& control) {
    constexpr int patience = 10'000;
    const auto starts = read_starts(book_name(request.book, output));
    if (!starts) return starts.error();
    search::Searcher searcher(network);
    Random random(request.seed);
    for (int made = 0, failures = 0; made < request.count && !control.stopped();) {
        if (const auto opening = try_random_opening(searcher, random.pick(*starts), random)) {
            output.note("genfens " + to_fen(*opening, variant));
            ++made;
            failures = 0;
        } else if (++failures == patience) {
            return Error{"no playable opening comes of those positions"};
        }
    }
    return {};
}

}  // namespace vancura::uci
