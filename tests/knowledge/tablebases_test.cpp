#include "knowledge/tablebases.hpp"

#include <set>

#include "knowledge/tablebase_loader.hpp"
#include "search/tree/tablebase_use.hpp"
#include "support/files.hpp"
#include "support/threads.hpp"
#include "tests/helpers/positions.hpp"
#include "tests/helpers/scratch_folder.hpp"

// tests/process/knowledge_against_python_chess.py probes real tables.

namespace vancura::test {
namespace {

using knowledge::Material;

const std::string rook_results = "\x71\xe8\x23\x5d\x01\xff\x66\x44\xee\xff";
const std::string rook_distances = "\xd7\x66\x0c\xa5\x02\xff\x06\x04\x0e\xff";

/// Tables of king and rook against king, whose parts are each one value: White wins, and in one ply.
std::string rook_table(std::string start, std::initializer_list<int> parts, std::size_t size = 80) {
    start[5] = 0;
    for (const int byte : parts) start += static_cast<char>(byte);
    start.resize(size - 16);
    return start + "sixteen checksum";
}

void write_rook_results(const ScratchFolder& folder) {
    unwrap(write_file_atomically(folder / "KRvK.rtbw", rook_table(rook_results, {128, 4, 128, 0})));
}

[[maybe_unused]] void write_rook_distances(const ScratchFolder& folder, int flags) {
    unwrap(write_file_atomically(folder / "KRvK.rtbz", rook_table(rook_distances, {128 | flags})));
}

Material material_of(std::string_view fen) { return Material(position_of(fen)); }

}  // namespace

TEST_CASE("A missing folder, a short table and a foreign one are each named") {
    const ScratchFolder folder;
    const auto fault = [&] { return error_of(knowledge::check_tablebase_files(folder.path().string())); };
    CHECK(contains(error_of(knowledge::check_tablebase_files((folder / "none").string())),
                   "none': no such file"));
    unwrap(write_file_atomically(folder / "KQvK.rtbw", "\x71\xe8\x23\x5d" + std::string(100, '\0')));
    CHECK(contains(fault(), "KQvK.rtbw' is damaged"));
    unwrap(write_file_atomically(folder / "KQvK.rtbw", std::string(80, 'x')));
    CHECK(contains(fault(), "KQvK.rtbw' is damaged"));
}

TEST_CASE("A folder without tables is an error") {
    const ScratchFolder folder;
    CHECK(
        contains(error_of(knowledge::Tablebases::open(folder.path().string())), "cannot use the tablebases"));
}

TEST_CASE("A table must be for its name, and hold all that its header describes") {
    const ScratchFolder folder;
    const auto accepts = [&](const std::string& name, const std::string& table) {
        unwrap(write_file_atomically(folder / name, table));
        const bool accepted = static_cast<bool>(knowledge::check_tablebase_files(folder.path().string()));
        std::filesystem::remove(folder / name);
        return accepted;
    };
    // Three blocks of 64 bytes, after a header and an index that end in the first 64.
    const auto of_size = [](std::size_t size) {
        return rook_table(rook_distances, {0, 6, 15, 0, 3, 0, 0, 0, 1, 1, 0, 0, 1, 0}, size);
    };
    CHECK(accepts("KRvK.rtbz", of_size(272)));
    CHECK_FALSE(accepts("KRvK.rtbz", of_size(208)));
    CHECK_FALSE(accepts("KQvK.rtbz", of_size(272)));
    CHECK_FALSE(accepts("KRvK.rtbw", of_size(272)));
    CHECK_FALSE(accepts("KRvK.rtbz", of_size(272).substr(0, 256) + std::string(16, '\0')));
    CHECK_FALSE(accepts("KRvK.rtbz", ""));
    for (const auto* stray : {"._KRvK.rtbw", "KRvK (1).rtbw", "KvKR.rtbz", "KRvK.rtbw.part"})
        CHECK(accepts(stray, "not a table"));
}

TEST_CASE("Endings are named as the tables are, and each has a position without a capture") {
    const auto endings = Material::with_tables();
    CHECK(endings.size() == 1511);
    CHECK(material_of("4k3/4p3/1r6/8/8/8/8/Q3K3 w - -").normal().name() == "KRPvKQ");
    CHECK(material_of("4k3/8/1r6/8/8/8/8/N3K3 w - -").normal().name() == "KRvKN");
    for (const Material material : endings) {
        const Position position = material.quiet_position();
        REQUIRE(Material(position) == material);
        REQUIRE(std::ranges::none_of(legal_moves(position),
                                     [&](Move move) { return position.is_capture(move); }));
    }
}

TEST_CASE("The endings that are loaded ahead are all that captures can reach") {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const Position position = random_composition(random, 5);
        const auto foreseen = Material(position).after_capture();
        for (const Move move : legal_moves(position)) {
            if (position.is_capture(move))
                REQUIRE(std::ranges::count(foreseen, Material(position.after(move))) > 0);
        }
    }
}

TEST_CASE("A table is loaded once, before any thread may probe what leads to it, and not if it has changed") {
    const ScratchFolder folder;
    write_rook_results(folder);
    const auto files = unwrap(knowledge::check_tablebase_files(folder.path().string()));
    const Material rook_and_pawn = material_of("4k3/4p3/1r6/8/8/8/8/4K3 w - -");
    std::mutex mutex;
    std::atomic<int> loads = 0;
    const auto load = [&](Material /*material*/) { return ++loads > 0; };

    knowledge::TablebaseLoader loader(files, mutex, load);
    std::atomic<int> ready_after_loading = 0;
    unwrap(run_on_threads(
        8, [&](int /*index*/) { ready_after_loading += loader.prepare(rook_and_pawn) && loads == 1; }));
    CHECK(ready_after_loading == 8);

    std::filesystem::resize_file(folder / "KRvK.rtbw", 20);
    CHECK_FALSE(knowledge::TablebaseLoader(files, mutex, load).prepare(rook_and_pawn));
    CHECK(loads == 1);
}

#ifdef VANCURA_FATHOM

TEST_CASE("The root keeps its result by whichever tables there are, and claims no more than they know") {
    const ScratchFolder folder;
    write_rook_results(folder);
    std::vector<Move> choices;
    const auto best_at = [&](int counter) {
        // An empty entry in the list is no folder.
        const auto tables = unwrap(knowledge::Tablebases::open(folder.path().string() + path_list_separator));
        const search::Root root(position_of("8/8/8/8/8/1k6/R7/7K w - - " + std::to_string(counter) + " 99"));
        const MoveList moves = legal_moves(root.position());
        choices.assign(moves.begin(), moves.end());
        const auto results = search::TablebaseUse{tables.get(), 3}.narrow(root, choices, 1);
        REQUIRE(!results.empty());
        return results.front();
    };

    SECTION("without distances") {
        CHECK((best_at(0).score == search::tablebase_win && best_at(0).needs_probes));
        CHECK_FALSE(best_at(1).score);
    }
    SECTION("with distances, which may be a ply short") {
        write_rook_distances(folder, 0);
        CHECK((best_at(96).score == search::tablebase_win && !best_at(96).needs_probes));
        CHECK_FALSE(best_at(97).score);
        CHECK(best_at(98).score == 0);
    }
    SECTION("with distances of two bytes, which an old Fathom misreads") {
        write_rook_distances(folder, 2 | 16);
#ifdef VANCURA_FATHOM_READS_WIDE_VALUES
        CHECK_FALSE(best_at(1).needs_probes);
#else
        CHECK(best_at(1).needs_probes);
#endif
    }

    std::set<std::string> kept;
    for (const Move move : choices) kept.insert(to_uci(move));
    CHECK(kept == std::set<std::string>{"a2a1", "a2a5", "a2a6", "a2a7", "a2a8", "a2d2", "a2e2", "a2f2",
                                        "a2g2", "a2h2"});
}

#endif

}  // namespace vancura::test
