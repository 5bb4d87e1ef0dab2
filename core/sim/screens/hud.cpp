#include "core/sim/screens/hud.h"

namespace dabble {
namespace {

/// What is solid, a player or a camera is only there to try the HUD out against.
bool joinsHud(const Entity& entity) {
    return !entity.collider && !entity.mass && !entity.camera && !entity.liquid;
}

Shared<Prefab> prefabOfHud(const Level& level) {
    constexpr double frontZ = 1000;
    const std::string rootId = ".";
    Prefab prefab{.parts = {Entity{.id = rootId}}};
    const Entity* viewed = nullptr;
    for (const Shared<Entity>& entity : level.entities) {
        if ((entity->camera && !(viewed && viewed->camera)) || (entity->player && !viewed))
            viewed = entity.get();
        const Entity* parent = level.find(entity->parent);
        if (!joinsHud(*entity))
            continue;
        Entity& part = prefab.parts.emplace_back(entity).edit();
        part.parent = parent && joinsHud(*parent) ? part.parent : rootId;
        part.transform.z += frontZ;
        if (part.sprite)
            part.sprite->lit = 0;
    }
    prefab.parts.front().edit().transform.position = viewed ? viewed->transform.position : Vec2();
    return prefab;
}

} // namespace

bool followHud(const Project& project, const std::string& level, std::int64_t clock,
               Spawns& spawns) {
    const RuleOrigin origin{.level = {}, .entity = {}, .prefab = std::string(hudPrefix)};
    const Level* hud = findAsset(project.levels, project.settings.hudLevel);
    const Level* played = findAsset(project.levels, level);
    std::optional<std::uint32_t> wanted;
    if (hud && played && played != hud && played->showsHud && !project.isScreen(level) &&
        hud->entities.size() < maxSpawned / 2)
        wanted = spawns.sourceFor(origin, origin.prefab + project.settings.hudLevel,
                                  prefabOfHud(*hud), {});
    const auto own = spawns.sourcesByRule.find(origin);
    if (own == spawns.sourcesByRule.end() || (wanted && spawns.sources[*wanted].count > 0))
        return false;
    bool hasChanged = wanted.has_value();
    for (const std::uint32_t source : own->second) {
        while (spawns.sources[source].count > 0) {
            spawns.vacant.push_back(static_cast<std::size_t>(spawns.sources[source].oldest));
            spawns.remove(spawns.vacant.back());
            hasChanged = true;
        }
    }
    if (wanted)
        for (SpawnSlot slot{.number = ++spawns.lastNumber, .bornAt = clock, .source = *wanted};
             slot.part < spawns.sources[*wanted].prefab->parts.size(); ++slot.part)
            spawns.add(slot);
    return hasChanged;
}

void placeHud(const Cast& cast, SimState& state) {
    const std::string& level = cast.project().settings.hudLevel;
    const Cast::Indices parts =
        level.empty() ? Cast::Indices() : cast.withTag(std::string(hudPrefix) + level);
    if (parts.empty())
        return;
    const Vec2 way = state.levelState.camera.centre - state.entities[parts.front()].position;
    for (const std::size_t index : parts) {
        state.entities[index].position += way;
        state.entities[index].previous += way;
    }
}

} // namespace dabble
