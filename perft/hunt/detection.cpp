#include "perft/hunt/detection.hpp"

#include <algorithm>

#include "chess/fen.hpp"
#include "perft/hunt/greeting.hpp"
#include "perft/walker.hpp"
#include "support/text.hpp"

namespace vancura::perft {
namespace {

/// How long an engine may be silent before the next guess is tried. If all fail, they get more time.
constexpr Seconds brief_silence{0.25};

/// Deep enough to tell a total from the number of moves, and to spare a count that cannot do depth 1.
constexpr int probe_depth = 2;

std::vector<Dialect> usual_dialects(const Habits& habits) {
    std::vector<Dialect> dialects;
    for (const char* name : {"go-perft", "divide", "perft"}) dialects.push_back(*Dialect::parse(name));
    if (habits.speaks_uci) return dialects;
    // Without `force`, an xboard engine would play a move for Black.
    for (const char* text :
         {"force; setboard {fen}; divide {depth}", "force; setboard {fen}; perft {depth}"}) {
        dialects.push_back(*Dialect::parse(text));
    }
    return dialects;
}

/// Every UCI engine knows `startpos`. With any other, only a FEN shows whether it listens.
Question probe_question(const Habits& habits) {
    const Position position =
        habits.speaks_uci ? Position::start() : *parse_fen("4k3/7p/8/8/8/8/P7/4K3 w - -");
    return {Path(position, Square::None, Variant::Standard), probe_depth, habits.speaks_uci};
}

Count true_count(const Position& position, int depth) {
    return count_paths(position, depth, nullptr, nullptr, CpuLevel::Portable);
}

struct Trial {
    Manner manner;
    Answer answer{};
    Seconds taken{};

    static constexpr int best_merit = 3;

    /// An answer about the right position counts for most, and then one that is divided by move.
    int merit() const {
        if (!answer.given()) return -1;
        const bool listens =
            manner.habits.speaks_uci || answer.total != true_count(Position::start(), probe_depth);
        return 2 * listens + manner.habits.lists_moves;
    }
};

class Detector {
public:
    Detector(const std::string& command, Seconds patience) : command_(command), patience_(patience) {}

    /// The trial of each dialect, up to the first that leaves nothing to wish for.
    std::vector<Trial> try_each(const std::vector<Dialect>& dialects, const Greeting& greeting,
                                bool hurried) const {
        std::vector<Trial> trials;
        for (const Dialect& dialect : dialects) {
            Habits habits = greeting.habits;
            habits.runs_once = !habits.answers_isready;
            // An engine that is told to quit shows by its end that it has nothing to say.
            Seconds allowed = hurried ? brief_silence : patience_ / (trials.empty() ? 1 : 5);
            if (habits.runs_once && greeting.quits) allowed = patience_;
            trials.push_back(try_out({dialect, habits}, allowed));
            if (trials.back().merit() == Trial::best_merit) break;
        }
        return trials;
    }

    /// Keeps an engine without `isready` running between questions, if its answers can be told apart.
    Manner settle(const Trial& trial) const {
        Manner manner = trial.manner;
        Habits& habits = manner.habits;
        if (!habits.runs_once || !habits.gives_total || manner.dialect.takes_arguments()) return manner;
        habits.runs_once = false;
        Conversation conversation(command_, manner.dialect, habits, patience_);
        const Answer answer = conversation.ask(probe_question(habits), time_like(trial));
        habits.holds_output = answer.status == Answer::Status::Hung;
        habits.runs_once = !answer.given() || conversation.hang_up();
        return manner;
    }

private:
    /// Ample time to do again what the trial did.
    Seconds time_like(const Trial& trial) const {
        return std::min(patience_, brief_silence + 4 * trial.taken);
    }

    Trial try_out(Manner manner, Seconds allowed) const {
        Trial trial = probe(std::move(manner), allowed);
        if (!trial.answer.given() && trial.manner.habits.lists_moves) {
            // With no total, only the end of the engine marks the end of the answer.
            Manner once = trial.manner;
            once.habits.runs_once = true;
            once.habits.gives_total = false;
            Trial second = probe(once, patience_);
            if (second.answer.given() && second.manner.habits.lists_moves) return second;
        }
        const Position position = probe_question(trial.manner.habits).path.end();
        if (trial.answer.given() && trial.answer.total == true_count(position, 1)) {
            Manner deepening = trial.manner;
            deepening.habits.counts_each_depth = true;
            if (Trial second = probe(deepening, time_like(trial)); second.answer.given()) trial = second;
        }
        return trial;
    }

    Trial probe(Manner manner, Seconds allowed) const {
        const auto started = ChildProcess::Clock::now();
        Conversation conversation(command_, manner.dialect, manner.habits, patience_);
        Answer answer = conversation.probe(probe_question(manner.habits), allowed);
        const Seconds taken = ChildProcess::Clock::now() - started;
        manner.habits.lists_moves = !answer.moves.empty();
        return {std::move(manner), std::move(answer), taken};
    }

    const std::string& command_;
    Seconds patience_;
};

Error no_dialect_error(const std::vector<Trial>& trials, const Greeting& greeting, bool named) {
    const std::string hint =
        named ? ""
              : "; name its command with --dialect, or give --dialect perftree if it has no command loop";
    const auto crashed = [](const Trial& trial) { return trial.answer.status == Answer::Status::Crashed; };
    if (!greeting.failure.empty() && std::ranges::all_of(trials, crashed)) {
        return {"did not start: it " + greeting.failure + hint};
    }
    const Trial& first = trials.front();
    if (first.manner.dialect.takes_arguments()) return {first.answer.failure};
    std::string message;
    for (const Trial& trial : trials) {
        std::string reaction = trial.answer.failure;
        if (trial.answer.status == Answer::Status::Hung) reaction = "ignored the command";
        if (trial.manner.habits.lists_moves && !crashed(trial)) reaction = "gave no total";
        const std::string name = trial.manner.dialect.name();
        message += message.empty() ? "does not know " : ", nor ";
        message += quote(named ? name : name.substr(0, name.size() - 2)) + " (it " + reaction + ')';
    }
    return {message + hint};
}

}  // namespace

Result<Manner> detect_manner(const std::string& command, const std::optional<Dialect>& named,
                             Seconds patience) {
    const Detector detector(command, patience);
    for (bool hurried = true;; hurried = false) {
        const bool has_loop = !named || !named->takes_arguments();
        const auto greeting =
            has_loop ? greet(command, hurried ? brief_silence : patience, patience) : Greeting();
        if (!greeting) return Error{"did not start: " + greeting.error().message};
        const auto trials = detector.try_each(named ? std::vector{*named} : usual_dialects(greeting->habits),
                                              *greeting, hurried && !named);
        const Trial& best = *std::ranges::max_element(trials, {}, &Trial::merit);
        if (best.answer.given()) return detector.settle(best);

        const auto was_silent = [](const Trial& trial) {
            return trial.answer.status == Answer::Status::Hung;
        };
        const bool more_time_may_help = greeting->habits.speaks_uci
                                            ? !named && std::ranges::any_of(trials, was_silent)
                                            : has_loop && greeting->failure.empty();
        if (!hurried || !more_time_may_help) return no_dialect_error(trials, *greeting, named.has_value());
    }
}

std::string describe(const Manner& manner) {
    const Habits& habits = manner.habits;
    std::string text = habits.speaks_uci ? "The engine speaks UCI" : "The engine has no UCI handshake";
    if (manner.dialect.takes_arguments()) text = "The engine runs once for each question";
    text += ", and answers " + quote(manner.dialect.name()) +
            (habits.lists_moves ? " with a count for each move." : " with a total alone.");
    if (habits.holds_output) {
        text += "\nIt does not flush its output, so it is started anew for each question.";
    } else if (habits.runs_once && !manner.dialect.takes_arguments()) {
        text += "\nNothing marks the end of its answers, so it is started anew for each question.";
    }
    return text;
}

}  // namespace vancura::perft
