#include "core/model/schema/value.h"

#include "core/model/schema/problem.h"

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

Formula Formula::ofLua(std::string expression) {
    Formula formula;
    formula.lua = std::move(expression);
    return formula;
}

VariableValue VariableValue::ofFlag(bool flag) {
    VariableValue value(flag ? 1 : 0);
    value.kind = VariableKind::Flag;
    return value;
}

VariableValue VariableValue::ofText(std::string text) {
    VariableValue value;
    value.kind = VariableKind::Text;
    value.text = std::move(text);
    return value;
}

VariableValue VariableValue::ofEntity(std::string id) {
    VariableValue value = ofText(std::move(id));
    value.kind = VariableKind::Entity;
    return value;
}

std::string VariableValue::shown() const {
    if (kind == VariableKind::Flag)
        return number != 0 ? "true" : "false";
    if (kind != VariableKind::Number)
        return text;
    const double rounded = std::round(number * 100) / 100;
    return rounded == std::floor(rounded) && std::abs(rounded) <= 1e15
               ? std::to_string(std::llround(rounded))
               : numberText(rounded);
}

} // namespace dabble
