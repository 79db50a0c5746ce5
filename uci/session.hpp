#pragma once

#include "chess/fen.hpp"
#include "uci/options.hpp"

namespace vancura::uci {

/// An engine, its options and its position: carries out commands, one at a time and each to its end.
class Session {
public:
    explicit Session(Output& output) : output_(output), options_(engine_, output) {}

    /// `control` steers a `go`, `bench` or `genfens`. The answer to a `go` is returned and not written, so
    /// that the caller can be ready for the host's next command before the host sees it.
    std::optional<std::string> execute(const Command& command, search::Control& control);

    /// Whether any command so far was refused.
    bool saw_error() const { return saw_error_; }

private:
    void obey(Order order);
    void obey(const Debug& debug) { debugging_ = debug.on; }
    void obey(const SetOption& option);
    void obey(const SetPosition& request);
    void obey(const Bench& bench, const search::Control& control);
    void obey(const GenerateFens& request, const search::Control& control);
    void obey(const Error& error);

    std::string answer(const Go& go, const search::Control& control);
    std::string think(const Go& go, const search::Control& control);
    std::string count(int depth, const search::Control& control);
    search::Limits limits_of(const Go& go);
    bool has_position();

    Output& output_;
    Engine engine_;
    Options options_;
    Result<search::Root> root_ = search::Root(Position::start());
    bool debugging_ = false;
    bool has_missed_book_ = false;
    bool saw_error_ = false;
};

}  // namespace vancura::uci
