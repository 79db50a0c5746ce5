#pragma once

#include <sstream>

#include "support/result.hpp"
#include "support/text.hpp"

namespace vancura {

/// The number that a user gave for `what`, such as an option, if it is within the limits.
template <class Number>
Result<Number> parse_in_range(std::string_view what, std::string_view text, Number least, Number most) {
    std::istringstream stream{std::string(trim(text))};
    Number value{};
    // A stream would wrap a negative number round into an unsigned one.
    const bool wraps = std::is_unsigned_v<Number> && stream.peek() == '-';
    if (!wraps && stream >> value && stream.eof() && value >= least && value <= most) return value;
    std::ostringstream message;
    message << what << " must be " << (std::is_integral_v<Number> ? "a whole" : "a") << " number from "
            << least << " to " << most << ", not " << quote(text);
    return Error{message.str()};
}

}  // namespace vancura
