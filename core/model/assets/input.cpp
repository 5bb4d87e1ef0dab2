#include "core/model/assets/input.h"

#include "core/model/text/characters.h"

namespace dabble {

std::vector<InputAction> standardActions() {
    return {{.name = "left", .keys = {"Left", "A"}, .buttons = {PadButton::Left}},
            {.name = "right", .keys = {"Right", "D"}, .buttons = {PadButton::Right}},
            {.name = "up", .keys = {"Up", "W"}, .buttons = {PadButton::Up}},
            {.name = "down", .keys = {"Down", "S"}, .buttons = {PadButton::Down}},
            {.name = "jump", .keys = {"Space"}, .buttons = {PadButton::South}},
            {.name = "boost", .keys = {"Shift"}, .buttons = {PadButton::West}},
            {.name = "pause", .keys = {"P"}, .buttons = {PadButton::Start}}};
}

std::string canonicalKey(std::string_view name) {
    using Synonym = std::pair<std::string_view, std::string_view>;
    constexpr auto synonyms = std::to_array<Synonym>({{" ", "SPACE"},
                                                      {"CONTROL", "CTRL"},
                                                      {"ESCAPE", "ESC"},
                                                      {"ENTER", "RETURN"},
                                                      {"DELETE", "DEL"},
                                                      {"INSERT", "INS"},
                                                      {"PAGEUP", "PGUP"},
                                                      {"PAGEDOWN", "PGDOWN"},
                                                      {"CONTEXTMENU", "MENU"},
                                                      {"APPLICATION", "MENU"},
                                                      {"GUI", "META"},
                                                      {"WINDOWS", "META"},
                                                      {"COMMAND", "META"},
                                                      {"OPTION", "ALT"},
                                                      {"BACKTAB", "TAB"},
                                                      {"PRINTSCREEN", "PRINT"}});
    std::string key = inCapitals(name);
    for (const std::string_view prefix : {"ARROW", "LEFT ", "RIGHT ", "KEYPAD "})
        if (key.starts_with(prefix))
            key.erase(0, prefix.size());
    for (const auto& [from, to] : synonyms)
        if (from == key)
            return std::string(to);
    return key;
}

std::vector<std::string> actionNamesWith(const std::vector<InputAction>& bindings) {
    std::vector<std::string> names(actionNames.begin(), actionNames.end());
    const auto add = [&](const std::string& name) {
        if (names.size() < maxActions && !name.empty() &&
            std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    };
    for (const InputAction& binding : bindings)
        add(binding.name);
    for (const char* lane : laneNames)
        add(lane);
    return names;
}

std::optional<Action> actionNamed(std::string_view name, const std::vector<InputAction>& bindings) {
    const std::vector<std::string> names = actionNamesWith(bindings);
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Action>(found - names.begin()));
}

} // namespace dabble
