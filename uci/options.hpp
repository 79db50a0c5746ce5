#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine.hpp"
#include "uci/command.hpp"
#include "uci/output.hpp"
#include "uci/printer.hpp"

namespace vancura::uci {

/// The UCI options, and what each does to the engine.
class Options {
public:
    Options(Engine& engine, Output& output);
    Options(const Options&) = delete;
    Options& operator=(const Options&) = delete;

    /// An `option` line for each.
    std::string describe() const;
    /// A value that is refused changes nothing.
    Result<> set(const SetOption& request);

    Style style() const { return style_; }
    int threads() const { return threads_; }
    int elo() const { return elo_; }
    bool lacks_book_file() const { return engine_.settings.use_book && !names_book_; }

private:
    struct Option {
        std::string name;
        std::string type;
        std::function<Result<>(const std::string&)> set;
    };

    void spin(const std::string& name, int initial, int least, int most,
              const std::function<Result<>(int)>& set);
    void spin(const std::string& name, int& field, int least, int most);
    void check(const std::string& name, bool& field);
    void path(const std::string& name, const std::function<Result<>(const std::string&)>& set);
    std::optional<int> chosen_elo() const;

    Engine& engine_;
    std::vector<Option> options_;
    Style style_;
    int threads_ = 1;
    bool names_book_ = false;
    bool ponder_ = false;  // only tells hosts that the engine can
    bool chess960_ = false;
    bool limit_strength_ = false;
    int elo_ = 1500;
    int skill_level_ = human::most_skill_level;
};

}  // namespace vancura::uci
