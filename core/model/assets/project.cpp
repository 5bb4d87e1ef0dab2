#include "core/model/assets/project.h"

namespace dabble {

template class Shared<Entity>;
template class Shared<Layer>;
template class Shared<Level>;
template class Shared<Sprite>;
template class Shared<Palette>;
template class Shared<Sound>;
template class Shared<Replay>;
template class Shared<Tileset>;
template class Shared<Prefab>;
template class Shared<Song>;
template class Shared<Script>;

Project::Project() = default;
Project::Project(const Project& other) = default;
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(const Project& other) = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;
bool Project::operator==(const Project& other) const = default;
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

/// File systems allow 255 bytes, of which extensions and numbers need some.
std::string_view cutToFileName(std::string_view name) {
    std::size_t length = std::min<std::size_t>(name.size(), 200);
    while (length > 0 && length < name.size() && (name[length] & 0xc0) == 0x80)
        --length; // Do not split a UTF-8 character.
    return name.substr(0, length);
}

constexpr std::string_view titlePrefix = "title:";

} // namespace

std::string idFromTitle(const std::string& name) {
    return std::string(titlePrefix) + name;
}

std::string progressKey(const Settings& settings) {
    const std::string id = settings.id.empty() ? idFromTitle(settings.name) : settings.id;
    return id.starts_with(titlePrefix) ? id.substr(titlePrefix.size()) : id;
}

std::string Project::startLevel() const {
    if (levels.contains(settings.startLevel))
        return settings.startLevel;
    return levels.empty() ? std::string() : levels.begin()->first;
}

bool Project::isScreen(std::string_view level) const {
    return !level.empty() && level != startLevel() &&
           (level == settings.titleLevel || level == settings.pauseLevel ||
            level == settings.winLevel || level == settings.loseLevel ||
            level == settings.hudLevel);
}

std::vector<std::string> Project::names(Refers kind) const {
    if (kind == Refers::Action)
        return actionNamesWith(settings.actions);
    std::vector<std::string> found;
    for (std::size_t i = 0; kind == Refers::Variable && i < settings.variables.size(); ++i)
        found.push_back(settings.variables[i].name);
    forEachAssetKind([&](const AssetKind& candidate, auto member) {
        if (candidate.refers == kind)
            for (const auto& entry : this->*member)
                found.push_back(entry.first);
    });
    return found;
}

const Tileset* Project::tilesetOf(const Layer& layer, Cell cell) const {
    const auto slot = static_cast<std::size_t>(cell.tileset());
    return slot < layer.tilesets.size() ? findAsset(tilesets, layer.tilesets[slot]) : nullptr;
}

std::string safeAssetName(std::string_view wanted) {
    constexpr std::string_view forbidden = "/\\:*?\"<>|";
    wanted = cutToFileName(wanted);
    std::string name(wanted.empty() ? "_" : wanted);
    for (char& letter : name)
        if (static_cast<unsigned char>(letter) < ' ' || forbidden.find(letter) != std::string::npos)
            letter = '_';
    if (name.front() == '.') // Hidden files are not read.
        name.front() = '_';
    if (const std::string stem = name.substr(0, name.find('.')); isDeviceName(stem))
        name.insert(stem.size(), "_");
    return name;
}

} // namespace dabble
