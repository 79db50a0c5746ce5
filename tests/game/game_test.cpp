#include "tests/helpers/games.hpp"

// Rules 17 to 23 of docs/rules.md.

namespace vancura::test {

TEST_CASE("rule 17: checkmate wins") {
    const Game game = game_of(start_fen, "f3 e5 g4 Qh4");
    CHECK(game.outcome() == Outcome{Ending::Checkmate, Black});
    CHECK(result_text(game.outcome()) == "0-1");
}

TEST_CASE("rule 17: mate outranks every draw") {
    CHECK(game_of("7k/8/6K1/8/8/8/8/R7 w - - 149 90", "Ra8").outcome() == Outcome{Ending::Checkmate, White});
    // No game leads to this double check, and the pieces alone could never mate.
    CHECK(game_of("8/8/8/8/8/2b1k1b1/8/3RKR2 w - -").outcome() == Outcome{Ending::Checkmate, Black});
    Game game = game_of("7k/8/6K1/8/8/8/8/R7 w - - 99 90");
    CHECK(!game.claim_draw(move_of(game.position(), "a1a8")));
}

TEST_CASE("rule 17: resignation loses, on either side's turn") {
    for (const Color side : all<Color>) {
        Game game;
        unwrap(game.resign(side));
        CHECK(game.outcome() == Outcome{Ending::Resignation, !side});
    }
}

TEST_CASE("rule 18: stalemate is a draw") {
    CHECK(game_of("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7").outcome() == Outcome{Ending::Stalemate});
}

TEST_CASE("rule 19: an offer of a draw stands until the opponent accepts, declines or moves") {
    Game game;
    CHECK(error_of(game.accept_draw(Black)) == "no offer of a draw from White stands");
    unwrap(game.offer_draw(White));
    CHECK(!game.accept_draw(White));
    play(game, "e4");
    REQUIRE(game.draw_offer() == White);

    SECTION("accepted") {
        unwrap(game.accept_draw(Black));
        CHECK(game.outcome() == Outcome{Ending::Agreement});
    }
    SECTION("answered with an offer") {
        unwrap(game.offer_draw(Black));
        CHECK(game.outcome() == Outcome{Ending::Agreement});
    }
    SECTION("declined") {
        unwrap(game.decline_draw(Black));
        CHECK(!game.accept_draw(Black));
    }
    SECTION("lapsed") {
        play(game, "e5");
        CHECK(!game.accept_draw(Black));
    }
}

TEST_CASE("rule 19: fifty moves each without a capture or a pawn move may be claimed") {
    Game game = game_of("7k/8/8/8/8/8/P7/R3K3 w - - 98 70");
    CHECK(game.draw_claims().empty());
    CHECK(!game.claim_draw());
    play(game, "Rb1");

    SECTION("by announcing the last of them") {
        REQUIRE(game.draw_claims().size() == 1);
        CHECK(!game.claim_draw());
        unwrap(game.claim_draw(game.draw_claims().front().announced));
        CHECK(game.outcome() == Outcome{Ending::FiftyMoves});
        CHECK(game.moves().size() == 2);
    }
    SECTION("until a pawn moves") {
        play(game, "Kg8");
        CHECK(!game.outcome());
        CHECK(game.draw_claims() == std::vector<DrawClaim>{{Ending::FiftyMoves}});
        play(game, "a3");
        CHECK(!game.claim_draw());
    }
}

TEST_CASE("rule 20: the game is drawn as soon as no series of moves can mate") {
    CHECK(game_of("7k/8/8/8/8/8/2r5/KB6 w - -", "Bxc2").outcome() == Outcome{Ending::DeadPosition});
    CHECK(!game_of(one_move_from_a_lock).outcome());
    CHECK(game_of(one_move_from_a_lock, "h4").outcome() == Outcome{Ending::DeadPosition});
    // The only reply takes the last piece.
    CHECK(game_of("7k/8/8/8/8/8/8/K5Q1 w - -", "Qg7+").outcome() == Outcome{Ending::DeadPosition});
}

TEST_CASE("rule 21: a third occurrence may be claimed, and a fifth ends the game") {
    Game game = game_of(start_fen, std::string(knight_dance) + "Nf3 Nf6");
    CHECK(game.draw_claims().empty());
    play(game, "Ng1");
    CHECK(game.draw_claims() ==
          std::vector<DrawClaim>{{Ending::ThreefoldRepetition, move_of(game.position(), "f6g8")}});
    play(game, "Ng8");
    CHECK(!game.outcome());

    SECTION("claimed") {
        unwrap(game.claim_draw());
        CHECK(game.outcome() == Outcome{Ending::ThreefoldRepetition});
    }
    SECTION("played on") {
        play(game, repeated(knight_dance, 2));
        CHECK(game.outcome() == Outcome{Ending::FivefoldRepetition});
    }
}

TEST_CASE("rule 21: positions differ by castling rights and by legal captures en passant") {
    const auto is_third = [](std::string_view fen, const std::string& moves) {
        return static_cast<bool>(game_of(fen, moves).claim_draw());
    };
    const std::string rook_dance = repeated(" Rh2 Kd8 Rh1 Ke8", 2);
    CHECK(is_third("4k3/8/8/8/8/8/8/4K2R w - -", rook_dance));
    CHECK(!is_third("4k3/8/8/8/8/8/8/4K2R w K -", rook_dance));

    const std::string king_dance = "e4" + repeated(" Ka5 Kd1 Ka4 Ke1", 2);
    CHECK(is_third("8/8/8/8/k2p3R/8/4P3/4K3 w - -", king_dance));
    CHECK(!is_third("8/8/8/8/k2p4/7R/4P3/4K3 w - -", king_dance));
}

TEST_CASE("rule 22: seventy-five moves each without a capture or a pawn move end the game") {
    constexpr std::string_view fen = "7k/7p/8/8/8/8/8/R3K3 w - - 148 90";
    CHECK(!game_of(fen, "Rb1").outcome());
    CHECK(!game_of(fen, "Rb1 h6").outcome());
    CHECK(game_of(fen, "Rb1 Kg8").outcome() == Outcome{Ending::SeventyFiveMoves});
}

TEST_CASE("rule 23: running out of time loses, unless the opponent could never mate") {
    const auto after_flag = [](std::string_view fen, Color side) {
        Game game = game_of(fen);
        unwrap(game.flag_fell(side));
        return game.outcome();
    };
    CHECK(after_flag("7k/8/8/8/8/8/8/R3K3 w - -", Black) == Outcome{Ending::Timeout, White});
    CHECK(after_flag("7k/8/8/8/8/8/8/R3K3 w - -", White) == Outcome{Ending::Timeout});
    // A knight can mate a king that its own rook hems in; a bishop cannot.
    CHECK(after_flag("6nk/8/8/8/8/8/8/R3K3 w - -", White) == Outcome{Ending::Timeout, Black});
    CHECK(after_flag("6bk/8/8/8/8/8/8/R3K3 w - -", White) == Outcome{Ending::Timeout});
    // White's only move takes the queen.
    CHECK(after_flag("7k/8/8/8/8/8/Pq6/K7 w - -", White) == Outcome{Ending::Timeout});
}

TEST_CASE("nothing is accepted after the end, until a move is taken back") {
    Game game = game_of(start_fen, "e4");
    unwrap(game.resign(White));
    const Move reply = move_of(game.position(), "e7e5");
    for (const Result<>& refused :
         {game.play(reply), game.resign(Black), game.offer_draw(White), game.accept_draw(Black),
          game.decline_draw(Black), game.claim_draw(), game.flag_fell(Black)})
        CHECK(error_of(refused) == "the game is over: Black wins by resignation");

    unwrap(game.undo());
    CHECK(!game.outcome());
    CHECK(game.position() == Position::start());
    CHECK(error_of(game.undo()) == "there is no move to take back");
}

TEST_CASE("a game refuses an illegal move with the rule that it breaks") {
    Game game;
    CHECK(error_of(game.play(Move{})) == "nobody may pass");
    CHECK(error_of(game.play(Move(Square::G1, Square::G3))) ==
          "a knight moves two squares one way and one square across");
    CHECK(game.moves().empty());
}

}  // namespace vancura::test
