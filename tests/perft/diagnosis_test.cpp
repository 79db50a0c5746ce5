#include <utility>

#include "tests/perft/stand_in.hpp"

namespace vancura::test {
namespace {

TEST_CASE("the faults of a first command loop are named for what they are") {
    struct Case {
        std::string bug;
        std::string fen;
        std::string moves;
        std::string named;
    };
    const std::string rook = "r3k3/8/8/8/8/8/8/4K2R w K -";
    const std::string pawns = "4k3/3p4/8/4P3/8/8/8/4K3 b - -";
    const std::string promotion = "8/1P6/8/8/8/7k/8/K7 w - -";
    const std::string quiet = "h1h2 a8a7 h2g2 a7b7";
    bool divides = true;
    for (const auto& [bug, fen, moves, named] : std::vector<Case>{
             {"ignores-moves", rook, quiet, "ignores the moves that follow the FEN"},
             {"ignores-moves-after-fen", rook, quiet, "ignores 'moves' after a FEN"},
             {"plays-first-move", rook, quiet, "plays only the first of the moves"},
             {"drops-last-move", rook, quiet, "drops the last of the moves"},
             {"misreads-rank", "4k3/8/8/8/8/2N5/8/4K3 w - -", "c3b5",
              "misreads the moves that follow the FEN"},
             {"ignores-fen", rook, "", "ignores the FEN, and counts from the start position"},
             {"flips-ranks", rook, "", "reads the ranks of a FEN upside down"},
             {"ignores-side", pawns, "", "ignores the FEN's side to move"},
             {"ignores-en-passant-field", "k7/8/8/8/Pp6/8/8/K7 b - a3", "", "ignores the FEN's en passant"},
             {"grants-no-rights", rook, "", "ignores the FEN's castling rights, and grants none"},
             {"grants-all-rights", rook, "", "ignores the FEN's castling rights, and grants them all"},
             {"always-queens", promotion, "b7b8r", "ignores the letter of a promotion"},
             {"castles-king-alone", rook, "e1g1", "takes a castling that it is given for a plain move"},
             {"leaves-captured-pawn", pawns, "d7d5 e5d6", "leaves the captured pawn standing"},
             {"reads-no-double-step", pawns, "d7d5", "sets no en passant square after a double step"},
             {"too-deep", rook, "", "counts one ply too deep"},
             {"too-shallow", rook, "", "counts one ply too few"},
             {"fixed-depth", rook, "", "gives the same count at every depth"},
             {"no-base-case", rook, "", "cannot count to depth 1"},
             {"keeps-counter", rook, "", "adds each count to the one before"},
         }) {
        // The tests behind these rest on totals, so half of the cases use an engine that gives no more.
        const std::string style = std::exchange(divides, !divides) ? " go-perft" : " perft";
        const PerftRun run = hunt(bug + style, {"2", fen, moves, "--dialect", style});
        INFO(bug << style << '\n' << run.out << run.err);
        CHECK(run.status == 1);
        CHECK(contains(run.out, "The engine " + named));
        CHECK(!contains(run.out, "wrong state"));
    }
}

TEST_CASE("what is left over from the position before is named") {
    const ScratchFolder folder;
    const std::string suite = saved(folder / "suite.epd",
                                    "4k3/8/8/pP6/8/8/7N/R3K3 w Q a6 ;D1 18\n"
                                    "4k3/8/8/pP6/8/8/8/R3K3 w - - ;D1 13\n");
    const auto report = [&](const std::string& bug) { return hunt(bug, {"--suite", suite}).out; };
    CHECK(contains(report("keeps-pieces"), "keeps the pieces of the position before"));
    CHECK(contains(report("keeps-rights"), "keeps the castling rights of the position before"));
    CHECK(contains(report("keeps-en-passant"), "keeps the en passant square of the position before"));
}

TEST_CASE("faults in printing are told from faults in counting") {
    const auto report = [](const std::string& bug) {
        return hunt(bug, {"2", "8/1P6/8/8/8/7k/8/K7 w - -"}).out;
    };
    CHECK(contains(report("prints-no-promotion"), "prints promotions without their letter"));
    CHECK(contains(report("prints-backwards"), "gives its moves the wrong squares"));
    CHECK(contains(report("prints-running-total"), "prints a running total"));
}

}  // namespace
}  // namespace vancura::test
