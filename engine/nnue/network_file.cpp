#include "nnue/network_file.hpp"

#include <numeric>
#include <utility>

#include "support/bytes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::nnue {
namespace {

constexpr std::string_view signature = "VANCNNUE";
constexpr std::uint32_t newest_version = 3;

struct Header {
    std::uint32_t version;
    std::uint32_t inputs;
    std::uint32_t width;
    std::uint32_t output_buckets;
    std::uint64_t checksum;
};

/// What versions 2 and 3 put before the weights.
struct Description {
    KingBuckets king_buckets;
    OutputBuckets outputs;
    std::uint64_t experience;  ///< all ones if unknown
};

constexpr std::uint64_t unknown_experience = UINT64_MAX;

/// What version 3 adds to that.
struct Traits {
    std::uint32_t has_threats;
    std::uint32_t has_byte_weights;
};

/// A file whose length and checksum are right.
struct Contents {
    Shape shape;
    std::uint64_t experience;
    std::string_view packed_weights;
};

/// The oldest version that can hold the network, so that the most programs can read it.
std::uint32_t version_for(const Weights& weights) {
    if (weights.shape.has_threats || weights.shape.has_byte_weights) return 3;
    return weights.shape.is_plain() && !weights.experience ? 1 : 2;
}

Result<Contents> parse(std::string_view bytes) {
    if (!bytes.starts_with(signature)) return Error{"it is not a Vancura network"};
    bytes.remove_prefix(signature.size());
    if (bytes.size() < sizeof(Header) + sizeof(Description) + sizeof(Traits)) return Error{"it is truncated"};
    const auto header = take_bytes<Header>(bytes);
    if (header.version < 1 || header.version > newest_version) {
        return Error{"its format is version " + std::to_string(header.version) +
                     ", and this program reads versions 1 to " + std::to_string(newest_version)};
    }
    if (const auto checked = check_width(header.width); !checked) return checked.error();
    const std::string_view body = bytes;
    const auto [king_buckets, outputs, experience] = header.version == 1
                                                         ? Description{{}, usual_outputs, unknown_experience}
                                                         : take_bytes<Description>(bytes);
    const auto traits = header.version >= 3 ? take_bytes<Traits>(bytes) : Traits{};
    if (traits.has_threats > 1 || traits.has_byte_weights > 1)
        return Error{"its kind of weights is not supported"};
    const Shape shape{static_cast<int>(header.width), king_buckets, outputs, traits.has_threats == 1,
                      traits.has_byte_weights == 1};
    if (const auto checked = check_shape(shape); !checked) return checked.error();
    if (std::cmp_not_equal(header.inputs, shape.inputs()) || header.output_buckets != output_buckets) {
        return Error{"its shape, " + std::to_string(header.inputs) + " inputs and " +
                     std::to_string(header.output_buckets) + " outputs, is not supported"};
    }
    const std::size_t size = packed_size(shape);
    if (bytes.size() < size) return Error{"it is truncated"};
    if (bytes.size() > size) return Error{"it is longer than its header says"};
    if (checksum(body) != header.checksum) return Error{"it is damaged: the checksum does not match"};
    return Contents{shape, experience, bytes};
}

Result<SharedNetwork> decode_network(std::string_view bytes) {
    const auto contents = parse(bytes);
    if (!contents) return contents.error();
    return Network::from_packed(contents->shape, contents->packed_weights);
}

template <class Decoded>
Result<Decoded> load(const std::filesystem::path& path, Result<Decoded> (*decoder)(std::string_view)) {
    const auto file = path.empty() ? std::string() : read_file(path, largest_network_file());
    if (!file) return file.error();
    auto decoded = decoder(path.empty() ? embedded_network_file() : *file);
    if (decoded) return decoded;
    const std::string name = path.empty() ? "that is embedded" : quote(path.string());
    return Error{"cannot use the network " + name + ": " + decoded.error().message};
}

}  // namespace

std::size_t largest_network_file() {
    Shape largest{.width = max_width, .has_threats = true};
    std::iota(largest.king_buckets.begin(), largest.king_buckets.end(), 0);
    return signature.size() + sizeof(Header) + sizeof(Description) + sizeof(Traits) + packed_size(largest);
}

std::string encode(const Weights& weights) {
    const Shape& shape = weights.shape;
    const std::uint32_t version = version_for(weights);
    std::string body;
    if (version >= 2) {
        append_bytes(body, Description{shape.king_buckets, shape.outputs,
                                       weights.experience.value_or(unknown_experience)});
    }
    if (version >= 3) append_bytes(body, Traits{shape.has_threats, shape.has_byte_weights});
    body += pack(weights);
    std::string file(signature);
    append_bytes(file, Header{version, static_cast<std::uint32_t>(shape.inputs()),
                              static_cast<std::uint32_t>(shape.width), output_buckets, checksum(body)});
    return file + body;
}

Result<Weights> decode(std::string_view bytes) {
    const auto contents = parse(bytes);
    if (!contents) return contents.error();
    Weights weights = unpack(contents->shape, contents->packed_weights);
    if (contents->experience != unknown_experience) weights.experience = contents->experience;
    return weights;
}

Result<Weights> load_weights(const std::filesystem::path& path) { return load(path, decode); }

Result<SharedNetwork> load_network(const std::filesystem::path& path) { return load(path, decode_network); }

bool is_network_file(const std::filesystem::path& path) {
    if (!regular_file_size(path)) return false;
    std::string start(signature.size(), '\0');
    if (auto file = open_for_reading(path)) file->read(start.data(), std::ssize(start));
    return start == signature;
}

Result<> check_replaceable(const std::filesystem::path& path) {
    if (const auto size = regular_file_size(path); !size || *size == 0 || is_network_file(path)) return {};
    return Error{"will not replace " + quote(path.string()) + ", which is not a network"};
}

Result<> save_weights(const std::filesystem::path& path, const Weights& weights) {
    const auto replaceable = check_replaceable(path);
    return replaceable ? write_file_atomically(path, encode(weights)) : replaceable;
}

}  // namespace vancura::nnue
