#include "support/text_reader.hpp"

#include <sstream>

#include "tests/helpers/catch.hpp"

namespace vancura::test {
namespace {

/// The lines, each with a bar after it, and then any failure.
std::string decoded(const std::string& bytes) {
    std::istringstream input(bytes);
    TextReader reader(input);
    std::string text;
    while (const auto line = reader.next()) text += line->text + '|';
    return text + (reader.status() ? "" : reader.status().error().message);
}

std::string little_endian(std::u16string_view units) {
    std::string bytes = "\xff\xfe";
    for (const char16_t unit : units) bytes += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
    return bytes;
}

}  // namespace

TEST_CASE("A byte-order mark says that text is UTF-16") {
    CHECK(decoded(little_endian(u"Š/\u010a😀\r\n\ufeffb")) == "Š/\u010a😀|b|");
    CHECK(decoded(little_endian(std::u16string(4095, u'a') + u"😀")) == std::string(4095, 'a') + "😀|");
    CHECK(decoded(little_endian(u"")).empty());
    for (const std::u16string_view broken : {u"a\n\xd800"
                                             u"b",
                                             u"a\n\xdc00", u"a\nb\xd800"})
        CHECK(decoded(little_endian(broken)) == "a|it is marked as UTF-16, but line 2 is not UTF-16");
}

TEST_CASE("Text with no mark is UTF-8 or Windows-1252") {
    CHECK(decoded("Šulskis\n\x8aulskis, O\x92Kelly \x80\x9f\xff") == "Šulskis|Šulskis, O’Kelly €Ÿÿ|");
    CHECK(decoded("\xfe"
                  "a\ncaf\xe9") == "þa|café|");
}

}  // namespace vancura::test
