#include "core/model/schema/value.h"

#include <charconv>

namespace dabble {

std::optional<Color> Color::fromHex(std::string_view text) {
    if (text.starts_with('#'))
        text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8)
        return std::nullopt;
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, bits, 16).ptr != end)
        return std::nullopt;
    return Color(text.size() == 6 ? bits << 8 | 0xff : bits);
}

std::string Color::hex() const {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const std::uint8_t channel : {r, g, b, a}) {
        text += digits[channel >> 4];
        text += digits[channel & 15];
    }
    return text;
}

} // namespace dabble
