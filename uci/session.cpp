#include "uci/session.hpp"

#include "chess/coordinate_notation.hpp"
#include "search/driver/time_budget.hpp"
#include "search/parameters.hpp"
#include "support/text.hpp"
#include "uci/bench.hpp"
#include "uci/generate_fens.hpp"

namespace vancura::uci {
namespace {

constexpr std::string_view no_move = "bestmove (none)";

constexpr std::string_view help_text =
    R"(Vancura speaks UCI, the protocol of chess GUIs. To play here instead, run 'vancura play'.
  uci, isready, ucinewgame, debug on|off, stop, ponderhit, quit
  setoption name NAME [value VALUE]
  position startpos|fen FEN [moves MOVE...]
  go [wtime|btime|winc|binc|movetime MS] [movestogo|depth|nodes|mate N] [infinite] [ponder] [searchmoves MOVE...]
  go perft DEPTH    count the move paths; 'perft DEPTH' does the same
  d                 show the position
  eval              show the network's evaluation
  predict           show each move with the chance that a player of UCI_Elo makes it
  bench [DEPTH]     search fixed positions, and show nodes and speed
  genfens COUNT [seed N] [book FILE]    make random openings
  spsa              list the search parameters for a tuner)";

Result<search::Root> play_out(const SetPosition& request, Variant variant) {
    if (!request.fen) return request.fen.error();
    const auto setup = parse_setup(*request.fen, variant);
    if (!setup) return setup.error();
    const auto start = Position::from_setup(*setup);
    if (!start) return start.error();
    search::Root root(*start,
                      follows_double_step(*start, setup->en_passant) ? setup->en_passant : Square::None);
    for (const std::string_view text : split_words(request.moves)) {
        const auto move = parse_uci_move(root.position(), text);
        if (!move) return move.error();
        root.play(*move);
    }
    return root;
}

/// As OpenBench takes them: name, type, value, least, most, final step, learning rate.
std::string tunable_lines() {
#define VANCURA_LIST(name, value, least, most, step) \
#name ", int, " #value ", " #least ", " #most ", " #step ", 0.002\n"
    return std::string(trim(VANCURA_SEARCH_PARAMETERS(VANCURA_LIST)));
#undef VANCURA_LIST
}

}  // namespace

std::optional<std::string> Session::execute(const Command& command, search::Control& control) {
    const auto* const go = std::get_if<Go>(&command);
    std::optional<std::string> reply = go ? std::optional(std::string(no_move)) : std::nullopt;
    const auto carry_out = [&]<class Kind>(const Kind& request) {
        if constexpr (std::is_same_v<Kind, Go>) {
            reply = answer(request, control);
        } else if constexpr (std::is_same_v<Kind, Bench> || std::is_same_v<Kind, GenerateFens>) {
            obey(request, control);
        } else {
            obey(request);
        }
    };
    try {
        std::visit(carry_out, command);
    } catch (const std::bad_alloc&) {
        obey(Error{"out of memory"});
    }
    if (go && !go->perft) control.wait_for_release(go->limits.infinite);
    return reply;
}

void Session::obey(Order order) {
    switch (order) {
        case Order::Uci:
            return output_.write("id name Vancura " VANCURA_VERSION "\nid author the Vancura developers\n" +
                                 options_.describe() + "uciok");
        case Order::IsReady: return output_.write("readyok");
        case Order::NewGame: return engine_.new_game();
        case Order::Display:
            if (has_position()) output_.write(position_lines(root_->position(), options_.style()));
            return;
        case Order::Evaluate:
            if (has_position())
                output_.write(evaluation_line(engine_.evaluate(root_->position()), root_->position()));
            return;
        case Order::Predict:
            if (has_position())
                output_.write(prediction_lines(engine_.predict(*root_, options_.elo()), options_.style()));
            return;
        case Order::Help: return output_.write(help_text);
        case Order::Tunables: return output_.write(tunable_lines());
        default: return;  // the rest are signals, which the protocol loop acts on
    }
}

void Session::obey(const SetOption& option) {
    if (const auto result = options_.set(option); !result) obey(result.error());
}

void Session::obey(const SetPosition& request) {
    root_ = play_out(request, options_.style().variant);
    if (!root_) obey(root_.error());
}

void Session::obey(const Bench& bench, const search::Control& control) {
    run_bench(engine_.network(), bench.depth, output_, control);
}

void Session::obey(const GenerateFens& request, const search::Control& control) {
    const auto result = generate_fens(engine_.network(), request, options_.style().variant, output_, control);
    if (!result) obey(result.error());
}

void Session::obey(const Error& error) {
    saw_error_ = true;
    output_.report(error);
}

std::string Session::answer(const Go& go, const search::Control& control) {
    if (!go.ignored.empty()) output_.note("ignoring " + quote(go.ignored) + " in go");
    if (go.fault) obey(*go.fault);
    if (go.fault || !has_position()) return std::string(no_move);
    return go.perft ? count(*go.perft, control) : think(go, control);
}

std::string Session::think(const Go& go, const search::Control& control) {
    const Style style = options_.style();
    const search::Limits limits = limits_of(go);
    // Hosts set the two options in either order, so this cannot be said any sooner.
    const bool lacks_book = options_.lacks_book_file();
    if (!std::exchange(has_missed_book_, lacks_book) && lacks_book)
        output_.report({"OwnBook is on, but BookFile names no book"});
    if (debugging_) {
        const auto budget = search::TimeBudget::plan({*root_, limits, 1, engine_.settings.move_overhead});
        output_.note(
            "searching " + to_fen(root_->position(), style.variant) + " with " +
            std::string(name(best_cpu_level())) + " code" +
            (budget.hard
                 ? " for at most " + std::to_string(static_cast<std::int64_t>(budget.hard->count())) + " ms"
                 : ""));
    }
    // Some hosts drop what they heard before `ponderhit`, and would have no score for the move. That can
    // come at any moment, so what counts is the state just before the last report.
    bool may_be_unheard = control.pondering();
    const search::Listener listener{[&](const search::Report& report) {
                                        may_be_unheard = control.pondering();
                                        output_.write(info_lines(report, root_->position(), style));
                                    },
                                    [&](Move move, int number, int depth) {
                                        output_.write("info depth " + std::to_string(depth) + " currmove " +
                                                      to_uci(move, style.variant) + " currmovenumber " +
                                                      std::to_string(number));
                                    }};
    const search::Report report = engine_.think(*root_, limits, control, listener);
    const std::string reminder =
        may_be_unheard && !control.stopped() ? info_lines(report, root_->position(), style) + '\n' : "";
    return reminder + best_move_line(report, style);
}

std::string Session::count(int depth, const search::Control& control) {
    constexpr int least_hashed_depth = 5;
    constexpr unsigned perft_megabytes = 12;  // keeps the process within 40 MB of `Hash`
    const auto counter =
        perft::Counter::create({.threads = options_.threads(),
                                .hash_megabytes = depth >= least_hashed_depth ? perft_megabytes : 0U,
                                .stop = &control.stop_flag()});
    if (!counter) return obey(counter.error()), std::string(no_move);
    const auto division = counter->divide(root_->position(), depth);
    return division ? perft_lines(*division, options_.style()) : "info string perft was stopped";
}

search::Limits Session::limits_of(const Go& go) {
    search::Limits limits = go.limits;
    limits.clock = go.clock_of(root_->position().side_to_move());
    for (const std::string& text : go.search_moves) {
        const auto move = parse_uci_move(root_->position(), text);
        if (move) limits.only_moves.push_back(*move);
        if (!move && text != "0000") obey(move.error());
    }
    return limits;
}

bool Session::has_position() {
    if (!root_) obey(Error{"there is no position: " + root_.error().message});
    return static_cast<bool>(root_);
}

}  // namespace vancura::uci
