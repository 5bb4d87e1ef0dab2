#include "app/player/settings_migration.h"

#include "app/player/files.h"
#include "core/model/io/json_reader.h"

#include <SDL.h>
#include <charconv>

namespace dabble {
namespace {

std::string iniText(const char* name) {
    const auto variable = [](const char* called) -> std::string {
        const char* value = SDL_getenv(called);
        return value ? value : "";
    };
#ifdef _WIN32
    const std::string folder = variable("APPDATA");
#else
    const std::string chosen = variable("XDG_CONFIG_HOME");
    const std::string folder = chosen.empty() ? variable("HOME") + "/.config" : chosen;
#endif
    const std::string file = folder + "/Dabble/" + name;
    return isMissing(file) ? "" : readBytes(file);
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* const digits = text.data() + at + 1;
        const bool isEscape = text[at] == '%' && at + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[at];
        at += isEscape ? 2 : 0;
    }
    return decoded;
}

/// The numbers of one section. The player percent-encoded each name, and Qt did so again.
Variables sectionOf(std::string_view ini, const std::string& section) {
    const auto nameOf = [](std::string_view text) { return percentDecoded(percentDecoded(text)); };
    Variables numbers;
    bool isInside = false;
    while (!ini.empty()) {
        const std::string_view line = ini.substr(0, ini.find_first_of("\r\n"));
        ini.remove_prefix(std::min(ini.size(), line.size() + 1));
        const std::size_t equals = line.find('=');
        if (line.starts_with('['))
            isInside = nameOf(line) == "[" + section + "]";
        else if (isInside && equals != std::string_view::npos)
            if (const auto number = numberInJson(line.substr(equals + 1)))
                numbers[nameOf(line.substr(0, equals))] = *number;
    }
    return numbers;
}

} // namespace

Variables progressOfFirstRelease(const std::string& key) {
    Variables progress;
    for (const auto& [name, value] : sectionOf(iniText("progress.ini"), "_" + key))
        if (name.starts_with('_'))
            progress[name.substr(1)] = value;
    return progress;
}

Variables playerSettingsOfFirstRelease() {
    return sectionOf(iniText("player.ini"), "General");
}

} // namespace dabble
