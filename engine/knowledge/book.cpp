#include "knowledge/book.hpp"

#include "chess/movegen.hpp"
#include "knowledge/polyglot_numbers.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::knowledge {
namespace {

constexpr std::size_t entry_size = 16;

/// Polyglot, too, writes castling as king takes rook.
int polyglot_move(Move move) {
    return to_int(move.to()) | to_int(move.from()) << 6 |
           (move.is_promotion() ? to_int(move.promotion()) << 12 : 0);
}

}  // namespace

std::uint64_t polyglot_key(const Position& position, Square skipped) {
    const Color us = position.side_to_move();
    std::uint64_t key = us == White ? polyglot_numbers[780] : 0;
    for (const Square square : position.occupied()) {
        key ^= polyglot_numbers[(to_int(position.piece_on(square)) ^ 1) * 64 + to_int(square)];
    }
    for (const Square rook : position.castling_rooks()) {
        const Color owner = color_of(position.piece_on(rook));
        key ^= polyglot_numbers[768 + 2 * to_int(owner) + (rook < position.king(owner))];
    }
    if (skipped != Square::None && (pawn_attacks(!us, skipped) & position.pieces(us, Pawn))) {
        key ^= polyglot_numbers[772 + file_of(skipped)];
    }
    return key;
}

Result<Book> Book::open(const std::filesystem::path& path) {
    const auto size = regular_file_size(path);
    if (!size) return size.error();
    auto file = open_for_reading(path);
    if (!file) return file.error();
    Book book;
    book.file_ = *std::move(file);
    book.entries_ = *size / entry_size;
    if (*size == 0 || *size % entry_size != 0 || !book.looks_sound()) {
        return Error{"cannot use the book " + quote(path.string()) +
                     ": it is damaged or not a Polyglot book"};
    }
    return book;
}

std::vector<BookMove> Book::moves(const Position& position, Square skipped) {
    const std::uint64_t key = polyglot_key(position, skipped);
    std::uint64_t first = 0;
    for (std::uint64_t last = entries_; first < last;) {
        const std::uint64_t middle = first + (last - first) / 2;
        (read(middle).key < key ? first = middle + 1 : last = middle);
    }
    const MoveList legal = legal_moves(position);
    std::vector<BookMove> found;
    for (std::uint64_t index = first; index < std::min(entries_, first + max_moves); ++index) {
        const Entry entry = read(index);
        if (entry.key != key) break;
        const Move* const move = std::ranges::find(legal, entry.move, polyglot_move);
        if (move != legal.end() && entry.weight > 0) found.push_back({*move, entry.weight});
    }
    return found;
}

/// All zero if the file has shrunk since it was opened.
Book::Entry Book::read(std::uint64_t index) {
    std::array<char, entry_size> bytes{};
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(index * entry_size)).read(bytes.data(), entry_size);
    const auto big_endian = [&](int from, int to) {
        std::uint64_t value = 0;
        for (int i = from; i < to; ++i) value = value << 8 | static_cast<unsigned char>(bytes[i]);
        return value;
    };
    return {big_endian(0, 8), static_cast<int>(big_endian(8, 10)), static_cast<int>(big_endian(10, 12))};
}

/// The format has no signature, so check that a spread of entries are in order and could be moves.
bool Book::looks_sound() {
    constexpr int queen_promotion_end = 5 << 12;
    std::uint64_t last_key = 0;
    for (std::uint64_t index = 0; index < entries_; index += entries_ / 256 + 1) {
        const Entry entry = read(index);
        // Some books keep a header, as text, in entries with a key of 0.
        if (entry.key < last_key || (entry.key != 0 && entry.move >= queen_promotion_end)) return false;
        last_key = entry.key;
    }
    return last_key != 0;
}

Move heaviest(const std::vector<BookMove>& moves) {
    return std::ranges::max_element(moves, {}, &BookMove::weight)->move;
}

Move pick_by_weight(const std::vector<BookMove>& moves, Random& random) {
    Move picked{};
    int total = 0;
    for (const auto& [move, weight] : moves) {
        total += weight;
        if (random.below(total) < weight) picked = move;
    }
    return picked;
}

}  // namespace vancura::knowledge
