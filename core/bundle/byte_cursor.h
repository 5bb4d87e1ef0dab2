#pragma once

#include "core/model/schema/problem.h"

#include <cstdint>

namespace dabble {

/// Adds a number of up to eight bytes, as `ByteCursor` reads it.
inline void appendNumber(std::string& to, std::uint64_t number, std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; ++i)
        to += static_cast<char>(number >> 8 * i & 0xff);
}

/// Reads little-endian fields in turn. Throws a copy of `whenShort` if the bytes run out.
class ByteCursor {
public:
    ByteCursor(std::string_view bytes, const Error& whenShort)
        : m_rest(bytes), m_whenShort(whenShort) {}

    std::string_view rest() const { return m_rest; }

    std::string_view take(std::uint64_t count) {
        if (count > m_rest.size())
            throw Error(m_whenShort.problem());
        const std::string_view taken = m_rest.substr(0, static_cast<std::size_t>(count));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// An unsigned number of up to eight bytes.
    std::uint64_t number(std::size_t bytes) {
        std::uint64_t value = 0;
        for (int shift = 0; const char byte : take(bytes)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

private:
    std::string_view m_rest;
    const Error& m_whenShort;
};

} // namespace dabble
