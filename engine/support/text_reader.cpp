#include "support/text_reader.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "support/text.hpp"

// `std::filesystem::path` does the converting. It is the one converter that every standard library has and
// none deprecates, and unlike iconv it works in a static program and on Windows. It throws on invalid text.

namespace vancura {
namespace {

std::string from_utf16(const std::u16string& units) {
    const std::u8string text = std::filesystem::path(units).u8string();
    return {text.begin(), text.end()};
}

/// The bytes of a UTF-16 stream as UTF-8, a line at a time.
class Utf16Decoder : public std::streambuf {
public:
    Utf16Decoder(std::streambuf& source, bool big_endian) : source_(source), big_endian_(big_endian) {}

protected:
    int_type underflow() override {
        std::u16string units;
        while (!is_complete(units)) {
            const int_type first = source_.sbumpc();
            if (first == traits_type::eof()) break;
            const int_type second = source_.sbumpc();
            if (second == traits_type::eof()) throw std::range_error("half a code unit");
            units += static_cast<char16_t>(big_endian_ ? first << 8 | second : second << 8 | first);
        }
        text_ = from_utf16(units);
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_.front());
    }

private:
    static bool is_complete(const std::u16string& units) {
        constexpr std::size_t piece = 4096;
        if (units.ends_with(u'\n') || units.ends_with(u'\r') || units.size() > piece) return true;
        return units.size() == piece && (units.back() & 0xfc00) != 0xd800;  // never within a surrogate pair
    }

    std::streambuf& source_;
    bool big_endian_;
    std::string text_;
};

bool take_mark(std::streambuf& source, int first, int second) {
    if (source.sgetc() != first) return false;
    if (source.snextc() == second) return source.sbumpc() == second;
    source.sungetc();
    return false;
}

}  // namespace

std::string as_utf8(std::string_view text) {
    if (is_ascii(text)) return std::string(text);
    try {
        return from_utf16(std::filesystem::path(std::u8string(text.begin(), text.end())).u16string());
    } catch (const std::runtime_error&) {
        constexpr std::u16string_view from_0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
        std::u16string units;
        for (const unsigned char byte : text)
            units += byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : char16_t{byte};
        return from_utf16(units);
    }
}

void TextReader::open() {
    std::streambuf& source = *input_.rdbuf();
    const bool big_endian = take_mark(source, 0xfe, 0xff);
    if (big_endian || take_mark(source, 0xff, 0xfe))
        decoder_ = std::make_unique<Utf16Decoder>(source, big_endian);
    decoded_.rdbuf(decoder_ ? decoder_.get() : &source);
}

std::optional<Line> TextReader::next() {
    constexpr char dos_end_of_file = '\x1a';
    std::optional<Line> line;
    try {
        if (decoded_.rdbuf() == nullptr) open();
        if (status_) line = lines_.next();
    } catch (const std::ios_base::failure& failure) {
        status_ = Error{to_lower(failure.code().message())};
    } catch (const std::runtime_error&) {
        status_ = Error{"it is marked as UTF-16, but line " + std::to_string(line_ + 1) + " is not UTF-16"};
    }
    if (!line) return line;
    line_ = line->number;
    if (!seen_text_ && trim(line->text).find('\0') != std::string_view::npos) {
        status_ = Error{
            "it has NUL bytes, so it is compressed, binary, UTF-32, or UTF-16 with no byte-order "
            "mark; save it as UTF-8 text"};
        return std::nullopt;
    }
    seen_text_ = seen_text_ || !trim(line->text).empty();
    std::ranges::replace(line->text, dos_end_of_file, ' ');
    if (!is_ascii(line->text)) line->text = as_utf8(line->text);
    return line;
}

}  // namespace vancura
