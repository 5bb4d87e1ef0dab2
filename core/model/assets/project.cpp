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

} // namespace dabble
