#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

// Numbers in binary files, which are all little-endian.

namespace vancura {

static_assert(std::endian::native == std::endian::little);

template <class T>
void append_bytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T, class Allocator>
void append_bytes(std::string& bytes, const std::vector<T, Allocator>& values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
}

/// Takes a value off the front of `bytes`, which must be long enough.
template <class T>
T take_bytes(std::string_view& bytes) {
    assert(bytes.size() >= sizeof(T));
    T value;
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

template <class T, class Allocator>
void take_bytes(std::string_view& bytes, std::vector<T, Allocator>& values) {
    for (T& value : values) value = take_bytes<T>(bytes);
}

/// 64-bit FNV-1a.
constexpr std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

}  // namespace vancura
