#include "editor/formats/export/js/js_text.h"

#include "core/model/schema/problem.h"

#include <QString>
#include <algorithm>
#include <cmath>

namespace dabble {

namespace {

std::string escapedUnit(char16_t unit) {
    return QString::asprintf(unit < 0x100 ? "\\x%02x" : "\\u%04x", unsigned{unit}).toStdString();
}

std::string joinedByCommas(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items)
        text.append(&item == items.data() ? "" : ",").append(item);
    return text;
}

} // namespace

std::string jsString(std::string_view text) {
    std::string literal = "\"";
    for (const QChar character : QString::fromUtf8(text.data(), std::ssize(text))) {
        const char16_t unit = character.unicode();
        if (unit < ' ' || unit > '~' || unit == '"' || unit == '\\' || unit == '<')
            literal += escapedUnit(unit);
        else
            literal += static_cast<char>(unit);
    }
    return literal += '"';
}

std::string jsByteString(std::string_view bytes) {
    std::string literal = "\"";
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char byte = bytes[i];
        const char next = i + 1 < bytes.size() ? bytes[i + 1] : ' ';
        if (byte == '\0') // An HTML parser would replace a raw NUL.
            literal += next >= '0' && next <= '9' ? "\\x00" : "\\0";
        else if (byte == '\n' || byte == '\r')
            literal += byte == '\n' ? "\\n" : "\\r";
        else if (byte == '"' || byte == '\\')
            literal += {'\\', byte};
        else if (byte == '<' && (next == '/' || next == '!'))
            literal += "\\x3c";
        else
            literal += byte;
    }
    return literal += '"';
}

std::string jsProperty(std::string_view name, std::string_view value) {
    const auto isLetter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    };
    const bool isPlain = !name.empty() && isLetter(name[0]) &&
                         std::all_of(name.begin(), name.end(),
                                     [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); });
    std::string key = isPlain ? std::string(name) : jsString(name);
    if (name == "__proto__") // Unless it is computed, this key sets the object's prototype.
        key = jsList({jsString(name)});
    return key.append(":").append(value);
}

std::string jsNumber(double number) {
    std::string text = std::abs(number) < 1e15 && number == std::floor(number)
                           ? std::to_string(std::llround(number))
                           : numberText(number);
    if (text.starts_with("0.") || text.starts_with("-0."))
        text.erase(text.find('0'), 1);
    return text;
}

std::string jsList(const std::vector<std::string>& items) {
    return "[" + joinedByCommas(items) + "]";
}

std::string jsObject(const std::vector<std::string>& properties) {
    return "{" + joinedByCommas(properties) + "}";
}

std::string jsNumbers(const std::vector<double>& numbers) {
    std::vector<std::string> items(numbers.size());
    std::transform(numbers.begin(), numbers.end(), items.begin(), jsNumber);
    return jsList(items);
}

} // namespace dabble
