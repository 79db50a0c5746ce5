#include "tests/console/invoke.hpp"
#include "tests/perft/run_perft.hpp"
#include "uci/protocol_loop.hpp"

namespace vancura::test {
namespace {

std::string with_each(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string ascii_as_utf16(std::string_view text, bool big_endian) {
    std::string bytes = big_endian ? "\xfe\xff" : "\xff\xfe";
    for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
    return bytes;
}

std::vector<std::string> odd_forms_of(const std::string& text) {
    const std::string windows = with_each(text, "\n", "\r\n");
    return {windows,
            with_each(text, "\n", "\r"),
            with_each(text, "\n", " \t\n   \n"),
            text.substr(0, text.size() - 1),
            windows + '\x1a',
            text + '\0',
            "\xef\xbb\xbf" + text,
            ascii_as_utf16(windows, false),
            ascii_as_utf16(text, true),
            "2024 Club Championship\n======\n\n" + text,
            "*** Z\xfcrich, 1953/10/24 ***\n" + text,
            "# one\n// two\n% three\n; four\n" + text};
}

/// What each command makes of the file, less judge's line numbers. scripts/match reads through `positions`.
std::vector<std::string> all_readings(const std::string& contents, bool as_suite) {
    const ScratchFolder folder;
    const std::string file = saved(folder / "odd file", contents);
    std::string verdicts = invoke({"judge", file.c_str()});
    for (auto at = verdicts.find("line "); at != std::string::npos; at = verdicts.find("line "))
        verdicts.erase(at, verdicts.find(':', at) - at);
    std::ostringstream openings;
    uci::run_commands({"genfens 2 seed 1 book " + file}, openings);
    const PerftRun suite = as_suite ? run_perft({"--hash", "0", "--suite", file}) : PerftRun{};
    return {verdicts, invoke({"positions", file.c_str()}),
            invoke({"play", "--side", "both", "--pgn", file.c_str()}, "fen\n"), openings.str(),
            suite.out + (suite.status == 0 ? "" : suite.err)};
}

}  // namespace

TEST_CASE("every command reads an odd list of positions as it does the clean one") {
    const std::string fen = "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - -";
    const auto list = [&](const std::string& form) { return with_each(form + '\n' + form + '\n', "@", fen); };
    const auto clean = all_readings(list("@ 3 9 ;D1 18"), true);
    for (const std::string& answer : {clean[1], clean[2]}) REQUIRE(contains(answer, fen + " 3 9\n"));
    REQUIRE(contains(clean[3], "info string genfens "));
    REQUIRE(clean[4].starts_with("2 positions, 2 counts: 0 mismatches, 0 unreadable"));

    auto files = odd_forms_of(list("@ 3 9 ;D1 18"));
    for (const char* form : {"\"@ 3 9\",18", "'@ 3 9' D1 18", "Position 1: @ 3 9; 18", "\"@ 3 9 ;D1 18\"",
                             "7,“@ 3 9”,18", "@ c0 \"a; hmvc 150; b\"; hmvc 3; fmvn 9; D1 18; bm e4 # best"})
        files.push_back(list(form));
    for (const std::string& file : files) {
        INFO(printable(file));
        CHECK(all_readings(file, true) == clean);
    }
}

TEST_CASE("every command reads an odd file of games as it does the clean one") {
    const std::string games = "[Event \"a\"]\n\n1. e4 {x} e5\n2. Nf3 1-0\n\n[Event \"b\"]\n\n1. d4 *\n";
    const auto clean = all_readings(games, false);
    for (const std::string& answer : {clean[1], clean[2]})
        REQUIRE(contains(answer, "RNBQKB1R b KQkq - 1 2\n"));
    REQUIRE(contains(clean[3], "info string genfens "));

    auto files = odd_forms_of(games);
    files.push_back(with_each(games, "[Event", "Next game\n[Event"));
    files.push_back(with_each(games, " 1-0",
                              "1\x96"
                              "0"));
    for (const std::string& file : files) {
        INFO(printable(file));
        CHECK(all_readings(file, false) == clean);
    }
}

TEST_CASE("review and solve read an odd file as they do the clean one", "[.slow]") {
    const auto [command, text, expected] = GENERATE(table<const char*, std::string, std::string>(
        {{"review", "[White \"a\"]\n\n1. f3 {x} e5\n2. g4 Qh4# 0-1\n", "It allows mate in 1."},
         {"solve", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;\n", "solved 1 of 1"}}));
    const auto reading = [name = command](const std::string& contents) {
        const ScratchFolder folder;
        const std::string file = saved(folder / "odd file", contents);
        std::string answer = invoke({name, "--nodes", "500", file.c_str()});
        if (const auto at = answer.find("line "); at != std::string::npos)
            answer.erase(at, answer.find(':', at) - at);
        return answer;
    };
    const std::string clean = reading(text);
    REQUIRE(contains(clean, expected));
    for (const std::string& file : odd_forms_of(text)) {
        INFO(printable(file));
        CHECK(reading(file) == clean);
    }
}

TEST_CASE("every command says why a file is not text") {
    for (const std::string& answer : all_readings(ascii_as_utf16(start_fen, false).substr(2), true))
        CHECK(contains(answer, "UTF-16 with no byte-order mark"));
}

}  // namespace vancura::test
