#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace dabble {

/// Reads a binary file in order. Reading past the end throws `Error` with the offset; the caller
/// adds the file's name.
class ByteReader {
public:
    ByteReader() = default;
    ByteReader(std::string_view bytes, std::endian order) : m_rest(bytes), m_order(order) {}

    std::size_t remaining() const { return m_rest.size(); }
    std::string_view take(std::size_t count);
    /// A reader for the next `count` bytes, whose errors give offsets in the whole file.
    ByteReader part(std::size_t count);

    int byte() { return static_cast<int>(number(1)); }
    int word() { return static_cast<int>(number(2)); }
    int signedWord() { return static_cast<std::int16_t>(number(2)); }
    std::uint32_t dword() { return number(4); }
    int signedDword() { return static_cast<std::int32_t>(number(4)); }
    float real() { return std::bit_cast<float>(number(4)); }

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    std::uint32_t number(std::size_t size);

    std::string_view m_rest;
    std::endian m_order = std::endian::little;
    std::size_t m_offset = 0;
};

} // namespace dabble
