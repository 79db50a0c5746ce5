#include "game/game_in_file.hpp"
#include "game/pgn_writer.hpp"
#include "game/scoresheet.hpp"
#include "support/files.hpp"
#include "tests/helpers/games.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace vancura::test {
namespace {

/// The movetext that a record is written with, on one line.
std::string movetext_of(const PgnRecord& record) {
    const std::string pgn = unwrap(to_pgn(record));
    CHECK(unwrap(to_pgn(records_of(pgn).at(0))) == pgn);
    std::string text(trim(std::string_view(pgn).substr(pgn.find("\n\n"))));
    std::ranges::replace(text, '\n', ' ');
    return text;
}

std::string rewritten_movetext(const std::string& pgn) { return movetext_of(records_of(pgn).at(0)); }

}  // namespace

TEST_CASE("comments, glyphs and variations pass through the reader and the writer") {
    const std::string text =
        "{Start} 1. e4!? $14 {[%clk 0:01:00]} {two} 1... e5 (1... c5 2. Nf3 (2. c3 {Alapin}) 2... d6) "
        "({Or} 1... e6 $1) 2. Nf3 (2. -- Qh4 3. Ke9x2 Ka1) 2... Nc6 {Šulskis; (x)} 1-0";
    CHECK(rewritten_movetext(text) ==
          std::string(text).replace(text.find("3. Ke9x2 Ka1"), 12, "{Ke9x2} 3. Ka1"));
    CHECK(rewritten_movetext("e2e4+- e5 ± Ng1-f3+!= ?! Nc6 ⇆ ; rest\n1-0 {White won}") ==
          "1. e4 $18 e5 $16 2. Nf3! $10 $6 Nc6 {⇆} {rest} {White won} 1-0");
    CHECK(contains(unwrap(to_pgn(records_of("e4 {a\n\nb} *").at(0))), "{a\n\nb}"));
}

TEST_CASE("a note that is added stays text, and takes its place") {
    PgnRecord record = records_of("1. e4 {old} e5 *").at(0);
    record.annotate({1, PgnNote::Kind::Variation, {}, {{"d4"}, {}}});
    record.annotate({1, PgnNote::Kind::Glyph, "$2"});
    record.annotate({2, PgnNote::Kind::Comment, "} 1-0 \x1b"});
    CHECK(movetext_of(record) == "1. e4 $2 {old} (1. d4) 1... e5 ; } 1-0 ? *");
}

TEST_CASE("a game with too many notes is read, but never written without them") {
    const auto records = records_of("e4 {" + repeated(std::string(1 << 19, 'x') + '\n', 33) + "} e5 *");
    CHECK(unwrap(replay(records.at(0))).moves().size() == 2);
    CHECK(error_of(to_pgn(records.at(0))) == "its comments and variations take more than 16 MiB");
}

TEST_CASE("a game that is taken up loses no note") {
    const auto after = [](const std::string& pgn, std::string_view moves) {
        return record_of(game_of(start_fen, moves), records_of(pgn).at(0));
    };
    const std::string pgn = "[Termination \"abandoned\"] 1. e4 {a} e5 {b} 2. Nf3 1-0";
    CHECK(movetext_of(after(pgn, "e4 e5 Nf3")) == "1. e4 {a} 1... e5 {b} 2. Nf3 1-0");
    CHECK(after(pgn, "e4 e5 Nf3").tag("Termination") == "abandoned");
    CHECK(after(pgn, "e4 e5 Nf3 d6").tag("Termination").empty());
    CHECK(movetext_of(after(pgn, "e4 e5 f4")) == "1. e4 {a} 1... e5 {b} 2. f4 *");
    CHECK(movetext_of(after(pgn, "e4 c5")) == "1. e4 {a} 1... c5 (1... e5 {b} 2. Nf3) *");
    CHECK(movetext_of(after(pgn, "e4")) == "1. e4 {a} (1. e4 e5 {b} 2. Nf3) *");
    CHECK(movetext_of(after("1. e4 {White wins by resignation} 1-0", "e4 e5")) == "1. e4 e5 *");
}

TEST_CASE("a file's first game is replaced only while it is the one that was read") {
    const ScratchFolder folder;
    const auto file = folder / "games";
    unwrap(write_file_atomically(file, "1. e4 * 1. d4 *\r\nrest"));
    const auto old = std::get<PgnRecord>(unwrap(first_entry(file)));
    unwrap(replace_first_game(file, old, "1. c4 *\n\n"));
    CHECK(unwrap(read_file(file, 100)) == "1. c4 *\n\n1. d4 *\nrest\n");
    CHECK(error_of(replace_first_game(file, old, "1. b3 *\n\n")).ends_with("has changed since it was read"));
}

}  // namespace vancura::test
