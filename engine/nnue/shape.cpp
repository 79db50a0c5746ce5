#include "nnue/shape.hpp"

#include <optional>
#include <string>

#include "support/text.hpp"

namespace vancura::nnue {
namespace {

/// Each layout splits the one before it, most finely where kings spend the middlegame.
std::optional<int> usual_king_bucket(int count, int file, int rank) {
    switch (count) {
        case 1: return 0;
        case 2: return rank >= 2;
        case 4: return rank == 0 ? file / 2 : std::min(rank + 1, 3);
        case 8: return rank == 0 ? file : rank == 1 ? 4 + file / 2 : 6 + (rank >= 4);
        case 32: return 4 * rank + file;
        default: return std::nullopt;
    }
}

}  // namespace

Result<> check_width(std::int64_t width) {
    if (width >= block_width && width <= max_width && width % block_width == 0) return {};
    return Error{"the width is " + std::to_string(width) + ", but must be a multiple of " +
                 std::to_string(block_width) + " up to " + std::to_string(max_width)};
}

Result<> check_shape(const Shape& shape) {
    for (int bucket = 0; bucket < shape.king_bucket_count(); ++bucket) {
        if (std::ranges::count(shape.king_buckets, bucket) == 0)
            return Error{"king bucket " + std::to_string(bucket) + " has no square"};
    }
    if (*std::ranges::max_element(shape.outputs) >= output_buckets)
        return Error{"there are more than " + std::to_string(output_buckets) + " outputs"};
    if (shape.width < shape.threat_width())
        return Error{"threat inputs need a width of " + std::to_string(threat_neurons) + " or more"};
    return check_width(shape.width);
}

Result<KingBuckets> parse_king_buckets(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    const auto words = split_words(spaced);
    Shape shape;
    for (int square = 0; square < std::ssize(shape.king_buckets); ++square) {
        std::optional<int> bucket;
        if (words.size() == shape.king_buckets.size()) bucket = parse_integer<std::uint8_t>(words[square]);
        if (words.size() == 1)
            bucket = usual_king_bucket(parse_integer<int>(words[0]).value_or(0), square % 4, square / 4);
        if (!bucket) {
            return Error{"the king buckets must be 1, 2, 4, 8 or 32, or a list of 32 numbers, not " +
                         quote(text)};
        }
        shape.king_buckets[square] = static_cast<std::uint8_t>(*bucket);
    }
    if (const auto checked = check_shape(shape); !checked) return checked.error();
    return shape.king_buckets;
}

Result<> check_growth(const Shape& smaller, const Shape& larger) {
    if (larger.width < smaller.width)
        return Error{"it cannot be narrowed from its width of " + std::to_string(smaller.width)};
    if (smaller.has_threats && !larger.has_threats) return Error{"it cannot lose its threat inputs"};
    if (const int least = smaller.width + larger.threat_width() - smaller.threat_width();
        larger.width < least)
        return Error{"threat inputs come with neurons of their own, for a width of " + std::to_string(least) +
                     " or more"};
    for (std::size_t a = 0; a < larger.king_buckets.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            if (larger.king_buckets[a] == larger.king_buckets[b] &&
                smaller.king_buckets[a] != smaller.king_buckets[b]) {
                return Error{"its " + std::to_string(smaller.king_bucket_count()) +
                             " king buckets can be split, but not merged"};
            }
        }
    }
    return check_shape(larger);
}

}  // namespace vancura::nnue
