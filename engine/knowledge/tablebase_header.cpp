#include "knowledge/tablebase_header.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"

// A table has a part for each side to move that it stores, and with pawns for each of the files a to d.
// After the signature come each part's order of pieces, each part's code, any maps of distances, the indices,
// the blocks of compressed values, and a checksum.

namespace vancura::knowledge {
namespace {

constexpr std::uint64_t wdl_signature = 0x5d23e871;
constexpr std::uint64_t dtz_signature = 0xa50c66d7;
constexpr std::uint64_t block_alignment = 64;
constexpr std::uint64_t checksum_bytes = 16;

constexpr std::uint64_t is_mapped = 2;
constexpr std::uint64_t is_wide = 16;
constexpr std::uint64_t is_one_value = 128;

/// Walks through a file, which fails for good at the first thing that is missing or out of place.
class Cursor {
public:
    explicit Cursor(std::istream& file) : file_(file) {}

    std::uint64_t number(int bytes) {
        std::uint64_t value = 0;
        if (offset_ != read_up_to_) file_.seekg(static_cast<std::streamoff>(offset_));
        for (int i = 0; i < bytes; ++i) value |= static_cast<std::uint64_t>(file_.get() & 255) << (8 * i);
        read_up_to_ = offset_ += bytes;
        return value;
    }
    void skip(std::uint64_t bytes) { offset_ += bytes; }
    void align(std::uint64_t multiple) { offset_ += -offset_ % multiple; }
    void go_to(std::uint64_t offset) { offset_ = offset; }
    std::uint64_t offset() const { return offset_; }

    bool expect(bool condition) {
        if (!condition) file_.setstate(std::ios::failbit);
        return !file_.fail();
    }

private:
    std::istream& file_;
    std::uint64_t offset_ = 0;
    std::uint64_t read_up_to_ = 0;
};

struct Part {
    std::uint64_t flags = 0;
    std::uint64_t index_bytes = 0;
    std::uint64_t block_bytes = 0;
};

std::uint64_t choose(int from, int count) {
    std::uint64_t ways = 1;
    for (int i = 0; i < count; ++i) ways = ways * std::max(from - i, 0) / (i + 1);
    return ways;
}

int pawns_of(Material material, Color color) { return material.count(make_piece(color, Pawn)); }

/// How many positions a part numbers. The leading pieces are placed with the board's symmetry taken out.
std::uint64_t positions_in_part(Material material, int pawn_file) {
    std::vector<int> groups{1, 1};  // of like pieces, from the kings on
    for (const Piece piece : all<Piece>) {
        if (type_of(piece) != King && type_of(piece) != Pawn) groups.push_back(material.count(piece));
    }
    const int most_pawns = std::max(pawns_of(material, White), pawns_of(material, Black));
    const int fewest_pawns = std::min(pawns_of(material, White), pawns_of(material, Black));

    std::uint64_t positions = 0;
    int placed = most_pawns + fewest_pawns;
    if (placed > 0) {
        const int leading = fewest_pawns > 0 ? fewest_pawns : most_pawns;
        for (int rank = 0; rank < 6; ++rank) positions += choose(47 - 12 * pawn_file - 2 * rank, leading - 1);
        positions *= choose(48 - leading, placed - leading);
    } else {
        placed = std::ranges::count(groups, 1) > 2 ? 3 : 2;
        positions = placed == 3 ? 31'332 : 462;
        for (int i = 0; i < placed; ++i) groups.erase(std::ranges::find(groups, 1));
    }
    for (const int group : groups) {
        positions *= choose(64 - placed, group);
        placed += group;
    }
    return positions;
}

/// Whether the order of pieces that comes next lists just those of `material`.
bool lists_pieces_of(Cursor& cursor, Material material) {
    cursor.skip(pawns_of(material, White) > 0 && pawns_of(material, Black) > 0 ? 2 : 1);
    Material listed;
    for (int i = 0; i < material.pieces(); ++i) {
        const std::uint64_t code = cursor.number(1);
        const auto type = static_cast<PieceType>((code & 7) - 1);
        if (type < King) listed = listed.with(make_piece((code & 8) != 0 ? Black : White, type));
    }
    return listed.normal() == material;
}

Part read_code(Cursor& cursor, std::uint64_t positions) {
    const std::uint64_t flags = cursor.number(1);
    if ((flags & is_one_value) != 0) return cursor.skip(1), Part{flags};

    const std::uint64_t block_bits = cursor.number(1);
    const std::uint64_t index_bits = cursor.number(1);
    const std::uint64_t spare_blocks = cursor.number(1);
    const std::uint64_t blocks = cursor.number(4);
    const std::uint64_t longest_code = cursor.number(1);
    const std::uint64_t shortest_code = cursor.number(1);
    if (!cursor.expect(block_bits < 24 && index_bits > 0 && index_bits < 32 && blocks > 0 &&
                       shortest_code <= longest_code && longest_code <= 64)) {
        return {};
    }
    cursor.skip(2 * (longest_code - shortest_code + 1));
    const std::uint64_t symbols = cursor.number(2);
    cursor.expect(symbols > 0 && symbols < 4096);
    cursor.skip(3 * symbols + symbols % 2);

    const std::uint64_t index_entries = ((positions - 1) >> index_bits) + 1;
    return {flags, 6 * index_entries + 2 * (blocks + spare_blocks), blocks << block_bits};
}

/// A mapped part has a list of distances for each of the four results that are not draws.
void skip_distance_maps(Cursor& cursor, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        if ((part.flags & is_mapped) == 0) continue;
        const int width = (part.flags & is_wide) != 0 ? 2 : 1;
        cursor.align(width);
        for (int result = 0; result < 4; ++result) cursor.skip(width * cursor.number(width));
    }
    cursor.align(2);
}

/// Leaves the cursor after the last block.
std::vector<Part> read_parts(Cursor& cursor, Material material, TablebaseKind kind) {
    cursor.expect(cursor.number(4) == (kind == TablebaseKind::Wdl ? wdl_signature : dtz_signature));
    const bool has_two_sides = cursor.number(1) % 2 == 1 && kind == TablebaseKind::Wdl;
    cursor.expect(has_two_sides || kind == TablebaseKind::Dtz || material == material.colors_swapped());

    const int files = pawns_of(material, White) + pawns_of(material, Black) > 0 ? 4 : 1;
    for (int file = 0; file < files; ++file) cursor.expect(lists_pieces_of(cursor, material));
    cursor.align(2);

    std::vector<Part> parts;
    for (int file = 0; file < files; ++file) {
        for (int side = 0; side < (has_two_sides ? 2 : 1); ++side)
            parts.push_back(read_code(cursor, positions_in_part(material, file)));
    }
    if (kind == TablebaseKind::Dtz) skip_distance_maps(cursor, parts);
    for (const Part& part : parts) cursor.skip(part.index_bytes);
    for (const Part& part : parts) {
        cursor.align(block_alignment);
        cursor.skip(part.block_bytes);
    }
    return parts;
}

}  // namespace

Result<TablebaseFile> check_table(const std::filesystem::path& path, Material material, TablebaseKind kind) {
    const auto size = regular_file_size(path);
    if (!size) return size.error();
    auto file = open_for_reading(path);
    if (!file) return file.error();

    Cursor cursor(*file);
    const std::vector<Part> parts = read_parts(cursor, material, kind);
    if (cursor.expect(cursor.offset() + checksum_bytes <= *size && *size % block_alignment == checksum_bytes))
        cursor.go_to(*size - checksum_bytes);
    // A download that made room for the file and did not finish leaves zeros here.
    if (!cursor.expect(cursor.number(8) != 0))
        return Error{quote(path.string()) + " is damaged or incomplete"};

    const auto has_wide_map = [](const Part& part) { return (~part.flags & (is_mapped | is_wide)) == 0; };
    std::error_code ignored;
    return TablebaseFile{path, *size, std::filesystem::last_write_time(path, ignored),
                         kind == TablebaseKind::Dtz && std::ranges::any_of(parts, has_wide_map)};
}

}  // namespace vancura::knowledge
