#include "game/pgn_writer.hpp"
#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

/// Each record's moves and result, or its fault, with `|` between records.
std::string digest(const std::string& pgn) {
    std::string text;
    for (const PgnRecord& record : records_of(pgn)) {
        if (!text.empty()) text += '|';
        for (const std::string& move : record.moves) text += move + ' ';
        text += record.fault ? record.fault->message : record.result;
    }
    return text;
}

}  // namespace

TEST_CASE("the main line's moves are told from all else in PGN") {
    CHECK(digest("1.e4$1{a (\n[%clk 0:01] 1-0}e5!? ; 0-1 {\n% 2. d4\n2. Nf3 (2. f4 {)} (2. d4 1-0)) 2... Nc6 "
                 "+- N *") == "e4 e5!? Nf3 Nc6 *");
    CHECK(digest("5. exd6 e.p. 5 ... 0-0 6 e8Q 6…Kh8 7.\u00a0a3 ½–½") == "exd6 0-0 e8Q Kh8 a3 1/2-1/2");
    CHECK(digest("\xef\xbb\xbf[Event \"a\"]\r\n\r\n1. e4\r\ne5 1-0\r\n\x1a") == "e4 e5 1-0");
    CHECK(digest("{only a comment}\n").empty());
}

TEST_CASE("a move may run into a result or into the next move number") {
    CHECK(digest("1. f4 e6 2. g4 Qh40-1") == "f4 e6 g4 Qh4 0-1");
    CHECK(digest("1.e4 e52.Nf3 Nc612.Bb5+1-0 1.d4½-½") == "e4 e5 Nf3 Nc6 Bb5+ 1-0|d4 1/2-1/2");
    CHECK(digest("O-O0-1 0-00-1 0-0-01-0 e8=Q#1-0 e2-e41/2-1/2") ==
          "O-O 0-1|0-0 0-1|0-0-0 1-0|e8=Q# 1-0|e2-e4 1/2-1/2");
    CHECK(digest("e4 1 - 0 d4 1/2 - 1/2") == "e4 1-0|d4 1/2-1/2");
}

TEST_CASE("a last 0-0 is a double forfeit where it cannot be castling") {
    const auto result = [](const std::string& pgn) { return records_of(pgn).at(0).result; };
    const std::string ready = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 ";
    for (const std::string& forfeit :
         {"[Result \"0-0\"] " + ready + "0-0", "[Result \"0-0\"] " + ready + "4. 0-0 0–0",
          std::string("1. e4 e5 0-0 {both absent}"), std::string("0-0"), std::string("e4 0:0")})
        CHECK(result(forfeit) == "0-0");
    for (const std::string& castling :
         {ready + "0-0", ready + "4. 0-0 0-0", "[Result \"0-0\"] " + ready + "4. 0-0",
          std::string("1. e4 e5 2. 0-0"), std::string("[Result \"1-0\"] 1. e4 e5 0-0")})
        CHECK(result(castling).empty());
    CHECK(digest("[Result \"0-0\"]\n\n0-0\n\n[Event \"b\"] d4 *") == "0-0|d4 *");
}

TEST_CASE("a move in another notation is answered with what to write") {
    const auto refusal = [](const std::string& move) {
        return error_of(replay(records_of("1. e4 e5 2. " + move).at(0)));
    };
    CHECK(refusal("nf3").ends_with("piece letters are capitals and files are not, so write Nf3"));
    CHECK(refusal("NF3").ends_with("so write Nf3"));
    CHECK(refusal("bc4").ends_with("so write Bc4"));
    for (const char* foreign : {"Sf3", "Cf3", "Lc4", "Dh5", "Кf3", "D4"})
        CHECK(contains(refusal(foreign), "piece letters must be the English capitals K, Q, R, B and N"));
    CHECK(refusal("N-KB3").ends_with("descriptive notation is not read"));
    CHECK(refusal("Nf3 0-0").ends_with("as a result, 0-0 needs the tag [Result \"0-0\"]"));
}

TEST_CASE("games are told apart without tags or without results") {
    CHECK(digest("e4 1-0 d4 0-1") == "e4 1-0|d4 0-1");
    CHECK(digest("[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4") == "e4 |d4 ");
    CHECK(digest("1. e4\n\n1... e5\n\n1. d4") == "e4 e5 |d4 ");
    CHECK(records_of("[Event \"a\"]\n\n[Site \"b\"]\n\n1. e4 *").size() == 1);
    CHECK(records_of("[Event \"a\"]\n\n[Event \"b\"]\n\n1. e4 *").size() == 2);
}

TEST_CASE("tags are read with their escapes, stray quotes and Latin-1") {
    const auto records = records_of(
        "[White \"a \\\"b\\\" \\\\\"] [ Black  \"the \"best\" one\" ]\n[Site \"C:\\\"]\n[Event "
        "\"Z\xfcrich\"] *");
    REQUIRE(records.size() == 1);
    CHECK(records[0].tags ==
          std::vector<PgnTag>{
              {"White", "a \"b\" \\"}, {"Black", "the \"best\" one"}, {"Site", "C:\\"}, {"Event", "Zürich"}});
    CHECK(records[0].tag("EVENT") == "Zürich");
}

TEST_CASE("a fault is named, and spoils one game only") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"1. e4 {open", "e4 on line 1, the comment is never closed"},
        {"1. e4 (1. d4", "e4 on line 1, the variation is never closed"},
        {"1. e4 ) e5 *", "e4 on line 1, ')' closes nothing"},
        {"1. e4 [e5] *", "e4 on line 1, a '[' stands among the moves"},
        {"[Event a]\n1. e4 *", "on line 1, '[Event a]' is not a tag such as [Event \"name\"]"},
        {repeated("(", 1001) + repeated(")", 1001), "on line 1, variations are nested more than 1000 deep"},
        {repeated("[a \"b\"]", 257) + '*', "on line 1, the game has more than 256 tags"},
        {"[a \"" + repeated("b", 4096) + "\"] *", "on line 1, the tag is longer than 4096 bytes"},
        {std::string(LineReader::default_limit + 1, 'x'), "on line 1, the line is longer than 1048576 bytes"},
    };
    for (const auto& [pgn, fault] : cases)
        CHECK(digest(pgn + "\n\n[Event \"next\"]\n1. d4 *") == fault + "|d4 *");
    CHECK(digest(repeated("(", 1000) + repeated(")", 1000) + " e4 *") == "e4 *");
    CHECK(records_of(repeated("e4 ", PgnReader::max_plies + 9)).at(0).moves.size() == PgnReader::max_plies);
}

TEST_CASE("a record is replayed only if all of it is lawful") {
    const auto refusal = [](const std::string& pgn) { return error_of(replay(records_of(pgn).at(0))); };
    CHECK(refusal("1. e4 e5 2. Ke3") == "2. Ke3 is illegal: the king steps only one square");
    CHECK(refusal("f3 e5 g4 Qh4 a3") ==
          "3. a3 comes too late, for the game is over: Black wins by checkmate");
    CHECK(refusal("[Variant \"Atomic\"] e4") ==
          "the variant 'Atomic' is neither standard chess nor Chess960");
    CHECK(refusal("e4 {") == "on line 1, the comment is never closed");
}

TEST_CASE("PGN is written in the export format") {
    Game game = game_of("4k3/8/8/8/8/8/8/5KR1 b G - 0 7", "Kd7 O-O");
    unwrap(game.resign(Black));
    CHECK(
        to_pgn(game, {{"Annotator", "x"}, {"White", "a\"]\n[b \\"}, {"Result", "0-1"}, {"bad name", "y"}}) ==
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"a\\\"]?[b "
        "\\\\\"]\n[Black \"?\"]\n"
        "[Result \"1-0\"]\n[Annotator \"x\"]\n[FEN \"4k3/8/8/8/8/8/8/5KR1 b G - 0 7\"]\n[PlyCount \"2\"]\n"
        "[SetUp \"1\"]\n[Termination \"normal\"]\n[Variant \"Chess960\"]\n\n"
        "7... Kd7 8. O-O {White wins by resignation} 1-0\n\n");
}

TEST_CASE("every shuffled array is tagged as Chess960") {
    CHECK(contains(to_pgn(game_of("rbnnkqbr/pppppppp/8/8/8/8/PPPPPPPP/RBNNKQBR w KQkq -")), "Chess960"));
    CHECK(!contains(to_pgn(game_of(kiwipete)), "Chess960"));
    CHECK(!contains(to_pgn(Game()), "Chess960"));
}

TEST_CASE("a game reads back from its PGN") {
    Random random(7);
    for (int round = 0; round < 8; ++round) {
        const int array = round % 2 == 0 ? standard_array : random.below(chess960_arrays);
        Game game(unwrap(Position::from_setup(starting_setup(array, array))));
        while (!game.outcome() && game.moves().size() < 150)
            unwrap(game.play(random.pick(legal_moves(game.position()))));
        const std::string pgn = to_pgn(game);
        CHECK(unwrap(replay(records_of(pgn).at(0))).positions() == game.positions());
        std::istringstream lines(pgn);
        for (std::string line; std::getline(lines, line);) CHECK(line.size() < 80);
    }
}

}  // namespace vancura::test
