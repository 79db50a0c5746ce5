#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "perft/hunt/path.hpp"

namespace vancura::perft {

/// A count to ask an engine for.
struct Question {
    Path path;
    int depth;
    bool as_startpos = false;  ///< name the start position, where the dialect can, instead of giving its FEN
};

/// How to put a question to an engine: as lines for its command loop, or as arguments for one run of it.
class Dialect {
public:
    /// A name (`go-perft`, `perft`, `divide`, `perftree`), or a template such as
    /// `setboard {fen}; perft {depth}` or `{command} --fen {fen} --depth {depth}`.
    static Result<Dialect> parse(std::string_view text);

    bool takes_arguments() const { return takes_arguments_; }
    /// If not, the engine is sent the FEN of the path's end.
    bool takes_moves() const;

    /// The lines to send, of which the last starts the count; or the arguments.
    std::vector<std::string> phrase(const Question& question) const;
    /// Such as `go perft N`.
    std::string name() const;

private:
    Dialect() = default;

    bool mentions(std::string_view placeholder) const;

    std::vector<std::string> parts_;  ///< lines or arguments, with their placeholders
    bool takes_arguments_ = false;
};

}  // namespace vancura::perft
