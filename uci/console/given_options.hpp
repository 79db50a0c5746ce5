#pragma once

#include <cxxopts.hpp>
#include <optional>

#include "search/request.hpp"
#include "support/numbers.hpp"

// Options that several subcommands take.

namespace vancura {

using Given = cxxopts::ParseResult;

inline auto text_value() { return cxxopts::value<std::string>(); }

inline std::optional<std::string> option(const Given& given, const std::string& name) {
    if (given.count(name) == 0) return std::nullopt;
    return given[name].as<std::string>();
}

/// Nothing if the option is not given.
template <class Number>
Result<std::optional<Number>> number_option(const Given& given, const std::string& name, Number least,
                                            Number most) {
    const auto text = option(given, name);
    if (!text) return std::optional<Number>();
    const auto number = parse_in_range("--" + name, *text, least, most);
    if (!number) return number.error();
    return std::optional(*number);
}

/// Whichever of `--nodes`, `--depth` and `--time` are given.
inline Result<search::Limits> given_limits(const Given& given) {
    const auto nodes = number_option<std::uint64_t>(given, "nodes", 1, 1'000'000'000'000);
    if (!nodes) return nodes.error();
    const auto depth = number_option(given, "depth", 1, search::max_depth);
    if (!depth) return depth.error();
    const auto seconds = number_option(given, "time", 0.001, 3600.0);
    if (!seconds) return seconds.error();
    search::Limits limits{.depth = *depth, .nodes = *nodes};
    if (*seconds)
        limits.move_time = std::chrono::round<search::Milliseconds>(std::chrono::duration<double>(**seconds));
    return limits;
}

}  // namespace vancura
