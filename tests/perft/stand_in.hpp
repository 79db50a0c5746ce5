#pragma once

#include "tests/perft/run_perft.hpp"

namespace vancura::test {

/// The arguments that put the stand-in engine under test. `engine` is its bug, and then perhaps its style.
inline std::vector<std::string> against(const std::string& engine, std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--against", "\"" VANCURA_STAND_IN "\" " + engine, "--hash=0"});
    return arguments;
}

inline PerftRun hunt(const std::string& engine, std::vector<std::string> arguments) {
    return run_perft(against(engine, std::move(arguments)));
}

struct PlantedBug {
    std::string name;
    std::string fen;
    std::string moves;  ///< that lead to the fault
    std::string fault;
    std::string from_total;  ///< what is said where the engine gives only totals
};

inline std::vector<PlantedBug> planted_bugs() {
    return {
        {"no-en-passant", "4k3/8/8/8/1p6/8/P7/4K3 w - -", "a2a4", "missed b4a3: a capture en passant",
         "misses captures en passant (b4a3)"},
        {"no-underpromotion", "7k/8/P7/8/8/8/8/K7 w - -", "a6a7 h8g7",
         "missed a7a8n: a pawn move that promotes to a knight", "misses underpromotions"},
        {"frozen-pins", "4k3/4r3/8/8/8/8/8/K6R w - -", "h1e1",
         "missed e7e1: a rook capture, along the line of its pin", "misses moves along a pin"},
        {"pinned-knights", "4k3/4n3/8/8/8/8/8/K6R w - -", "h1e1",
         "made up e7d5: the knight on e7 is pinned to its king by the rook on e1",
         "allows moves of a pinned knight"},
        {"castles-through-check", "4k2r/8/8/8/8/8/8/K5R1 w k -", "g1f1",
         "made up e8g8: the king would cross f8, which is attacked", "allows castling through check (e8g8)"},
        {"reckless-en-passant", "8/8/8/8/k3p2R/8/3P4/3K4 w - -", "d2d4",
         "made up e4d3: taking en passant would leave the king in check",
         "allows captures en passant that leave the king in check (e4d3)"},
        {"doubles-castling", "4k2r/8/8/8/8/8/8/K7 w k -", "a1b1", "listed e8g8 more than once",
         "doubles castling kingside (e8g8)"},
        {"crashes", "4k3/8/8/8/1p6/8/P7/4K3 w - -", "a2a4", "crashed with exit status 3",
         "crashed with exit status 3"},
    };
}

}  // namespace vancura::test
