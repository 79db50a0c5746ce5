#include "perft/hunt/dialect.hpp"

#include <future>

#include "tests/perft/stand_in.hpp"

namespace vancura::test {
namespace {

struct Speaker {
    std::string style;
    std::string dialect;  ///< empty where it is found by asking
    bool lists_moves;
    bool takes_moves = true;

    std::vector<std::string> arguments(const std::string& bug, std::vector<std::string> rest) const {
        if (!dialect.empty()) rest.insert(rest.end(), {"--dialect", dialect});
        return against(bug + ' ' + style, rest);
    }
};

/// Besides `go perft`, which the other tests use.
std::vector<Speaker> speakers() {
    return {{"perft", "", false},
            {"divide", "", true},
            {"perftree", "perftree", true},
            {"setboard", "setboard {fen}; perft {depth}", false, false}};
}

TEST_CASE("an engine's dialect is found by asking") {
    using Case = std::pair<std::string, std::string>;
    for (const auto& [engine, found] : {
             Case{"none go-perft", "speaks UCI, and answers 'go perft N' with a count for each move"},
             Case{"none perft", "speaks UCI, and answers 'perft N' with a total alone"},
             Case{"ignores-unknown divide", "no UCI handshake, and answers 'divide N' with a count for each"},
             Case{"none labelled", "no UCI handshake, and answers 'perft N' with a count for each move"},
             Case{"none setboard", "answers 'force; setboard FEN; perft N' with a total alone"},
             Case{"none each-depth", "with a total alone"},
             Case{"none two-totals", "Nothing marks the end of its answers"},
             Case{"none no-total", "Nothing marks the end of its answers"},
             Case{"never-flushes labelled", "It does not flush its output"},
         }) {
        const PerftRun run = hunt(engine, {"--random", "2", "2"});
        INFO(engine << '\n' << run.out << run.err);
        CHECK(run.status == 0);
        CHECK(contains(run.err, found));
    }
    CHECK(hunt("none own-words", {"2", "--dialect", "split {depth}"}).status == 0);
    CHECK(contains(hunt("none own-words", {"2"}).err, "--dialect"));
    CHECK(contains(hunt("none perftree", {"2"}).err, "--dialect perftree"));
    CHECK(contains(hunt("none", {"2", "--dialect", "divide"}).err, "does not know 'divide N'"));
}

TEST_CASE("each planted bug is found in every dialect", "[.slow]") {
    for (const Speaker& speaker : speakers()) {
        const auto report = [&](const std::string& bug, const std::vector<std::string>& arguments) {
            const PerftRun run = run_perft(speaker.arguments(bug, arguments));
            CHECK(run.status == 1);
            return run.out;
        };
        INFO(speaker.style);
        for (const auto& [bug, fen, moves, fault, from_total] : planted_bugs()) {
            CHECK(contains(report(bug, {"3", fen}), speaker.lists_moves ? fault : from_total));
        }
        const std::string_view stale =
            speaker.takes_moves ? "leaves it in the wrong state" : "makes and unmakes";
        CHECK(contains(report("stale-castling", {"5", "k7/p1p5/P1P5/8/8/3p1p1p/3P1P1P/4K2R w K -"}), stale));
        CHECK(contains(report("forgets-double-step", {"2", "4k3/8/8/8/1p6/8/P7/4K3 w - -"}), stale));
        CHECK(contains(report("bad-unmake", {"2", "4k3/8/8/8/8/8/8/4K2R w K -"}), "unmak"));
        CHECK(contains(report("bad-sum", {"2", "k7/8/8/8/8/8/8/K7 w - -"}), "gave a total of 10, not 9"));
    }
}

TEST_CASE("a hang is found in every dialect") {
    // Side by side, because each waits for its time limit.
    std::vector<std::future<PerftRun>> runs;
    for (const Speaker& speaker : speakers()) {
        runs.push_back(
            std::async(std::launch::async, run_perft_quietly,
                       speaker.arguments("hangs", {"1", "4k3/8/8/8/Pp6/8/8/4K3 b - a3", "--timeout=1"})));
    }
    for (auto& run : runs) CHECK(contains(run.get().out, "The engine hung"));
}

TEST_CASE("a template is filled in, and its words stay text") {
    using Phrases = std::vector<std::string>;
    const perft::Path start(position_of("4k3/8/8/8/8/8/8/4K3 w - -"), Square::None, Variant::Standard);
    const perft::Path moved = start.then(Move(Square::E1, Square::E2));
    const std::string fen = start.start_fen();
    const auto phrase = [](std::string_view text, const perft::Path& path) {
        return unwrap(perft::Dialect::parse(text)).phrase({path, 3});
    };
    CHECK(phrase("divide", moved) == Phrases{"position fen " + fen + " moves e1e2", "divide 3"});
    CHECK(phrase("fen {fen} moves {moves}; p {depth}", start) == Phrases{"fen " + fen, "p 3"});
    CHECK(phrase("force; setboard {fen}; p {depth}", moved) ==
          Phrases{"force", "setboard " + moved.end_fen(), "p 3"});
    CHECK(phrase("perftree", start) == Phrases{"3", fen});
    CHECK(phrase("perftree", moved) == Phrases{"3", fen, "e1e2"});
    CHECK(phrase("{command} -d{depth} -f {fen} -m {moves}", start) == Phrases{"-d3", "-f", fen});

    CHECK(contains(error_of(perft::Dialect::parse("uci")), "must be go-perft, perft, divide, perftree"));
    CHECK(contains(error_of(perft::Dialect::parse("perft {dept}")), "'{dept}'"));
    CHECK(contains(error_of(perft::Dialect::parse("{command} {depth}")), "needs {fen}"));
    CHECK(contains(run_perft({"1", "--dialect", "perft"}).err, "--dialect needs --against"));
}

}  // namespace
}  // namespace vancura::test
