#include "tests/helpers/games.hpp"

namespace vancura::test {
namespace {

std::string san_of(std::string_view fen, std::string_view move) {
    return to_san(position_of(fen), move_of(position_of(fen), move));
}

std::string objection(std::string_view fen, std::string_view text) {
    return error_of(parse_san(position_of(fen), text));
}

}  // namespace

TEST_CASE("SAN says no more of a move than it must") {
    CHECK(san_of(start_fen, "g1f3") == "Nf3");
    CHECK(san_of(kiwipete, "e1g1") == "O-O");
    CHECK(san_of(kiwipete, "e1c1") == "O-O-O");
    CHECK(san_of("3k4/8/8/3pP3/8/8/8/K7 w - d6", "e5d6") == "exd6");
    CHECK(san_of("r3k3/1P6/4K3/8/8/8/8/8 w - -", "b7a8q") == "bxa8=Q#");
    constexpr std::string_view queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
    CHECK(san_of(queens, "e4e1") == "Qee1");
    CHECK(san_of(queens, "h1e1") == "Q1e1");
    CHECK(san_of(queens, "h4e1") == "Qh4e1");
    // The other knight is pinned.
    CHECK(san_of("k3r3/8/8/8/8/8/4N3/1N2K3 w - -", "b1c3") == "Nc3");
}

TEST_CASE("every move reads back from its SAN") {
    for_random_games(6, 60, [](const Position& position, Move move) {
        INFO(to_fen(position));
        REQUIRE(unwrap(parse_san(position, to_san(position, move))) == move);
    });
}

TEST_CASE("moves are read as people write them") {
    const Position position = position_of("r6k/1P6/8/3pP3/8/8/8/R3K1N1 w Q d6");
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"e1c1", "O-O-O 0-0-0 o-o-o OOO 0–0–0 e1c1 e1a1 Ke1-c1"},
        {"b7b8q", "b8=Q b8Q b8q b8=Q+ b8(Q) b8/Q b7b8q b7-b8=Q"},
        {"b7a8b", "bxa8=B ba8B bxa8b b:a8B"},
        {"e5d6", "exd6 ed6 exd6e.p. exd6ep exd6+e.p. e5xd6 Pexd6"},
        {"g1f3", "Nf3 Nf3!? Nf3+- Nf3± Ngf3 Ng1-f3 g1f3 ♘f3"},
    };
    for (const auto& [move, spellings] : cases) {
        for (const std::string_view text : split_words(spellings)) {
            INFO(text);
            CHECK(unwrap(parse_san(position, text)) == move_of(position, move));
        }
    }
    CHECK(unwrap(parse_san(position, "b8+", Rook)) == move_of(position, "b7b8r"));
}

TEST_CASE("a move that cannot be played is explained by the piece that was meant") {
    CHECK(objection(start_fen, "Bc4") == "only knights jump, and the pawn on e2 is in the way");
    CHECK(objection(start_fen, "Ncd4") == "White has no knight on the c-file");
    CHECK(objection(start_fen, "exd3") == "a pawn moves diagonally only to capture, and d3 is empty");
    CHECK(objection(start_fen, "--") == "nobody may pass");
    CHECK(objection(start_fen, "Sf3") == "it is not a move such as Nf3, exd5, O-O or e2e4");
    CHECK(objection("7k/8/8/8/8/8/8/KN3N2 w - -", "Nd2") ==
          "it is ambiguous, because the knights on b1 and f1 can both go to d2");
    CHECK(objection("7k/8/8/8/8/8/8/K1N5 w - -", "Qd2") == "White has no queen");
    CHECK(objection("7k/P7/8/8/8/8/8/K7 w - -", "a8") ==
          "a pawn that reaches the last rank must become a queen, rook, bishop or knight");
    CHECK(objection(kiwipete, "Kg1") ==
          "the king steps only one square, and castling is written O-O or O-O-O");
    CHECK(objection(start_fen, "Kh1") == "the king steps only one square");
    CHECK(objection(start_fen, "Kg1") == "the king steps only one square");
    for (const std::string_view onto_rook : {"Kf1", "g1f1"}) {
        CHECK(objection("4k3/8/8/8/8/8/8/5RK1 w - -", onto_rook) ==
              "the rook on f1 is White's own and cannot be captured");
    }
    // A small b is a pawn's file, never a bishop.
    CHECK(objection("7k/8/8/8/2p5/8/8/K4B2 w - -", "bxc4") == "White has no pawn on the b-file");
}

}  // namespace vancura::test
