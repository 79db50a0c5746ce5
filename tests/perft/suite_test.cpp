#include "tests/perft/run_perft.hpp"

namespace vancura::test {
namespace {

/// Checks a suite in which each `@` stands for the first four fields of the start position.
PerftRun run_suite(std::string text, std::vector<std::string> arguments = {}) {
    for (auto at = text.find('@'); at != std::string::npos; at = text.find('@')) {
        text.replace(at, 1, start_fen.substr(0, start_fen.size() - 4));
    }
    const ScratchFolder folder;
    arguments.insert(arguments.end(), {"--suite", saved(folder / "suite.epd", text)});
    return run_perft(arguments);
}

TEST_CASE("a suite is read as people save it") {
    using namespace std::string_literals;
    for (const std::string& text : {
             "@ 0 1 ;D1 20 ;D3 8902\n"s,
             "\xef\xbb\xbf@;d1 20;d3 8902;\r\n\r\n\x1a"s,
             "@  0 1; D1 20; D3 8902\0\n\n"s,
             "# one\n// two\n% three\n; four\n\t@\t;\tD 1\t20 ;D3: 8902 # five"s,
             "@ D1 20; id \"a;b # c\"; D3 8902; c0 remark;\r"s,
             "Perft counts\n@,20,,8902\n"s,
             R"("@ 0 1"; 20; ; "8902")"s,
             "first: @ bm e4; D1 20, D3 8902"s,
             "```csv\nfen\td1\td2\td3\n---\n@\t20\t\t8902\n,,\n```"s,
             "id start\nepd @\nperft 1 20\n\nPERFT  3  8902\r\n"s,
             "epd @\nperft 1 20\nperft 3 8902"s,
         }) {
        const PerftRun run = run_suite(text);
        CHECK(run.out == "1 position, 2 counts: 0 mismatches, 0 unreadable lines\n");
        CHECK(run.status == 0);
    }
    CHECK(run_suite("4k3/8/8/8/8/8/8/1K4R1 w G - ;D1 18\n4k3/8/8/8/8/8/8/1K4R1 w K - ;D1 18").status == 0);
}

TEST_CASE("a count's column is its depth") {
    CHECK(run_suite("4k3/2p5/8/8/8/8/3P4/R3K3 w Q -,17,115,1962").out ==
          "1 position, 3 counts: 0 mismatches, 0 unreadable lines\n");
    CHECK(contains(run_suite("@,20,401").out, "depth 2 counts 400, but the suite says 401"));
}

TEST_CASE("mismatches are reported by line, and the check goes on") {
    const PerftRun run = run_suite("@ ;D1 21 ;D2 400\nnonsense\nepd @\nperft 1 20\nperft 2 399\n");
    CHECK(run.status == 1);
    CHECK(contains(run.out, "line 1: depth 1 counts 20, but the suite says 21"));
    CHECK(contains(run.out, "line 2: unreadable"));
    CHECK(contains(run.out, "line 5: depth 2 counts 400, but the suite says 399"));
    CHECK(run.out.ends_with("2 positions, 4 counts: 2 mismatches, 1 unreadable line\n"));
}

TEST_CASE("no unreadable line of a suite passes in silence") {
    for (const std::string line :
         {"@", "@ ;D1", "@ ;D1 2x", "@ ;D-1 1", "@ ;D1 20 400", "@ ;E1 20", "@ ;D99 1", ";D2 400",
          "perft 1 20", "perft 1", "epd @", "@ ;D3 8,902", "@,20,x", "1. e4 *", "8/8/8/8/8/8/8/8 w - - ;D1 0",
          "@ ;D1 999999999999999999999999999999999999999999"}) {
        const PerftRun run = run_suite("@ ;D1 20\n" + line + "\n@ ;D1 20\n");
        CHECK((run.status == 2 && run.out.starts_with("line 2: unreadable") &&
               contains(run.out, "2 counts: 0 mis")));
    }
    CHECK(contains(run_suite("epd @\nperft 1 20\nepd bad\nperft 1 5\n").out,
                   "0 mismatches, 2 unreadable lines"));
}

TEST_CASE("a suite can be limited in depth, but must have a case") {
    CHECK(run_suite("@ ;D1 20 ;D2 1 ;D99 1", {"--max-depth", "1"}).status == 0);
    for (const PerftRun& run :
         {run_suite(""), run_suite("# nothing\n"), run_suite("@ ;D2 400", {"--max-depth", "1"})}) {
        CHECK((run.status == 2 && contains(run.err, "has no case")));
    }
    CHECK(contains(run_suite("\xff\xfer").err, "UTF-16"));
    CHECK(contains(run_perft({"--suite", "no such file"}).err, "cannot read 'no such file'"));
}

}  // namespace
}  // namespace vancura::test
