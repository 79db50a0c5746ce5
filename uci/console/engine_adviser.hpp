#pragma once

#include "engine.hpp"
#include "uci/console/adviser.hpp"

namespace vancura {

class EngineAdviser final : public Adviser {
public:
    /// Without a `move_time` it goes by the clock, or else takes a second. A level that is `paced` takes a
    /// person's time.
    EngineAdviser(std::optional<search::Milliseconds> move_time, bool paced);

    Result<> use_book(const std::filesystem::path& path);

    Advice choose(const Game& game, std::optional<int> elo, std::optional<search::Clock> clock) override;
    Advice analyse(const Game& game) override;
    Result<std::string> review(const PgnRecord& record, std::optional<int> elo) override;
    void new_game() override { engine_.new_game(); }

private:
    Advice think(const Game& game, const search::Limits& limits);

    Engine engine_;
    std::optional<search::Milliseconds> move_time_;
};

}  // namespace vancura
