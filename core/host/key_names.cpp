#include "core/host/key_names.h"

#include "core/model/text/characters.h"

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
    using Synonym = std::pair<std::string_view, std::string_view>;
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
    for (const auto& [from, to] : punctuation)
        if (from == code)
            return std::string(to);
    return {};
}

bool isPlace(std::string_view name) {
    return name.size() == 1 && name != " " &&
           scanCodePlaces.find(inCapitals(name)) != std::string_view::npos;
}

} // namespace dabble
