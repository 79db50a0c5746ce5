#include "support/bytes.hpp"
#include "support/files.hpp"
#include "tests/helpers/networks.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace vancura::test {

using namespace nnue;

TEST_CASE("A network file gives back its weights") {
    Weights weights = random_weights(64, 5, GENERATE("1", "4"));
    if (GENERATE(false, true)) weights = random_weights({.width = 64, .has_threats = true}, 5);
    weights.shape.has_byte_weights = GENERATE(false, true);
    if (GENERATE(false, true)) weights.experience = 0;
    CHECK(unwrap(decode(encode(weights))) == weights);
}

TEST_CASE("Version 1 of the network format is laid out as documented") {
    std::string body(((768 + 1 + 16) * 32) * 2 + 8 * 4, '\0');
    body[(5 * 32 + 3) * 2] = 7;
    body[(768 * 32 + 1) * 2] = 8;
    body[(769 * 32 + 3 * 32 + 2) * 2] = 9;
    body[body.size() - 4] = 10;
    std::string file = "VANCNNUE";
    append_bytes(file, std::array<std::uint32_t, 4>{1, 768, 32, 8});
    append_bytes(file, checksum(body));

    Weights expected(Shape{32});
    expected.hidden[5 * 32 + 3] = 7;
    expected.hidden_bias[1] = 8;
    expected.output[3 * 32 + 2] = 9;
    expected.output_bias[7] = 10;
    CHECK(unwrap(decode(file + body)) == expected);
    CHECK(encode(expected) == file + body);
    CHECK(checksum("a") == 0xaf63dc4c8601ec8c);
}

TEST_CASE("Version 2 of the network format is laid out as documented") {
    std::string body(64 + 8 + ((2 * 768 + 1 + 16) * 32) * 2 + 8 * 4, '\0');
    body[9] = 1;
    body[32 + 31] = 7;
    body[64] = 99;
    body[72 + ((768 + 5) * 32 + 3) * 2] = 7;
    const auto file = [&] {
        std::string header = "VANCNNUE";
        append_bytes(header, std::array<std::uint32_t, 4>{2, 2 * 768, 32, 8});
        append_bytes(header, checksum(body));
        return header + body;
    };
    const Weights weights = unwrap(decode(file()));
    CHECK(weights.experience == 99);
    CHECK(weights.shape.output_bucket(31) == 0);
    CHECK(weights.shape.output_bucket(32) == 7);
    const int input = Viewpoint(weights.shape, Black, Square::G6).input(Piece::BlackPawn, Square::C8);
    CHECK(weights.hidden[input * 32 + 3] == 7);

    body[32] = 8;
    CHECK(contains(error_of(decode(file())), "more than 8 outputs"));
    body[9] = 2;
    CHECK(contains(error_of(decode(file())), "king bucket 1 has no square"));
}

TEST_CASE("Version 3 of the network format is laid out as documented") {
    constexpr std::size_t after_hidden = 80 + 768 * 64;
    constexpr std::size_t first_threat = after_hidden + (1 + 16) * 64 * 2 + 8 * 4;
    std::string body(first_threat + 1296 * 64 * 2, '\0');
    body[72] = body[76] = 1;
    body[80 + 5 * 64 + 3] = -7;
    body[after_hidden + 2] = 8;
    body[first_threat + (9 * 64 + 4) * 2] = 6;
    const auto file = [&] {
        std::string header = "VANCNNUE";
        append_bytes(header, std::array<std::uint32_t, 4>{3, 768, 64, 8});
        append_bytes(header, checksum(body));
        return header + body;
    };
    const Weights weights = unwrap(decode(file()));
    CHECK(weights.hidden[5 * 64 + 3] == -7);
    CHECK(weights.hidden_bias[1] == 8);
    CHECK(weights.threat[9 * 64 + 4] == 6);
    CHECK(encode(weights) == file());

    body[72] = 2;
    CHECK(contains(error_of(decode(file())), "not supported"));
    body[72] = 0;
    CHECK(contains(error_of(decode(file())), "longer"));
}

TEST_CASE("Each usual layout of king buckets splits the one before, and no shape shrinks") {
    Shape before;
    for (const auto* const count : {"2", "4", "8", "32"}) {
        const Shape after{32, unwrap(parse_king_buckets(count))};
        CHECK(std::to_string(after.king_bucket_count()) == count);
        unwrap(check_growth(before, after));
        CHECK(contains(error_of(check_growth(after, before)), "not merged"));
        before = after;
    }
    CHECK(contains(error_of(check_growth({64}, {32})), "narrowed"));
    CHECK(contains(error_of(check_growth(full_shape(64), {64})), "threat inputs"));
    CHECK(contains(error_of(check_growth({64}, full_shape(96))), "128 or more"));
    CHECK(contains(error_of(check_shape(full_shape(32))), "64 or more"));
    CHECK(unwrap(parse_king_buckets(
              "0,0,0,0, 0,0,0,0, 1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,1,1, 1,1,1,1,")) ==
          unwrap(parse_king_buckets("2")));
    for (const auto* const text : {"", "3", "0,1", "many"})
        CHECK(contains(error_of(parse_king_buckets(text)), "list of 32"));
}

TEST_CASE("Each fault of a network file has its own error") {
    const std::string good = encode(random_weights(32, 6));
    const auto changed = [&](std::size_t at, char to) { return std::string(good).replace(at, 1, 1, to); };
    CHECK(contains(error_of(decode("")), "not a Vancura network"));
    CHECK(contains(error_of(decode(changed(0, 'X'))), "not a Vancura network"));
    CHECK(contains(error_of(decode(good.substr(0, 12))), "truncated"));
    CHECK(contains(error_of(decode(good.substr(0, good.size() - 1))), "truncated"));
    CHECK(contains(error_of(decode(good + 'x')), "longer"));
    CHECK(contains(error_of(decode(changed(8, 4))), "version 4"));
    CHECK(contains(error_of(decode(changed(12, 1))), "769 inputs"));
    CHECK(contains(error_of(decode(changed(16, 33))), "multiple of 32"));
    CHECK(contains(error_of(decode(changed(99, static_cast<char>(~good[99])))), "checksum"));
}

TEST_CASE("Weights that could overflow are refused, by the name of their file") {
    Weights weights(Shape{.width = 256, .has_threats = true});
    SECTION("one threat weight") { weights.threat[0] = hidden_weight_limit + 1; }
    SECTION("one weight") { weights.hidden[0] = hidden_weight_limit + 1; }
    SECTION("one byte weight") {
        weights.shape.has_byte_weights = true;
        weights.hidden.back() = INT8_MIN;
    }
    SECTION("one bias") { weights.hidden_bias.back() = -hidden_weight_limit - 1; }
    SECTION("one output weight") { weights.output.back() = output_weight_limit + 1; }
    SECTION("one output bias") { weights.output_bias.back() = INT32_MIN; }
    SECTION("the output sum") { std::ranges::fill(weights.output, output_weight_limit); }
    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "big.nnue", encode(weights)));
    CHECK(contains(error_of(load_network(folder / "big.nnue")), "big.nnue': its weights are large enough"));
}

TEST_CASE("A weight that does not fit its byte is refused, not wrapped") {
    Weights weights(Shape{.has_byte_weights = true});
    weights.hidden.back() = 256;
    CHECK(contains(error_of(Network::from_weights(weights)), "large enough to overflow"));
}

}  // namespace vancura::test
