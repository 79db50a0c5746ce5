#include "perft/hunt/finding.hpp"

#include "chess/diagram.hpp"
#include "support/text.hpp"

namespace vancura::perft {

std::string describe(const Finding& finding) {
    const Path& path = finding.path;
    std::string text = diagram(path.end()) + "\nFEN:    " + path.end_fen() + '\n';
    if (!path.moves().empty()) text += "From:   " + path.start_fen() + "\nMoves:  " + path.move_text() + '\n';
    text += '\n';
    for (const Fault& fault : finding.faults) text += "The engine " + fault.text + ".\n";
    if (!finding.clue.empty()) text += finding.clue + '\n';
    text += "\nTo see it again:\n";
    for (const std::string& command : finding.commands) text += "  " + printable(command) + '\n';
    return text;
}

}  // namespace vancura::perft
