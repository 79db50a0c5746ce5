#include "uci/bench.hpp"

#include "chess/fen.hpp"
#include "search/searcher.hpp"

namespace vancura::uci {
namespace {

constexpr int default_depth = 13;
constexpr std::size_t table_megabytes = 16;

/// The start, and positions of every phase from the engine's own games.
constexpr auto positions = std::to_array<std::string_view>({
    start_fen,
    "r1b1k1nr/1pn5/p3pppb/q1pp3p/4PP1P/N1P5/PP1PQNP1/R1BK1B1R w kq - 2 12",
    "r2qkb1r/p1p2pp1/1pnp1nbp/1B6/3PPp1P/PPN5/2PQ2P1/R1B1K1NR b kq - 2 12",
    "1r2kb1r/ppqbpn1p/2pp2p1/5p2/2BP3Q/2P1P1P1/PP1N1P1P/1R2K1NR b Kk - 2 16",
    "r1bq1rk1/p2pbppp/n1p2n2/1p6/3P1P2/1PP3PN/P1Q4P/RNB1KB1R w KQ - 3 12",
    "brk1r3/1p6/pbpnpppn/2Np4/1P3P1P/P5P1/2PPP2B/NBR1K2R b Kkq - 2 12",
    "r1bk1bnr/3p1p1p/p1n2qp1/8/P4B2/1p1P1NP1/1P2P2P/RNQ1KB1R w KQ - 2 13",
    "r1b1kn1r/1p2npp1/5q1p/2pp4/p2P4/P3BNQP/P3PPP1/R3KB1R w KQkq - 2 14",
    "rn1k3r/1bpp4/p3p2p/1p3pq1/6n1/2NPPN1R/PPPK4/1RB1QB2 b - - 3 15",
    "1r4nr/5pp1/pp1pkn1p/2p1p3/P1P1P3/R4P2/2PP1NPP/2BK3R w - - 2 20",
    "4k1r1/r1p2p2/p1n2q1p/P2p1n1P/1p1PpP2/1NP3P1/RP2QKR1/2B5 b - - 2 31",
    "r1b3qr/1pp1kp1p/3p4/p3p1P1/n3P3/3P1QPN/1PP1BK1R/6R1 b - - 2 21",
    "r1bq1r1k/2pn2b1/p5p1/3Q3p/P3p3/1PP2NPP/5P2/R1B1K2R w KQ - 2 18",
    "5kr1/1p2r3/1P2pp1p/P5n1/b1pP1n1P/5P2/1P1P4/R1K1BR1N b Kk - 2 21",
    "r3k3/1p1nbpp1/5n2/p1p5/2B4r/PP2P2P/1BRN1K2/3R2N1 b - - 2 19",
    "3k1b2/2r5/2n2pq1/4pb1p/1P2p3/P3P2P/3BBP1Q/4K1NR b - - 2 27",
    "2b1n1r1/3rk1b1/1p1p3p/pN6/P1P1B3/1P2P2P/6R1/3K1R2 b - - 2 35",
    "r2k1b1r/5ppp/4p3/p4n2/R4P2/P3B3/2P1K3/RN1B4 w - - 2 27",
    "r3n3/4krpp/p7/2b5/3qP1PP/1QN2P2/6K1/1R2R3 w - - 2 33",
    "2kr4/4r2p/2n3p1/p1bR4/P4P2/2P1P2P/K7/3RB3 b - - 2 36",
    "q4k2/p4pr1/3p3p/4r1p1/6P1/4B2P/2R1K2Q/6R1 b - - 2 37",
    "6k1/1pp1b2p/3p4/4p3/2P1P1B1/3P1NP1/3n1K2/8 b - - 2 32",
    "5r2/3k4/1n2p3/5pP1/n7/2q2P2/5QP1/RR4K1 w - - 2 38",
    "8/5k2/4p3/ppn2p2/5P1P/3rP3/1K6/2RN4 b - - 3 33",
    "8/5k2/8/2Bp2p1/3Pp1n1/4P3/2N3P1/1K3b2 w - - 4 47",
    "3k4/4p3/pp6/2p1B3/8/P6n/2PK4/3N4 w - - 2 39",
    "6r1/6k1/8/1p1B2B1/bP5R/5K2/4r3/8 b - - 2 42",
    "2r5/pR6/8/8/P4R2/k4K2/2r4P/8 b - - 2 40",
    "8/2n5/1N6/4P2p/7p/2K5/5k2/4N3 w - - 2 72",
    "8/8/1n4k1/1p6/1P6/6Bp/8/6K1 w - - 2 61",
    "8/2k1N3/8/2p5/8/3nK3/1R6/8 b - - 2 66",
});

}  // namespace

void run_bench(const nnue::SharedNetwork& network, std::optional<int> depth, Output& output,
               const search::Control& control) {
    search::Searcher searcher(network);
    if (const auto sized = searcher.set_tt_megabytes(table_megabytes); !sized)
        return output.report(sized.error());
    std::uint64_t nodes = 0;
    std::chrono::duration<double> time{};
    for (const std::string_view fen : positions) {
        searcher.clear();
        const search::Root root(*parse_fen(fen));
        const search::Instant start = search::now();
        const search::Report report =
            searcher.search({root, {.depth = depth.value_or(default_depth)}}, control);
        if (control.stopped()) return output.note("bench was stopped");
        time += search::now() - start;
        nodes += report.nodes;
        output.write(std::string(fen) + ": " + std::to_string(report.nodes));
    }
    const auto speed = static_cast<std::uint64_t>(static_cast<double>(nodes) / std::max(time.count(), 1e-6));
    output.write(std::to_string(nodes) + " nodes " + std::to_string(speed) + " nps");
}

}  // namespace vancura::uci
