#include "core/api/instance_templates.h"

#include "core/api/dabble.h"
#include "core/model/queries/entity_traits.h"
#include "core/model/queries/hierarchy.h"
#include "core/sim/hosting/host_state.h"

#include <set>

namespace dabble {

namespace {

/// The level that `ID` or `LEVEL/ID` is in, and the id. The start level is tried first.
std::pair<const Level*, std::string> findLevelEntity(const Project& project,
                                                     const std::string& name) {
    if (const std::size_t slash = name.find('/'); slash != std::string::npos)
        if (const Level* level = findAsset(project.levels, name.substr(0, slash));
            level && level->find(name.substr(slash + 1)))
            return {level, name.substr(slash + 1)};
    if (const Level* start = findAsset(project.levels, project.startLevel());
        start && start->find(name))
        return {start, name};
    for (const auto& entry : project.levels)
        if (entry.second->find(name))
            return {entry.second.get(), name};
    return {};
}

/// The entity and its descendants, whose ids become their part names where those differ.
Prefab prefabOfEntity(const Level& level, const std::string& id) {
    const auto root = static_cast<std::size_t>(
        std::find_if(level.entities.begin(), level.entities.end(),
                     [&](const Shared<Entity>& entity) { return entity->id == id; }) -
        level.entities.begin());
    std::vector<std::size_t> members = Hierarchy(level.entities).descendantsOf(root);
    std::sort(members.begin(), members.end());
    members.insert(members.begin(), root);

    std::set<std::string> taken;
    for (const std::size_t member : members)
        taken.insert(level.entities[member]->id);
    std::map<std::string, std::string> names;
    for (const std::size_t member : members) {
        const Entity& entity = *level.entities[member];
        const bool isFree =
            member != root && isValidId(entity.part) && taken.insert(entity.part).second;
        names[entity.id] = isFree ? entity.part : entity.id;
    }
    Prefab prefab;
    for (const std::size_t member : members) {
        Entity part = *level.entities[member];
        part.id = names.at(part.id);
        part.parent = member == root ? "" : names.at(part.parent);
        if (member == root && !part.prefab.empty()) // Rules may ask for it by that name.
            (part.tags ? *part.tags : part.tags.emplace()).names.push_back(part.prefab);
        part.prefab = part.part = part.layer = "";
        prefab.parts.emplace_back(std::move(part));
    }
    return prefab;
}

std::optional<Shared<Prefab>> prefabNamed(const Project& project, const std::string& name) {
    if (const auto found = project.prefabs.find(name); found != project.prefabs.end())
        return found->second;
    if (const auto [level, id] = findLevelEntity(project, name); level)
        return prefabOfEntity(*level, id);
    return std::nullopt;
}

Entity bodyLike(const Entity& model, const std::string& name, std::uint32_t flags) {
    Entity body{.id = "body"};
    body.transform.z = model.transform.z;
    body.mass = model.mass.value_or(Mass());
    body.agility = model.agility;
    body.buoyancy = model.buoyancy;
    body.floater = name.empty() ? Floater() : model.floater;
    body.emitters = model.emitters;
    body.light = model.light;
    body.tags = model.tags.value_or(Tags());
    if (!name.empty())
        body.tags->names.push_back(name);
    if ((flags & DABBLE_BODY_PLAYER) != 0)
        body.player.emplace();
    if ((flags & DABBLE_BODY_PUSHES) != 0)
        body.collider.emplace().visible = false;
    return body;
}

} // namespace

std::string InstanceTemplate::name() const {
    if (kind == Kind::Effect)
        return source;
    return kind == Kind::Solid ? std::string(hostSolid)
                               : "/body/" + std::to_string(flags) + "/" + source;
}

std::optional<Shared<Prefab>> InstanceTemplate::prefabIn(const Project& project) const {
    if (kind == Kind::Effect)
        return prefabNamed(project, source);
    Entity root{.id = "solid"};
    if (kind == Kind::Solid)
        root.collider.emplace().visible = false;
    else if (source.empty())
        root = bodyLike({}, source, flags);
    else if (const auto model = prefabNamed(project, source))
        root = bodyLike(*(*model)->parts.front(), source, flags);
    else
        return std::nullopt;
    return Prefab{.parts = {std::move(root)}};
}

std::string sourceNamed(const Project& project, const std::string& name) {
    constexpr std::string_view folder = "prefabs/";
    if (name.starts_with(folder) && project.prefabs.contains(name.substr(folder.size())))
        return name.substr(folder.size());
    if (const auto [level, id] = findLevelEntity(project, name);
        level && level->find(id)->prefab == name)
        for (const auto& entry : project.levels)
            if (entry.second.get() == level)
                return entry.first + "/" + id;
    return name;
}

std::vector<std::string> effectNamesOf(const Project& project) {
    std::vector<std::string> names = project.names(Refers::Prefab);
    std::set<std::string> taken(names.begin(), names.end());
    for (const auto& [levelName, level] : project.levels) {
        for (const Shared<Entity>& entity : level->entities) {
            if (!entity->parent.empty() || !(entity->liquid || hasTrait(*entity, Trait::Effect) ||
                                             hasTrait(*entity, Trait::BakeOffered)))
                continue;
            const bool isFirst = findLevelEntity(project, entity->id).first == level.get();
            if (isFirst && entity->id == entity->prefab)
                continue;
            const bool isShort = isFirst && taken.insert(entity->id).second;
            names.push_back(isShort ? entity->id : levelName + "/" + entity->id);
        }
    }
    return names;
}

} // namespace dabble
