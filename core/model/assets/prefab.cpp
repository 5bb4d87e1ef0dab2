#include "core/model/assets/prefab.h"

#include "core/model/io/json_reader.h"
#include "core/model/io/json_writer.h"
#include "core/model/queries/hierarchy.h"

#include <nlohmann/json.hpp>

namespace dabble {
namespace {

using PathSet = std::set<std::string>;

constexpr std::array ownPaths = {
    "id", "prefab", "parent", "part", "layer", "map_object", "transform.position"};

bool holdsPathUnder(const PathSet& paths, const std::string& path) {
    const auto next = paths.lower_bound(path + '.');
    return next != paths.end() && next->starts_with(path + '.');
}

View blankItemOf(const Type& list) {
    return {list.item, list.item->defaults, list.item->defaults};
}

/// Adds the paths at which `own` differs from `base`. On entry `paths` has the held overrides,
/// which decide whether a list is overridden whole or item by item.
void addDifferences(const View& own, const View& base, const std::string& path, PathSet& paths) {
    const Type& type = *own.type;
    if (own.overridden == base.overridden && type.equal(own.data, base.data))
        return;
    if (type.shape == Type::Shape::Record) {
        for (const Property& property : type.properties)
            addDifferences(own.field(property), base.field(property), joinPath(path, property.key),
                           paths);
        if (type.unknown(own.data) != type.unknown(base.data) && !holdsPathUnder(paths, path))
            paths.insert(path);
        return;
    }
    const bool isList = type.shape == Type::Shape::List;
    const bool byItem = type.item && type.item->shape == Type::Shape::Record &&
                        own.size() >= base.size() &&
                        (!isList || (!own.property->hints.hidden && !paths.contains(path) &&
                                     (own.size() == base.size() || holdsPathUnder(paths, path))));
    for (std::size_t i = 0; byItem && i < own.size(); ++i) {
        const std::string at = isList ? joinPath(path, std::to_string(i)) : path;
        addDifferences(own.item(i), i < base.size() ? base.item(i) : blankItemOf(type), at, paths);
        if (i >= base.size() && !holdsPathUnder(paths, at))
            paths.insert(at);
    }
    if (!byItem)
        paths.insert(path);
}

/// Adds the paths that `json` sets in a record of `type`.
void addMentions(const nlohmann::json& json, const Type& type, const std::string& path,
                 PathSet& paths) {
    if (type.shape == Type::Shape::Optional && !json.is_null()) {
        addMentions(json, *type.item, path, paths);
    } else if (type.shape == Type::Shape::Leaf || !json.is_object() || json.empty()) {
        paths.insert(path);
    } else {
        for (const auto& entry : json.items())
            if (const Property* property = type.property(entry.key()); property || type.item)
                addMentions(entry.value(), property ? *property->type : *type.item,
                            joinPath(path, entry.key()), paths);
    }
}

/// Calls `visit(own, inherited)` for each list whose items an instance overrides by their names.
template <class Visit>
void forEachNamedList(Entity& instance, const Entity& inherited, Visit visit) {
    visit(instance.properties, inherited.properties);
    visit(instance.variables, inherited.variables);
    for (std::size_t i = 0; i < std::min(instance.scripts.size(), inherited.scripts.size()); ++i)
        if (instance.scripts[i].name == inherited.scripts[i].name)
            visit(instance.scripts[i].parameters, inherited.scripts[i].parameters);
}

bool isNamedList(const std::string& path) {
    return path == "properties" || path == "variables" ||
           (path.starts_with("scripts.") && path.ends_with(".parameters"));
}

} // namespace

const Entity* prototypeOf(const Project& project, const Entity& instance) {
    const Prefab* prefab = findAsset(project.prefabs, instance.prefab);
    if (!prefab || prefab->parts.empty())
        return nullptr;
    for (const Shared<Entity>& part : prefab->parts)
        if (part->id == instance.part)
            return part.get();
    return prefab->parts.front().get();
}

Entity inheritedBy(const Project& project, const Entity& instance) {
    const Entity* prototype = prototypeOf(project, instance);
    Entity inherited = prototype ? *prototype : Entity();
    moveBy(inherited, instance.transform.position - inherited.transform.position);
    for (const char* path : ownPaths) {
        const Slot slot = Slot::of(inherited).find(path);
        slot.type->assign(slot.data, View::of(instance).find(path).data);
    }
    inherited.unknown = instance.unknown;
    inherited.heldOverrides.clear();
    return inherited;
}

PathSet overridesOf(const Entity& instance, const Entity& inherited) {
    PathSet paths;
    for (const std::string& path : instance.heldOverrides)
        if (View::of(instance).find(path))
            paths.insert(path);
    addDifferences(View::of(instance), View::of(inherited), "", paths);
    return paths;
}

void inheritByName(Entity& instance, const Entity& inherited) {
    forEachNamedList(instance, inherited, [](auto& owned, const auto& shared) {
        auto all = shared;
        std::vector<bool> replaced(all.size());
        for (auto& own : owned) {
            std::size_t i = 0;
            while (i < replaced.size() && (replaced[i] || all[i].name != own.name))
                ++i;
            if (i < replaced.size()) {
                replaced[i] = true;
                all[i] = std::move(own);
            } else {
                all.push_back(std::move(own));
            }
        }
        owned = std::move(all);
    });
}

void readInstance(const Project& project, const nlohmann::json& json, Entity& instance) {
    const Entity inherited = inheritedBy(project, instance);
    instance = inherited;
    readJson(json, Slot::of(instance), inherited.id);
    inheritByName(instance, inherited);

    PathSet mentioned;
    addMentions(json, typeOf<Entity>(), "", mentioned);
    for (const char* path : ownPaths)
        mentioned.erase(path);
    std::erase_if(mentioned, isNamedList);
    for (const std::string& path : overridesOf(instance, inherited))
        mentioned.erase(path);
    instance.heldOverrides.assign(mentioned.begin(), mentioned.end());
}

std::string instanceText(const Project& project, const Entity& instance, int depth) {
    const Entity inherited = inheritedBy(project, instance);
    PathSet paths = overridesOf(instance, inherited);
    for (const char* path : ownPaths)
        if (!View::of(instance).find(path).isDefault())
            paths.insert(path);
    if (std::none_of(paths.begin(), paths.end(), isNamedList))
        return jsonPatch(View::of(instance), paths, depth);
    Entity own = instance;
    forEachNamedList(own, inherited, [](auto& owned, const auto& shared) {
        std::erase_if(owned, [&](const auto& item) {
            return std::count(shared.begin(), shared.end(), item) > 0;
        });
    });
    return jsonPatch(View::of(own), paths, depth);
}

Entity instanceOf(const std::string& name, const Prefab& prefab, std::size_t part,
                  const Transform& root) {
    Entity instance = *prefab.parts[part];
    instance.prefab = name;
    instance.part = part == 0 ? "" : instance.id;
    if (part == 0)
        instance.id = name;
    else if (instance.parent == prefab.parts[0]->id)
        instance.parent = name;
    carry(instance, prefab.parts[0]->transform, root);
    return instance;
}

void editPrefab(Project& project, const std::string& name,
                const std::function<void(Prefab&)>& change) {
    const Project before = project;
    change(project.prefabs.at(name).edit());
    for (auto& [levelName, level] : project.levels) {
        for (std::size_t i = 0; i < level->entities.size(); ++i) {
            if (level->entities[i]->prefab != name)
                continue;
            // Round-trip through the file's text, so that the result matches reopening the project.
            Entity& instance = level.edit().entities[i].edit();
            readInstance(project, parseJson(instanceText(before, instance, 0)), instance);
        }
    }
}

} // namespace dabble
