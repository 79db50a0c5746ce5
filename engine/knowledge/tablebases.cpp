#include "knowledge/tablebases.hpp"

#ifdef VANCURA_FATHOM

#include <tbprobe.h>

#include <mutex>
#include <utility>

#include "chess/fifty_moves.hpp"
#include "chess/move_request.hpp"
#include "chess/movegen.hpp"
#include "knowledge/tablebase_loader.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace vancura::knowledge {
namespace {

/// Fathom misread distances of two bytes until October 2022. The build says if it has a later one.
#ifdef VANCURA_FATHOM_READS_WIDE_VALUES
constexpr bool reads_wide_values = true;
#else
constexpr bool reads_wide_values = false;
#endif

/// Guards Fathom's own globals: only a win-draw-loss probe of loaded tables is safe on several threads.
struct Fathom {
    std::mutex mutex;
    /// These stay mapped until others replace them, because Fathom writes to standard error when it unmaps.
    TablebaseFiles known;
    std::weak_ptr<const Tablebases> in_use;
};

Fathom& fathom() {
    static Fathom state;
    return state;
}

template <class Probe, class... Rest>
unsigned ask(Probe probe, const Position& position, int counter, Rest... rest) {
    const Square en_passant = position.en_passant();
    return probe(position.pieces(White).bits(), position.pieces(Black).bits(), position.pieces(King).bits(),
                 position.pieces(Queen).bits(), position.pieces(Rook).bits(), position.pieces(Bishop).bits(),
                 position.pieces(Knight).bits(), position.pieces(Pawn).bits(), counter, 0,
                 en_passant == Square::None ? 0 : to_int(en_passant), position.side_to_move() == White,
                 rest...);
}

/// With nothing to take, the probe needs the ending's own table and no other.
bool load_by_probing(Material material) {
    return ask(tb_probe_wdl, material.quiet_position(), 0) != TB_RESULT_FAILED;
}

Wdl wdl_of(unsigned code) { return static_cast<Wdl>(static_cast<int>(code) - TB_DRAW); }

}  // namespace

Result<std::shared_ptr<const Tablebases>> Tablebases::open(const std::string& folders) {
    const auto refusal = [](const std::string& cause) {
        return Error{"cannot use the tablebases: " + cause};
    };
    const std::lock_guard lock(fathom().mutex);
    if (auto shared = fathom().in_use.lock()) {
        if (shared->folders_ == folders) return shared;
        return refusal("this process already uses those in " + quote(shared->folders_));
    }
    const auto files = check_tablebase_files(folders);
    if (!files) return refusal(files.error().message);
    if (files->tables.empty()) return refusal("there are none in " + quote(folders));
    if (std::exchange(fathom().known, *files) != *files)
        tb_init(narrow_path(to_path(files->folders)).c_str());
    if (TB_LARGEST == 0) return refusal("no win-draw-loss table (.rtbw) can be read in " + quote(folders));

    std::shared_ptr<const Tablebases> tables(
        new Tablebases(folders, std::min(static_cast<int>(TB_LARGEST), Material::most_pieces),
                       std::make_shared<TablebaseLoader>(*files, fathom().mutex, load_by_probing)));
    fathom().in_use = tables;
    return tables;
}

VANCURA_COLD std::optional<Wdl> Tablebases::probe(const Position& position) const {
    return position.halfmove_clock() == 0 ? probe_whatever_the_counter(position) : std::nullopt;
}

std::optional<Wdl> Tablebases::probe_whatever_the_counter(const Position& position) const {
    if (!covers(position) || !loader_->prepare(Material(position))) return std::nullopt;
    const unsigned wdl = ask(tb_probe_wdl, position, 0);
    return wdl == TB_RESULT_FAILED ? std::nullopt : std::optional(wdl_of(wdl));
}

/// Fathom looks as far as the next capture or pawn move by either side.
bool Tablebases::prepare_distances(const Position& position) const {
    const Material material(position);
    std::vector endings{material};
    for (const Color color : all<Color>) {
        for (const Square pawn : position.pieces(color, Pawn)) {
            if (relative_rank(color, rank_of(pawn)) != 6) continue;
            for (const Material promoted : material.after_promotion(color)) endings.push_back(promoted);
        }
    }
    if (!std::ranges::all_of(endings, [&](Material ending) { return loader_->prepare(ending); }))
        return false;
    const TablebaseFile* const distances = loader_->prepare_distances(material);
    return distances != nullptr && (reads_wide_values || !distances->has_wide_values);
}

std::vector<TablebaseMove> Tablebases::probe_moves(const Position& position) const {
    constexpr std::array promotions{PieceType::None, Queen, Rook, Bishop, Knight};
    if (!covers(position) || !prepare_distances(position)) return {};
    const std::lock_guard lock(fathom().mutex);
    std::array<unsigned, TB_MAX_MOVES> results{};
    results.fill(TB_RESULT_FAILED);
    const int counter = std::min(position.halfmove_clock(), fifty_move_plies);
    if (ask(tb_probe_root, position, counter, results.data()) == TB_RESULT_FAILED) return {};

    std::vector<TablebaseMove> moves;
    for (const unsigned result : results) {
        if (result == TB_RESULT_FAILED) break;
        const auto move = resolve_move(
            position, {static_cast<Square>(TB_GET_FROM(result)), static_cast<Square>(TB_GET_TO(result)),
                       promotions.at(TB_GET_PROMOTES(result))});
        if (!move) return {};
        moves.push_back({*move, wdl_of(TB_GET_WDL(result)), static_cast<int>(TB_GET_DTZ(result))});
    }
    return moves;
}

std::vector<TablebaseMove> Tablebases::probe_moves_without_distances(const Position& position) const {
    std::vector<TablebaseMove> moves;
    for (const Move move : legal_moves(position)) {
        const Position next = position.after(move);
        const auto reply = probe_whatever_the_counter(next);
        if (!reply) return {};
        const bool ends_the_count = next.halfmove_clock() == 0 || legal_moves(next).empty();
        const int distance = ends_the_count ? 1 : 2;
        moves.push_back({move, static_cast<Wdl>(-to_int(*reply)), *reply == Wdl::Draw ? 0 : distance});
    }
    return moves;
}

}  // namespace vancura::knowledge

#else

namespace vancura::knowledge {

Result<std::shared_ptr<const Tablebases>> Tablebases::open(const std::string& /*folders*/) {
    return Error{"cannot use the tablebases: this program was built without the Fathom library"};
}
std::optional<Wdl> Tablebases::probe(const Position& /*position*/) const { return std::nullopt; }
std::vector<TablebaseMove> Tablebases::probe_moves(const Position& /*position*/) const { return {}; }
std::vector<TablebaseMove> Tablebases::probe_moves_without_distances(const Position& /*position*/) const {
    return {};
}

}  // namespace vancura::knowledge

#endif
