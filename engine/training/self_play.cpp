#include "training/self_play.hpp"

#include "chess/fifty_moves.hpp"
#include "chess/material.hpp"
#include "chess/movegen.hpp"
#include "training/endings.hpp"
#include "training/samples.hpp"

namespace vancura::training {
namespace {

using search::Score;

/// A move of the game in progress. Scores are for the side that made it.
struct Turn {
    search::Root root;
    Move move;
    Score score;
    std::vector<ScoredMove> doubted{};  ///< the moves that were played here and turned out worse than thought

    Score white_score() const { return root.position().side_to_move() == White ? score : -score; }
};

/// Training leaves out scores as high as a tablebase's win, and would then see only the tablebases' draws.
std::int16_t label_of(Score score) {
    constexpr Score sure_win = 1500;
    const bool is_tablebase_win = search::is_decisive(score) && !search::is_mate(score);
    return static_cast<std::int16_t>(is_tablebase_win ? std::clamp(score, -sure_win, sure_win) : score);
}

/// A piece or pawn up in a small ending. A rule or a tablebase may call it level long before the network
/// does, and playing on leads to just the positions that the network takes for wins.
bool is_worth_pressing(const Position& position) {
    constexpr int most_pieces = 5;
    return position.occupied().count() <= most_pieces &&
           position.pieces(White).count() != position.pieces(Black).count();
}

/// Calls a game once the scores have agreed on its result for some plies.
std::optional<GameResult> adjudicate(std::span<const Turn> turns) {
    constexpr Score won = 1300;
    constexpr Score level = 30;
    const auto lasted = [&](std::size_t plies, auto holds) {
        return turns.size() >= plies && std::ranges::all_of(turns.last(plies), holds, &Turn::white_score);
    };
    const Score last = turns.back().white_score();
    if (search::is_win(last) || lasted(4, [](Score score) { return score >= won; }))
        return GameResult::WhiteWins;
    if (search::is_loss(last) || lasted(4, [](Score score) { return score <= -won; }))
        return GameResult::BlackWins;
    const Position& position = turns.back().root.position();
    // Long shuffling teaches little, and seldom ends in anything but the fifty-move rule.
    const bool stuck = position.halfmove_clock() >= 30 && std::abs(last) < 5 * position.halfmove_clock();
    const bool settled = position.fullmove_number() >= 35 && !is_worth_pressing(position) &&
                         lasted(8, [](Score score) { return std::abs(score) <= level; });
    return stuck || settled ? std::optional(GameResult::Draw) : std::nullopt;
}

/// Whether a game has left the middlegame or been decided, after which it teaches less for its time.
bool is_past_its_best(std::span<const Turn> turns) {
    constexpr std::size_t most_plies = 80;
    constexpr int fewest_pieces = 18;
    constexpr Score decided = 800;
    constexpr std::size_t least_plies = 8;
    if (turns.size() < least_plies) return false;
    return turns.size() >= most_plies || turns.back().root.position().occupied().count() < fewest_pieces ||
           std::ranges::all_of(turns.last(4),
                               [](const Turn& turn) { return std::abs(turn.score) >= decided; });
}

GameResult likeliest_result(Score white_score) {
    constexpr Score winning = 250;
    if (std::abs(white_score) < winning) return GameResult::Draw;
    return white_score > 0 ? GameResult::WhiteWins : GameResult::BlackWins;
}

/// Without a result, the game is cut short.
GameRecord record_of(std::span<const Turn> turns, std::optional<GameResult> result) {
    GameRecord game{turns.front().root.position(),
                    result.value_or(likeliest_result(turns.back().white_score())),
                    {},
                    !result};
    for (const Turn& turn : turns) {
        if (turn.move) game.moves.push_back({turn.move, static_cast<std::int16_t>(turn.white_score())});
    }
    return game;
}

/// The level position of a game whose score the play after it proved most wrong.
std::optional<Position> greatest_surprise(const GameRecord& game) {
    constexpr Score level = 300;
    const std::vector<double> outlooks = white_targets(game, {.lookahead = 0.9});
    std::optional<Position> found;
    double greatest = 0;
    Position position = game.start;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        const auto [move, score] = game.moves[ply];
        const double surprise = std::abs(outlooks[ply] - expected_result(score));
        if (std::abs(score) <= level && surprise > greatest)
            std::tie(found, greatest) = std::pair(position, surprise);
        position = position.after(move);
    }
    return found;
}

/// Plays both sides. The searches are tiny, but those that follow a move soon show a blunder for what it is,
/// and it is then taken back. That makes far better games than a deeper search for the same time.
class Player {
public:
    Player(search::Searcher& searcher, const GameSettings& settings)
        : searcher_(searcher), settings_(settings) {}

    GameRecord play(const Position& start, bool may_cut) {
        std::vector<Turn> turns;
        while (true) {
            search::Root root = turns.empty() ? search::Root(start) : turns.back().root;
            if (!turns.empty()) root.play(turns.back().move);
            const auto [move, score] = think(root);
            if (take_back(turns, score)) continue;
            turns.push_back({std::move(root), move, score});
            const auto result = move ? adjudicate(turns) : adjudicate(turns).value_or(GameResult::Draw);
            if (result || (may_cut && is_past_its_best(turns))) return record_of(turns, result);
        }
    }

private:
    /// The best of `choices`, or of all moves if there are none. A game that is over gives no move.
    ScoredMove think(const search::Root& root, std::vector<Move> choices = {}) {
        const Position& position = root.position();
        if (root.occurrences() >= 3 || is_fifty_move_draw(position) || insufficient_material(position))
            return {};
        const search::Limits limits{.nodes = settings_.soft_nodes * 20 + 1000,
                                    .soft_nodes = settings_.soft_nodes,
                                    .only_moves = std::move(choices)};
        const int first_depth = 1 + (settings_.soft_nodes >= 10) + (settings_.soft_nodes >= 30);
        search::Request request{.root = root, .limits = limits, .first_depth = first_depth};
        if (const auto& tables = settings_.tablebases)
            request.tablebases = {tables.get(), tables->most_pieces()};
        const search::Report report = searcher_.search(request, control_);
        return {report.best_move(), label_of(report.best().score)};
    }

    /// Given the score after the turns, replaces the latest one that proves a mistake and drops those after
    /// it.
    bool take_back(std::vector<Turn>& turns, Score score) {
        constexpr Score margin = 100;
        constexpr std::size_t most_doubts = 2;
        for (int back = 1; back <= std::min<int>(settings_.take_back_plies, std::ssize(turns)); ++back) {
            Turn& turn = turns.end()[-back];
            score = -score;
            const bool disappoints = score < turn.score - margin - std::abs(turn.score) / 3;
            if (!disappoints || turn.doubted.size() >= most_doubts || !reconsider(turn, score)) continue;
            turns.erase(turns.end() - back + 1, turns.end());
            return true;
        }
        return false;
    }

    /// Chooses again, now that the turn's move is known to be worth `score`. Says whether the move changed.
    bool reconsider(Turn& turn, Score score) {
        std::erase_if(turn.doubted, [&](const ScoredMove& old) { return old.move == turn.move; });
        turn.doubted.push_back({turn.move, static_cast<std::int16_t>(score)});
        ScoredMove best = std::ranges::max(turn.doubted, {}, &ScoredMove::score);
        std::vector<Move> others;
        for (const Move move : legal_moves(turn.root.position())) {
            if (std::ranges::count(turn.doubted, move, &ScoredMove::move) == 0) others.push_back(move);
        }
        if (!others.empty()) best = std::ranges::max(best, think(turn.root, others), {}, &ScoredMove::score);
        turn.score = best.score;
        return std::exchange(turn.move, best.move) != best.move;
    }

    search::Searcher& searcher_;
    const GameSettings& settings_;
    search::Control control_;
};

}  // namespace

void fit_tt(search::Searcher& searcher, const GameSettings& settings) {
    // If that much is not to be had, the table that it has will do.
    std::ignore = searcher.set_tt_kilobytes(std::clamp<std::size_t>(settings.soft_nodes, 64, 64 << 10));
}

std::vector<GameRecord> play_games(search::Searcher& searcher, const GameSettings& settings, Random random) {
    searcher.clear();
    Player player(searcher, settings);
    std::vector<GameRecord> records;
    if (settings.ending_percent > 0 && random.below(100) < settings.ending_percent)
        return {player.play(choose_ending(searcher, random), false)};
    Position start = choose_opening(searcher, settings.openings, random);
    while (true) {
        records.push_back(player.play(start, random.below(100) < settings.cut_percent));
        const bool revisits = random.below(100) < settings.revisit_percent;
        const auto surprise = revisits ? greatest_surprise(records.back()) : std::nullopt;
        if (!surprise) return records;
        searcher.clear();
        start = vary(searcher, *surprise, random);
    }
}

}  // namespace vancura::training
