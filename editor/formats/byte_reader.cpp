#include "editor/formats/byte_reader.h"

#include "core/model/schema/problem.h"

namespace dabble {

std::string_view ByteReader::take(std::size_t count) {
    if (count > remaining())
        refuse(translate("formats", "truncated or damaged: %1 bytes should follow, but %2 do")
                   .count(count)
                   .count(remaining()));
    const std::string_view taken = m_rest.substr(0, count);
    m_rest.remove_prefix(count);
    m_offset += count;
    return taken;
}

ByteReader ByteReader::part(std::size_t count) {
    ByteReader inner = *this;
    inner.m_rest = take(count);
    return inner;
}

std::uint32_t ByteReader::number(std::size_t size) {
    const std::string_view bytes = take(size);
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i)
        value = value << 8 |
                static_cast<std::uint8_t>(bytes[m_order == std::endian::big ? i : size - 1 - i]);
    return value;
}

void ByteReader::refuse(const std::string& cause) const {
    throw Error("", translate("formats", "byte %1").count(m_offset), cause);
}

} // namespace dabble
