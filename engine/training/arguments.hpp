#pragma once

#include <cxxopts.hpp>
#include <filesystem>
#include <optional>

#include "support/numbers.hpp"
#include "support/platform.hpp"
#include "support/result.hpp"
#include "support/text.hpp"
#include "support/threads.hpp"

namespace vancura::training {

/// Numbers are declared as text, so that `Arguments` can name the option when one is bad.
inline auto with_default(const std::string& text) {
    return cxxopts::value<std::string>()->default_value(text);
}
inline auto all_cores() { return with_default(std::to_string(core_count())); }

/// Reads a command's options, and keeps the first fault to report.
class Arguments {
public:
    explicit Arguments(const cxxopts::ParseResult& parsed) : parsed_(parsed) {}

    template <class Number>
    Number number(const std::string& option, Number least, Number most) {
        return take(parse_in_range("--" + option, parsed_[option].as<std::string>(), least, most))
            .value_or(least);
    }

    /// For an option without a default.
    template <class Number>
    std::optional<Number> number_if_given(const std::string& option, Number least, Number most) {
        return parsed_.count(option) != 0 ? std::optional(number(option, least, most)) : std::nullopt;
    }

    /// The value of a result, or nothing after noting its fault.
    template <class T>
    std::optional<T> take(Result<T> result) {
        if (result) return *std::move(result);
        fail(result.error().message);
        return std::nullopt;
    }

    /// Each value of an option that may be repeated. Commas are part of a value.
    std::vector<std::string> texts(const std::string& option) const {
        std::vector<std::string> values;
        for (const auto& given : parsed_.arguments()) {
            if (given.key() == option) values.push_back(given.value());
        }
        return values;
    }

    std::vector<std::filesystem::path> paths(const std::string& option) const {
        return to_paths(texts(option));
    }

    bool flag(const std::string& name) const { return parsed_[name].as<bool>(); }

    /// Empty if the option was not given.
    std::filesystem::path path(const std::string& option) const {
        return to_path(parsed_.count(option) != 0 ? parsed_[option].as<std::string>() : "");
    }

    /// The arguments that are not options, of which there must be at least one.
    std::vector<std::filesystem::path> files(const std::string& what) {
        if (parsed_.unmatched().empty()) fail("name " + what);
        return to_paths(parsed_.unmatched());
    }

    std::filesystem::path one_file(const std::string& what) {
        const auto paths = files(what);
        if (paths.size() > 1) fail("unexpected argument " + quote(paths[1].string()));
        return paths.empty() ? "" : paths.front();
    }

    void fail(const std::string& message) {
        if (status_) status_ = Error{message};
    }
    const Result<>& status() const { return status_; }

private:
    static std::vector<std::filesystem::path> to_paths(const std::vector<std::string>& names) {
        std::vector<std::filesystem::path> paths(names.size());
        std::ranges::transform(names, paths.begin(), to_path);
        return paths;
    }

    const cxxopts::ParseResult& parsed_;
    Result<> status_;
};

}  // namespace vancura::training
