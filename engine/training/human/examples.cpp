#include "training/human/examples.hpp"

#include <atomic>

#include "game/clock_notes.hpp"
#include "game/position_file.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace vancura::training {
namespace {

using human::Speed;

/// Lichess's classes go by the time for forty moves. A game without a clock is slow, and bullet has no class.
std::optional<Speed> speed_of(const std::optional<TimeControl>& control) {
    const double seconds = control ? control->base + 40 * control->increment : 1500;
    if (seconds < 180) return std::nullopt;
    if (seconds < 480) return Speed::Blitz;
    return seconds < 1500 ? Speed::Rapid : Speed::Classical;
}

struct RatedGame {
    PgnRecord record;
    EnumTable<Color, int> ratings;
    Speed speed;
    bool is_held_out;
    Result<std::vector<Example>> examples{};
};

Result<std::vector<Example>> examples_of(const RatedGame& game, human::Observer& observer) {
    // In a scramble people play whatever is nearest.
    constexpr double least_seconds = 20;
    const auto start = starting_position(game.record);
    const auto moves = moves_of(game.record);
    if (!moves) return moves.error();
    const auto control = parse_time_control(game.record.tag("TimeControl"));
    const auto clocks = clock_readings(game.record);
    std::vector<Example> examples;
    search::Root root(*start);
    for (std::size_t ply = 0; ply < moves->size(); root.play((*moves)[ply++])) {
        const bool is_timed = ply >= 2 && clocks[ply - 2];
        const double before = is_timed ? *clocks[ply - 2] : least_seconds;
        if (before < least_seconds) continue;
        human::Scene scene = observer.look_at(root);
        if (scene.glances.size() < 2) continue;
        const auto played =
            std::ranges::find(scene.glances, (*moves)[ply], &human::Glance::move) - scene.glances.begin();
        Example example{std::move(scene), static_cast<std::uint16_t>(played),
                        static_cast<std::int16_t>(game.ratings[root.position().side_to_move()]), game.speed};
        if (const auto after = clocks[ply]; control && is_timed && after) {
            example.remaining = static_cast<float>(before);
            example.increment = static_cast<float>(control->increment);
            example.spent = static_cast<float>(std::max(before + control->increment - *after, 0.0));
        }
        examples.push_back(std::move(example));
    }
    return examples;
}

/// Gathers games, and has all threads look at a batch of them at a time.
class ExampleReader {
public:
    ExampleReader(const nnue::SharedNetwork& network, const Selection& selection, Examples& examples)
        : network_(network), selection_(selection), examples_(examples) {}

    bool is_full() const { return examples_.training.size() + batch_plies_ >= selection_.most_positions; }

    void take(const PgnRecord& record) {
        const bool is_held_out =
            selection_.hold_out_every != 0 && (examples_.games + 1) % selection_.hold_out_every == 0;
        ++examples_.games;
        const auto white = rating_of(record, White);
        const auto black = rating_of(record, Black);
        const auto speed = speed_of(parse_time_control(record.tag("TimeControl")));
        if (!white || !black || !speed || record.tag("WhiteTitle") == "BOT" ||
            record.tag("BlackTitle") == "BOT") {
            ++examples_.unsuitable_games;
            return;
        }
        // A large database would otherwise fill the room with the commonest ratings.
        std::size_t& band = positions_by_rating_[std::min<std::size_t>((*white + *black) / 400,
                                                                       positions_by_rating_.size() - 1)];
        if (band > selection_.most_positions / 5) {
            ++examples_.surplus_games;
            return;
        }
        band += record.moves.size();
        batch_plies_ += record.moves.size();
        batch_.push_back({record, {{*white, *black}}, *speed, is_held_out});
        if (batch_plies_ >= 50'000 || batch_.size() >= 1000 || is_full()) finish_batch();
    }

    void finish_batch() {
        std::atomic<std::size_t> next = 0;
        run_on_available_threads(selection_.threads, [&](int /*thread*/) {
            human::Observer observer(network_);
            for (std::size_t i = next++; i < batch_.size(); i = next++)
                batch_[i].examples = examples_of(batch_[i], observer);
        });
        for (RatedGame& game : batch_) {
            if (game.examples) {
                std::ranges::move(*game.examples, std::back_inserter(game.is_held_out ? examples_.held_out
                                                                                      : examples_.training));
            } else {
                note_fault(game.record.line, game.examples.error().message);
            }
        }
        batch_.clear();
        batch_plies_ = 0;
    }

    void note_fault(std::uint64_t line, const std::string& reason) {
        if (examples_.faulty_games++ == 0)
            examples_.first_fault = "line " + std::to_string(line) + ": " + reason;
    }

private:
    const nnue::SharedNetwork& network_;
    const Selection& selection_;
    Examples& examples_;
    std::vector<RatedGame> batch_;
    std::size_t batch_plies_ = 0;
    std::array<std::size_t, 14> positions_by_rating_{};
};

}  // namespace

Result<> read_examples(std::istream& input, const nnue::SharedNetwork& network, const Selection& selection,
                       Examples& examples, const std::function<void()>& progress) {
    ExampleReader reader(network, selection, examples);
    auto read = read_entries(input, [&](const FileEntry& entry) {
        if (const auto* const game = std::get_if<PgnRecord>(&entry)) reader.take(*game);
        if (const auto* const bad = std::get_if<UnreadableLine>(&entry))
            reader.note_fault(bad->line, bad->reason);
        progress();
        return !reader.is_full();
    });
    reader.finish_batch();
    return read;
}

}  // namespace vancura::training
