#pragma once

#include <filesystem>
#include <optional>

#include "human/player.hpp"
#include "knowledge/book.hpp"
#include "review/game_review.hpp"
#include "review/terms.hpp"
#include "search/searcher.hpp"
#include "search/win_model.hpp"

namespace vancura {

namespace search {
using human::elo_of_skill_level, human::least_elo, human::most_elo, human::most_skill_level;
}

/// The settings that cost nothing to change.
struct Settings {
    int multi_pv = 1;
    search::Milliseconds move_overhead{10};
    bool analysing = false;  ///< no book, no contempt and no level
    int contempt = 0;        ///< in centipawns

    std::optional<int> elo{};  ///< from `human::least_elo` to `human::most_elo`; none for full strength
    std::uint64_t seed = 0;    ///< of the levels' and the book's choices; 0 for a new one each game

    bool use_book = false;
    bool best_book_move = false;  ///< always the heaviest, not one picked by weight
    int book_moves = 255;         ///< the last move number that the book is used for

    int tablebase_men = 7;
    bool tablebase_fifty_move_rule = true;

    bool human_pace = false;  ///< a level takes as long over a move as a person would

    search::tuned::Values parameters = search::tuned::usual_values;  ///< only a tuning build can use others
};

/// The whole engine behind one door: typed settings and limits in, typed reports out. It never prints.
/// While `think` runs, other threads may touch only its `Control`. A change to what is already set is free.
class Engine {
public:
    static constexpr std::size_t default_hash_megabytes = 16;
    static constexpr std::size_t most_hash_megabytes = 1 << 25;

    /// Throws if the embedded network is unusable, which only a faulty build can cause.
    Engine();

    Settings settings;

    /// These keep what they had if they fail. An empty path means the embedded file.
    Result<> set_hash(std::size_t megabytes);
    Result<> set_threads(int count) { return searcher_.set_threads(count); }
    Result<> set_network(const std::filesystem::path& path);
    Result<> set_human_model(const std::filesystem::path& path);
    /// These are left with none if they fail, or if the name is empty.
    Result<> set_book(const std::filesystem::path& path);
    Result<> set_tablebases(const std::string& folders);

    const nnue::SharedNetwork& network() const { return searcher_.network(); }

    void new_game();

    /// Chooses a move. The listener hears the returned report too, last.
    search::Report think(const search::Root& root, const search::Limits& limits,
                         const search::Control& control, const search::Listener& listener = {});

    /// Each legal move, with the chance that a player of this rating makes it. The likeliest is first.
    std::vector<human::MoveChance> predict(const search::Root& root, int elo);

    /// Analyses each move of a game's main line. It fails if the record is not whole and legal.
    Result<review::GameReview> review(const PgnRecord& record, const review::Terms& terms);

    /// The network's opinion, for the side to move. `search::win_model` turns scores into centipawns.
    search::Score evaluate(const Position& position) const;

private:
    search::Request request_for(const search::Root& root, const search::Limits& limits) const;
    const human::SharedModel& human_model();
    human::Player& player();
    Move book_move(const search::Request& request);
    bool is_analysis(const search::Limits& limits) const;
    std::uint64_t seed() const { return settings.seed != 0 ? settings.seed : game_seed_; }

    search::Searcher searcher_;
    std::size_t hash_megabytes_ = 0;
    std::filesystem::path network_path_;
    std::filesystem::path book_path_;
    std::optional<knowledge::Book> book_;
    std::string tablebase_folders_;
    std::shared_ptr<const knowledge::Tablebases> tablebases_;
    std::uint64_t game_seed_ = 0;
    human::SharedModel human_model_;
    std::unique_ptr<human::Player> player_;
};

}  // namespace vancura
