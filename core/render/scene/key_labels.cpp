#include "core/render/scene/key_labels.h"

#include "core/model/queries/links.h"
#include "core/sim/judging.h"

namespace dabble {
namespace {

/// The character of UTF-8 that the two bytes at `at` make, or 0 if they make none.
char32_t twoByteCharacterAt(std::string_view text, std::size_t at) {
    return at + 1 < text.size() && (text[at] & 0xe0) == 0xc0
               ? static_cast<char32_t>((text[at] & 0x1f) << 6 | (text[at + 1] & 0x3f))
               : 0;
}

bool isOneLatinCharacter(std::string_view text) {
    const char32_t wide = text.size() == 2 ? twoByteCharacterAt(text, 0) : 0;
    return (text.size() == 1 && text[0] > ' ' && text[0] <= '~') || (wide > 0xa0 && wide <= 0xff);
}

std::optional<std::string> keyMeantBy(const std::string& name, const Cast& cast) {
    if (name.size() == 1)
        return inCapitals(name);
    for (const InputAction& binding : bindingsOf(cast))
        if (binding.name == name && !binding.keys.empty())
            return binding.keys.front();
    return std::nullopt;
}

} // namespace

std::string inCapitals(std::string_view text) {
    std::string capitals(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char32_t wide = twoByteCharacterAt(text, at);
        if (text[at] >= 'a' && text[at] <= 'z') {
            capitals[at] = static_cast<char>(text[at] - 0x20);
        } else if ((wide >= U'à' && wide <= U'þ' && wide != U'÷') ||
                   (wide >= U'α' && wide <= U'ω') || (wide >= U'а' && wide <= U'я')) {
            capitals[at] = static_cast<char>(0xc0 | (wide - 0x20) >> 6);
            capitals[at + 1] = static_cast<char>(0x80 | ((wide - 0x20) & 0x3f));
        }
    }
    return capitals;
}

void KeyLabels::set(std::string_view place, std::string_view label) {
    const std::string name = inCapitals(place);
    m_labels.erase(name);
    // A keyboard that types other signs in the top row still has the digits printed there.
    const bool isDigit = name.size() == 1 && name[0] >= '0' && name[0] <= '9';
    if (!isDigit && isOneLatinCharacter(label) && inCapitals(label) != name)
        m_labels[name] = inCapitals(label);
}

std::string KeyLabels::of(std::string_view key) const {
    const auto found = m_labels.find(inCapitals(key));
    return found == m_labels.end() ? std::string(key) : found->second;
}

bool KeyLabels::differs(std::string_view key) const {
    return m_labels.contains(inCapitals(key));
}

std::string KeyLabels::filledIn(std::string text, const Cast& cast) const {
    const std::string opening = "{" + std::string(keyPlaceholder);
    for (std::size_t at = text.find(opening); at != std::string::npos;
         at = text.find(opening, at + 1)) {
        const std::size_t name = at + opening.size();
        const std::size_t end = text.find('}', name);
        if (end == std::string::npos)
            break;
        if (const auto key = keyMeantBy(text.substr(name, end - name), cast))
            text.replace(at, end + 1 - at, of(*key));
    }
    return text;
}

} // namespace dabble
