#include "search/driver/time_budget.hpp"
#include "search/searcher.hpp"
#include "search/tree/endgame.hpp"
#include "search/tree/move_picker.hpp"
#include "search/tree/repetition.hpp"
#include "search/tree/steps.hpp"
#include "search/win_model.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/positions.hpp"

namespace vancura::test {

using namespace search;
using namespace std::chrono_literals;

TEST_CASE("Static exchange finds what a move wins") {
    const auto wins = [](std::string_view fen, std::string_view text, int value) {
        const Position position = position_of(fen);
        const Move move = move_of(position, text);
        return see_reaches(position, move, value) && !see_reaches(position, move, value + 1);
    };
    const int pawn = exchange_value(Pawn);
    const int rook = exchange_value(Rook);
    CHECK(wins("4k3/8/8/3p4/8/8/8/3RK3 w - -", "d1d5", pawn));
    CHECK(wins("4k3/8/4p3/3p4/8/8/8/3RK3 w - -", "d1d5", pawn - rook));
    CHECK(wins("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", pawn));  // the rook behind
    CHECK(wins("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", pawn));   // a king cannot take what is guarded
    CHECK(wins("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", pawn));  // en passant opens the file
    CHECK(wins("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8q", -pawn));
}

TEST_CASE("The picker yields each legal move once, whatever the TT move and killer") {
    const auto history = std::make_unique<MoveHistory>();
    const auto table = unwrap(TranspositionTable::create(1 << 20));
    std::vector<Frame> frames(5);
    for (Frame& frame : frames) frame.continuation = &history->after_nothing();
    Random random(1);
    Move last{};
    Move earlier{};
    for_random_games(2, 12, [&](const Position& position, Move played) {
        Node node{{}, position, &frames[4], 0};
        node.threats = king_danger(position);
        node.tt_entry.move = random.below(2) == 0 ? played : earlier;
        frames[4].killer = random.below(2) == 0 ? played : earlier;
        earlier = std::exchange(last, played);
        std::vector<int> picked;
        std::vector<int> legal;
        MovePicker<cpu::Portable> picker(node, *history, table);
        while (const Move move = picker.next()) picked.push_back(move.bits());
        for (const Move move : legal_moves(position)) legal.push_back(move.bits());
        REQUIRE(std::ranges::is_permutation(picked, legal));
    });
}

TEST_CASE("Ranked moves come out best first") {
    RankedMoves ranked;
    ranked.fill([](auto add) {
        for (int i = 0; i < 700; ++i) add(Move::from_bits(i * 11 % 700), (i * 11 % 700 - 350) * 1000);
    });
    for (int expected = 699; expected >= 0; --expected) REQUIRE(ranked.take_best().bits() == expected);
    CHECK(ranked.empty());
}

TEST_CASE(
    "The table keeps mates by distance, keeps its move, and distrusts mates past the fifty-move limit") {
    auto table = unwrap(TranspositionTable::create(1 << 20));
    const Position position = position_of("4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    const Move move = move_of(position, "a1a7");
    TranspositionTable::Slot slot{};
    CHECK(table.probe(position, 0, slot).bound == Bound::None);

    table.store(slot, 3, {move, mate_in(14), 55, 9, Bound::Lower, true});
    const TTEntry entry = table.probe(position, 5, slot);
    CHECK(entry.score == mate_in(16));
    CHECK((entry.move == move && entry.static_eval == 55 && entry.depth == 9 && entry.was_pv));
    CHECK_FALSE(entry.static_eval_is_rough);
    CHECK_FALSE(is_decisive(table.probe(position_of("4k3/8/8/8/8/8/8/R3K3 w - - 90 1"), 5, slot).score));

    table.store(slot, 0, {{}, 10, 55, 1, Bound::Upper});
    CHECK(table.probe(position, 0, slot).depth == 9);
    table.store(slot, 0, {{}, 10, 55, 10, Bound::Upper, false, true});
    CHECK(table.probe(position, 0, slot).static_eval_is_rough);
    CHECK((table.probe(position, 0, slot).move == move && table.probe(position, 0, slot).score == 10));
    table.clear();
    CHECK_FALSE(table.probe(position, 0, slot).move);
}

TEST_CASE("A rough evaluation from the table is made anew where it would stand near the window") {
    const auto network = unwrap(nnue::Network::from_weights(random_weights(32, 1)));
    const auto worker = std::make_unique<Worker>(network);
    const Position position = position_of("r3k3/8/8/8/8/8/8/R3K3 w - - 80 1");
    worker->evaluator.reset<cpu::Portable>(position);
    const auto evaluation = [&](Score beta, bool is_rough) {
        Node node{null_window(beta, 0, NodeKind::Cut), position, worker->frame_at(1), 1};
        node.correction = worker->corrections.of(position, 0);
        node.tt_entry = {.static_eval = 900, .static_eval_is_rough = is_rough};
        return static_evaluation<cpu::Portable>(*worker, node).value;
    };
    CHECK(evaluation(faded(900, 80), true) == nnue::evaluate(network, position));
    CHECK(evaluation(faded(900, 80), false) == 900);
    CHECK(evaluation(0, true) == 900);
}

TEST_CASE("A history entry never passes its limit") {
    MoveHistoryEntry entry{};
    for (int i = 0; i < 1000; ++i) entry.add(30'000);
    CHECK(entry.value() == 12'288);
}

TEST_CASE("The repetition stack sees a repetition come, and a move before it comes") {
    RepetitionStack repetitions{};
    Position position = Position::start();
    repetitions.start(Root(position));
    int ply = 0;
    const auto play = [&](std::string_view moves) {
        for (const auto text : split_words(moves))
            repetitions.after_move(++ply, position = position.after(move_of(position, text)));
    };
    play("g1f3 g8f6 f3g1");
    CHECK_FALSE(repetitions.can_repeat(ply, position));  // the root is one of the game's positions
    play("f6g8");
    CHECK_FALSE(repetitions.is_repetition(ply));
    CHECK(repetitions.can_repeat(ply, position));
    play("g1f3");
    CHECK(repetitions.is_repetition(ply));
}

TEST_CASE("No time budget touches the reserve or the increment to come") {
    const Root root(Position::start());
    for (const int remaining : {-15, 0, 1, 100, 130, 1000, 60'000, 7'200'000}) {
        for (const int increment : {0, 10, 2000, 1'000'000}) {
            for (const auto to_go : {std::optional<int>(), std::optional(1), std::optional(40)}) {
                const auto budget = TimeBudget::plan(
                    {root, {.clock = Clock{remaining * 1ms, increment * 1ms, to_go}}, 1, 10ms});
                REQUIRE(budget.hard->count() <= std::max(remaining - 120, 0));
                REQUIRE(*budget.usual <= *budget.hard);
                REQUIRE((budget.usual->count() > 0) == (remaining > 120));
            }
        }
    }
    CHECK(TimeBudget::plan({root, {.move_time = 1000ms}, 1, 10ms}).hard->count() == 990);
}

TEST_CASE("Sudden death lasts a long game although every move loses the overhead") {
    const Root root(Position::start());
    Milliseconds remaining = 60s;
    for (int move = 0; move < 150; ++move) {
        const auto budget = TimeBudget::plan({root, {.clock = Clock{remaining}}, 1, 100ms});
        remaining -= std::chrono::ceil<Milliseconds>(*budget.usual) + 100ms;
    }
    CHECK(remaining > 0ms);
}

TEST_CASE("Two knights, and a rook's pawn with the wrong bishop, are book draws") {
    for (const char* fen : {"8/8/3k4/8/8/2NN4/3K4/8 w - -", "k7/8/1K6/P7/P7/4B3/8/8 w - -",
                            "8/8/8/8/7p/5k2/8/6K1 b - -", "8/8/8/p7/8/2k2b2/8/1K6 w - -"})
        CHECK(is_book_draw(position_of(fen)));
    for (const char* fen :
         {"8/8/3k4/8/8/1NNN4/3K4/8 w - -", "k7/8/1K6/P7/8/3B4/8/8 w - -", "2k5/8/1K6/P7/8/4B3/8/8 w - -",
          "k7/8/1K6/PP6/8/8/8/8 w - -", "k7/6p1/1K6/P7/8/4B3/8/8 w - -", "k7/8/1K6/P7/8/4N3/8/8 w - -"})
        CHECK_FALSE(is_book_draw(position_of(fen)));
}

TEST_CASE("An advantage fades toward the fifty-move limit, and a sure win no faster than a clear one") {
    CHECK(faded(300, 0) == 300);
    CHECK((faded(300, 50) < 300 && faded(300, 50) > faded(300, 90)));
    CHECK(faded(-300, 50) == -faded(300, 50));
    CHECK(5000 - faded(5000, 50) == 1000 - faded(1000, 50));
}

TEST_CASE("A large lead counts for less inside the tree, and is reported in full") {
    for (const Score sign : {1, -1}) {
        CHECK(damped(sign * 800) == sign * 800);
        CHECK(damped(sign * 2000) == sign * 1100);
        CHECK(undamped(sign * 1100) == sign * 2000);
        CHECK(undamped(sign * max_evaluation) == sign * max_evaluation);
        CHECK(undamped(sign * least_win) == sign * least_win);
    }
    const Position queen_up = position_of("4k3/8/8/8/8/8/8/Q3K3 w - -");
    Searcher searcher(embedded_network());
    const Score reported = searcher.search({Root(queen_up), {.depth = 1}}, Control()).best().score;
    CHECK(std::abs(reported - mating_progress(queen_up).value_or(0)) < 300);
}

TEST_CASE("A hundred centipawns is an even chance of winning") {
    for (const auto fen : {start_fen, std::string_view("4k3/pp6/8/8/8/8/PPP5/4K3 w - -")}) {
        const Position position = position_of(fen);
        const Score score = win_model.from_centipawns(100, position);
        CHECK(win_model.centipawns(score, position) == 100);
        const Chances chances = win_model.chances(score, position);
        CHECK(std::abs(chances.win - 500) <= 3);
        CHECK(chances.loss == win_model.chances(-score, position).win);
        CHECK(win_model.chances(mate_in(3), position).win == 1000);
    }
}

}  // namespace vancura::test
