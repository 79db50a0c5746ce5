#include "engine.hpp"

#include <random>
#include <stdexcept>

#include "chess/movegen.hpp"
#include "game/dead_position.hpp"
#include "nnue/evaluator.hpp"
#include "nnue/network_file.hpp"
#include "review/reviewer.hpp"
#include "search/driver/time_budget.hpp"

namespace vancura {
namespace {

using search::Report;
using search::Request;

nnue::SharedNetwork embedded_network() {
    auto network = nnue::load_network({});
    if (!network) throw std::runtime_error(network.error().message);
    return *std::move(network);
}

/// The proof may use a part of the move's time and about 20 MB.
bool is_proven_dead(const Request& request, const search::Control& control) {
    const auto time = search::TimeBudget::plan(request).hard;
    const auto positions = std::min<std::uint64_t>(request.limits.nodes.value_or(100'000), 100'000);
    return is_dead(request.root.position(), {positions, [&] {
                                                 return control.stopped() ||
                                                        (time && search::now() - control.start() > *time / 8);
                                             }});
}

/// The report for moves that need no search, with a level score.
Report answer_at_once(std::span<const Move> moves, bool drawn, const search::Listener& listener) {
    Report report;
    for (const Move move : moves) {
        report.variations.push_back({.depth = 1, .selective_depth = 1, .is_certain_draw = drawn});
        report.variations.back().moves.push_back(move);
    }
    if (listener.on_report) listener.on_report(report);
    return report;
}

}  // namespace

Engine::Engine() : searcher_(embedded_network()) {
    std::ignore = set_hash(default_hash_megabytes);  // the searcher's own small table will do otherwise
    new_game();
}

Result<> Engine::set_hash(std::size_t megabytes) {
    if (megabytes == hash_megabytes_) return {};
    auto resized = searcher_.set_tt_megabytes(megabytes);
    if (resized) hash_megabytes_ = megabytes;
    return resized;
}

Result<> Engine::set_network(const std::filesystem::path& path) {
    if (path == network_path_) return {};
    auto network = nnue::load_network(path);
    if (!network) return network.error();
    searcher_.set_network(*std::move(network));
    network_path_ = path;
    player_.reset();
    return {};
}

Result<> Engine::set_human_model(const std::filesystem::path& path) {
    auto model = path.empty() ? human::SharedModel() : human::load_model(path);
    if (!model) return model.error();
    human_model_ = *std::move(model);
    player_.reset();
    return {};
}

Result<> Engine::set_book(const std::filesystem::path& path) {
    if (book_ && path == book_path_) return {};
    book_.reset();
    if (path.empty()) return {};
    auto book = knowledge::Book::open(path);
    if (!book) return book.error();
    book_ = *std::move(book);
    book_path_ = path;
    return {};
}

Result<> Engine::set_tablebases(const std::string& folders) {
    if (tablebases_ && folders == tablebase_folders_) return {};
    tablebases_.reset();
    if (folders.empty()) return {};
    auto tablebases = knowledge::Tablebases::open(folders);
    if (!tablebases) return tablebases.error();
    tablebases_ = *std::move(tablebases);
    tablebase_folders_ = folders;
    return {};
}

void Engine::new_game() {
    searcher_.clear();
    game_seed_ = std::random_device{}();
}

Report Engine::think(const search::Root& root, const search::Limits& limits, const search::Control& control,
                     const search::Listener& listener) {
    const Request request = request_for(root, limits);
    if (const Move move = book_move(request)) return answer_at_once({&move, 1}, false, listener);
    if (is_proven_dead(request, control)) {
        auto moves = search::allowed_moves(request);
        moves.resize(std::min<std::size_t>(moves.size(), settings.multi_pv));
        if (!moves.empty()) return answer_at_once(moves, true, listener);
    }
    if (!settings.elo || is_analysis(limits) || limits.mate || search::allowed_moves(request).empty())
        return searcher_.search(request, control, listener);
    Report report = player().play(request, {*settings.elo, seed(), settings.human_pace}, control);
    if (listener.on_report) listener.on_report(report);
    return report;
}

std::vector<human::MoveChance> Engine::predict(const search::Root& root, int elo) {
    return player().predict(root, elo);
}

Result<review::GameReview> Engine::review(const PgnRecord& record, const review::Terms& terms) {
    return review::review_game(record, terms, human_model(), network());
}

search::Score Engine::evaluate(const Position& position) const {
    return std::clamp(nnue::evaluate(searcher_.network(), position), -search::max_evaluation,
                      +search::max_evaluation);
}

Request Engine::request_for(const search::Root& root, const search::Limits& limits) const {
    Request request{root, limits, settings.multi_pv, settings.move_overhead};
    request.parameters = &settings.parameters;
    if (!is_analysis(limits))
        request.contempt = search::win_model.from_centipawns(settings.contempt, root.position());
    if (tablebases_) {
        request.tablebases = {tablebases_.get(), std::min(settings.tablebase_men, tablebases_->most_pieces()),
                              settings.tablebase_fifty_move_rule};
    }
    return request;
}

/// Read when it is first needed, so that the engine starts no later for it.
const human::SharedModel& Engine::human_model() {
    if (!human_model_) human_model_ = human::embedded_model();
    return human_model_;
}

human::Player& Engine::player() {
    if (!player_) player_ = std::make_unique<human::Player>(human_model(), network());
    return *player_;
}

Move Engine::book_move(const Request& request) {
    const Position& position = request.root.position();
    if (!book_ || !settings.use_book || is_analysis(request.limits) || request.limits.mate ||
        position.fullmove_number() > settings.book_moves || request.root.has_repeated()) {
        return {};
    }
    auto moves = book_->moves(position, request.root.skipped_square());
    const auto allowed = search::allowed_moves(request);
    std::erase_if(moves, [&](const knowledge::BookMove& entry) {
        return std::ranges::count(allowed, entry.move) == 0;
    });
    if (moves.empty()) return {};
    Random random(seed() ^ bits_of(position.key()));
    return settings.best_book_move ? heaviest(moves) : pick_by_weight(moves, random);
}

bool Engine::is_analysis(const search::Limits& limits) const { return settings.analysing || limits.infinite; }

}  // namespace vancura
