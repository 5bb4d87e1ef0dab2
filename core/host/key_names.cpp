#include "core/host/key_names.h"

#include "core/render/scene/key_labels.h"

#include <array>

namespace dabble {
namespace {

// Each table has the places in the order of their codes, from 0. A space is some other key.
constexpr std::string_view scanCodePlaces =
    "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
// Usages 49 and 50 are the same key, on keyboards with a low and a tall Return.
constexpr std::string_view usagePlaces =
    "    ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890     -=[]\\\\;'`,./";
constexpr std::string_view macPlaces = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

std::string placeIn(std::string_view places, int code) {
    const auto index = static_cast<std::size_t>(code);
    return index < places.size() && places[index] != ' ' ? std::string(1, places[index]) : "";
}

struct Synonym {
    std::string_view from;
    std::string_view to;
};

template <std::size_t count>
std::string_view lookedUp(const std::array<Synonym, count>& synonyms, std::string_view name,
                          std::string_view otherwise) {
    for (const Synonym& synonym : synonyms)
        if (synonym.from == name)
            return synonym.to;
    return otherwise;
}

} // namespace

std::string placeOfScanCode(int code) {
    return placeIn(scanCodePlaces, code);
}

std::string placeOfUsage(int usage) {
    return placeIn(usagePlaces, usage);
}

std::string placeOfMacKey(int code) {
    return placeIn(macPlaces, code);
}

std::string placeOfBrowserCode(std::string_view code) {
    constexpr auto punctuation = std::to_array<Synonym>({{"Minus", "-"},
                                                         {"Equal", "="},
                                                         {"BracketLeft", "["},
                                                         {"BracketRight", "]"},
                                                         {"Backslash", "\\"},
                                                         {"Semicolon", ";"},
                                                         {"Quote", "'"},
                                                         {"Backquote", "`"},
                                                         {"Comma", ","},
                                                         {"Period", "."},
                                                         {"Slash", "/"}});
    for (const std::string_view kind : {"Key", "Digit"})
        if (code.starts_with(kind) && code.size() == kind.size() + 1)
            return std::string(code.substr(kind.size()));
    return std::string(lookedUp(punctuation, code, ""));
}

bool isPlace(std::string_view name) {
    return name.size() == 1 && name != " " &&
           scanCodePlaces.find(inCapitals(name)) != std::string_view::npos;
}

std::string canonicalKey(std::string_view name) {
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
    return std::string(lookedUp(synonyms, key, key));
}

} // namespace dabble
