#include <algorithm>
#include <sstream>

#include "support/files.hpp"
#include "support/large_memory.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/scratch_folder.hpp"

namespace vancura::test {

TEST_CASE("Lines end in LF, CRLF or CR, and a byte-order mark is dropped") {
    std::istringstream input("\xef\xbb\xbfone\r\ntwo\rthree\n\nfive");
    std::vector<std::string> lines;
    for (LineReader reader(input); const auto line = reader.next();) lines.push_back(line->text);
    CHECK(lines == std::vector<std::string>{"one", "two", "three", "", "five"});
}

TEST_CASE("A line over the limit is flagged and cut, and the next is whole") {
    std::istringstream input("1234\n12345678\nab\n");
    LineReader reader(input, 4);
    CHECK_FALSE(reader.next()->too_long);
    const auto cut = reader.next();
    CHECK(cut->too_long);
    CHECK(cut->text == "1234");
    CHECK(reader.next()->text == "ab");
}

TEST_CASE("Quoted text stays one short line") {
    CHECK(quote("a\nbestmove\x1b") == "'a?bestmove?'");
    CHECK(quote(std::string(10'000, 'x')).size() < 300);
}

TEST_CASE("Integers are read whole or not at all") {
    CHECK(parse_integer<int>("-12") == -12);
    for (const auto* text : {"", "12x", "1.5", " 1", "99999999999"}) CHECK_FALSE(parse_integer<int>(text));
}

TEST_CASE("A file is replaced whole, and errors name it and the cause") {
    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "a", "first"));
    unwrap(write_file_atomically(folder / "a", "2nd"));
    CHECK(unwrap(read_file(folder / "a", 10)) == "2nd");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);

    CHECK(contains(error_of(read_file(folder / "a", 2)), "over 2 bytes"));
    CHECK(contains(error_of(read_file(folder / "missing", 10)), "missing': no such file"));
    CHECK(contains(error_of(open_for_reading(folder.path())), "folder"));
    CHECK(contains(error_of(write_file_atomically(folder / "no/such", "")), "cannot write"));
}

#ifndef _WIN32
TEST_CASE("A file is written through its link, and keeps its mode") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_symlink("real", folder / "link");
    unwrap(write_file_atomically(folder / "link", "first"));
    constexpr auto secret = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "real", secret);
    unwrap(write_file_atomically(folder / "link", "2nd"));
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(unwrap(read_file(folder / "real", 10)) == "2nd");
    CHECK(fs::status(folder / "real").permissions() == secret);

    // The superuser may write any file.
    fs::permissions(folder / "real", fs::perms::owner_read);
    const bool may_write = std::ofstream(folder / "real", std::ios::app).good();
    CHECK(static_cast<bool>(write_file_atomically(folder / "real", "3rd")) == may_write);
    CHECK(fs::status(folder / "real").permissions() == fs::perms::owner_read);

    fs::create_symlink("loop", folder / "loop");
    CHECK(contains(error_of(write_file_atomically(folder / "loop", "")), "symbolic links"));
}
#endif

TEST_CASE("A file stays as it was if its new contents fail") {
    const ScratchFolder folder;
    unwrap(write_file_atomically(folder / "a", "first"));
    const auto fail = [](std::ostream& file) -> Result<> {
        file << "half";
        return Error{"no more"};
    };
    CHECK(error_of(write_file_atomically(folder / "a", fail)).ends_with("no more"));
    CHECK(unwrap(read_file(folder / "a", 10)) == "first");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("Large memory starts as zeros, and more than the machine has is refused") {
    const auto memory = unwrap(LargeMemory::allocate(1 << 16));
    CHECK(std::ranges::count(memory.as<int>(), 0) == 1 << 14);
    CHECK(contains(error_of(LargeMemory::allocate(std::size_t{1} << 50)), "cannot allocate"));
}

TEST_CASE("A vector on large pages keeps its contents as it grows") {
    std::vector<int, LargePageAllocator<int>> numbers(3, 7);
    numbers.resize(1 << 20, 1);
    CHECK((numbers[2] == 7 && numbers.back() == 1));
}

}  // namespace vancura::test
