#include "core/render/scene/screens/key_labels.h"

#include "core/model/queries/links.h"
#include "core/model/text/characters.h"
#include "core/sim/screens/player_data.h"

namespace dabble {
namespace {

bool isOneLatinCharacter(std::string_view text) {
    const std::u32string all = decodedUtf8(text);
    return all.size() == 1 &&
           ((all[0] > ' ' && all[0] <= '~') || (all[0] > 0xa0 && all[0] <= 0xff));
}

/// As on an Xbox gamepad, whose layout the other makers' follow on a computer.
const char* labelOfButton(PadButton button) {
    return std::array{"A",    "B",  "X",  "Y",  "Left", "Right", "Up",
                      "Down", "LB", "RB", "LT", "RT",   "Start", "Back"}[static_cast<std::size_t>(
        button)];
}

} // namespace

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

std::string KeyLabels::ofAction(const std::string& name, const Cast& cast,
                                const SimState& state) const {
    for (const InputAction& binding : presentBindingsOf(cast, state)) {
        if (binding.name != name)
            continue;
        // A touch screen's button shows its own label, or else its action's name.
        if (device == InputDevice::Touch && !name.starts_with("lane_"))
            return binding.touchLabel.empty() ? labelFor(name) : binding.touchLabel;
        if (!binding.buttons.empty() && (device == InputDevice::Gamepad || binding.keys.empty()))
            return labelOfButton(binding.buttons.front());
        if (!binding.keys.empty())
            return of(binding.keys.front());
    }
    return {};
}

std::string KeyLabels::filledIn(std::string text, const Cast& cast, const SimState& state) const {
    const std::string opening = "{" + std::string(keyPlaceholder);
    for (std::size_t at = text.find(opening); at != std::string::npos;
         at = text.find(opening, at + 1)) {
        const std::size_t name = at + opening.size();
        const std::size_t end = text.find('}', name);
        if (end == std::string::npos)
            break;
        const std::string meant = text.substr(name, end - name);
        if (const std::string label =
                meant.size() == 1 ? of(inCapitals(meant)) : ofAction(meant, cast, state);
            !label.empty())
            text.replace(at, end + 1 - at, label);
    }
    return text;
}

} // namespace dabble
