#include "core/model/io/file_names.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace dabble {
namespace {

/// True for a name that Windows reserves for a device, in any folder and with any extension.
bool isDeviceName(std::string stem) {
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& letter : stem)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    if (stem.size() > 3 && (stem.starts_with("com") || stem.starts_with("lpt"))) {
        const std::string digit = stem.substr(3);
        return (digit.size() == 1 && digit[0] >= '0' && digit[0] <= '9') || digit == "¹" ||
               digit == "²" || digit == "³";
    }
    constexpr std::array devices = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    return std::find(devices.begin(), devices.end(), stem) != devices.end();
}

bool isForbiddenInNames(char letter) {
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    return static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string::npos;
}

/// File systems allow 255 bytes, of which extensions and numbers need some.
std::string_view cutToFileName(std::string_view name) {
    std::size_t length = std::min<std::size_t>(name.size(), 200);
    while (length > 0 && length < name.size() && (name[length] & 0xc0) == 0x80)
        --length; // Do not split a UTF-8 character.
    return name.substr(0, length);
}

} // namespace

std::string safeAssetName(std::string_view wanted) {
    wanted = cutToFileName(wanted);
    std::string name(wanted.empty() ? "_" : wanted);
    for (char& letter : name)
        if (isForbiddenInNames(letter))
            letter = '_';
    if (name.front() == '.') // Hidden files are not read.
        name.front() = '_';
    if (const std::string stem = name.substr(0, name.find('.')); isDeviceName(stem))
        name.insert(stem.size(), "_");
    return name;
}

bool isPortableFileName(std::string_view name) {
    return !name.empty() && name.back() != '.' && name.back() != ' ' &&
           std::none_of(name.begin(), name.end(), isForbiddenInNames) &&
           !isDeviceName(std::string(name.substr(0, name.find('.'))));
}

std::string fileNameFor(std::string_view name) {
    std::string safe = safeAssetName(name);
    if (safe == name && isPortableFileName(name))
        return safe;
    std::uint32_t hash = 0x811c9dc5; // FNV-1a
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193;
    return safe + "_" + std::to_string(hash);
}

} // namespace dabble
