#include "editor/document/maps/map_types.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/hierarchy.h"
#include "core/model/queries/links.h"
#include "core/model/queries/variables.h"
#include "core/model/schema/schema.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/names.h"

namespace dabble {
namespace {

/// A picture that is made for one size decides the size. An area or a look of the object's own does
/// not.
bool keepsItsSize(const Entity& object, const Entity& root) {
    if (root.player || (object.outline && object.outline->shape == OutlineShape::Point))
        return false;
    return !root.sprite || root.sprite->fit == Fit::Tile || root.sprite->fit == Fit::NineSlice ||
           (object.sprite && object.sprite->name == root.sprite->name);
}

/// A field sets the prefab's variable or script parameter of that name, or else is a custom
/// property.
void takeFields(const Project& project, const Entity& object, const Entity& old, Entity& instance) {
    const Entity inherited = instance;
    const Entity fields{.properties = object.properties};
    instance.properties.clear();
    instance.variables = object.variables;
    std::erase_if(instance.variables, [&](const EntityVariable& own) {
        return std::ranges::count(old.variables, own) > 0;
    });
    inheritByName(instance, inherited);
    instance.properties.clear();
    for (const CustomProperty& property : object.properties) {
        const bool isDeclared =
            property.name != "class" &&
            (std::ranges::count(inherited.variables, property.name, &EntityVariable::name) > 0 ||
             declarationOf(project, inherited, property.name));
        if (const auto value =
                isDeclared ? startValueOf(project, fields, property.name) : std::nullopt)
            setStartValue(project, instance, property.name, *value);
        else if (std::ranges::count(old.properties, property) == 0)
            instance.properties.push_back(property);
    }
    inheritByName(instance, inherited);
}

Entity instanceFor(const Project& project, const std::string& name, const Entity& object) {
    const Prefab& prefab = *project.prefabs.at(name);
    const Entity& root = *prefab.parts[0];
    const bool keepsSize = keepsItsSize(object, root);
    Transform place = root.transform;
    place.position = object.transform.position;
    place.rotation += object.transform.rotation;
    if (keepsSize)
        place.size = object.transform.size;
    else if (object.transform.rotation == 0) // It stands where the object stood.
        place.position.y += (place.size.y - object.transform.size.y) / 2;
    Entity instance = instanceOf(name, prefab, 0, place);
    instance.transform = place;
    const Entity old = object.prefab.empty() ? Entity() : inheritedBy(project, object);
    for (const Property& property : typeOf<Entity>().properties) {
        const std::string& key = property.key;
        const View own = View::of(object).field(property);
        const bool isOwnLook = key == "sprite" && (!root.sprite || keepsSize) && object.sprite &&
                               (!root.sprite || root.sprite->name == object.sprite->name);
        if (isOwnLook ||
            (key != "transform" && key != "sprite" && key != "prefab" && key != "variables" &&
             key != "properties" && !own.type->equal(own.data, View::of(old).field(property).data)))
            own.type->assign(Slot::of(instance).field(property).data, own.data);
    }
    if (instance.sprite && object.sprite && object.sprite->flip)
        instance.sprite->flip = true;
    instance.id = object.id;
    instance.parent = object.parent;
    instance.layer = object.layer;
    instance.mapObject = object.mapObject;
    takeFields(project, object, old, instance);
    return instance;
}

void addParts(const Project& project, const Entity& root, std::set<std::string>& taken,
              std::vector<Shared<Entity>>& entities) {
    const Prefab& prefab = *project.prefabs.at(root.prefab);
    std::map<std::string, std::string> ids = {{prefab.parts[0]->id, root.id}};
    for (const Shared<Entity>& part : std::span(prefab.parts).subspan(1))
        taken.insert(ids[part->id] =
                         uniqueName(root.id + "_" + part->id,
                                    [&](const std::string& id) { return taken.contains(id); }));
    for (std::size_t i = 1; i < prefab.parts.size(); ++i) {
        Entity part = instanceOf(root.prefab, prefab, i, root.transform);
        part.id = ids[prefab.parts[i]->id];
        part.parent = ids[prefab.parts[i]->parent];
        part.layer = root.layer;
        part.mapObject = root.mapObject + "/" + part.part;
        entities.emplace_back(std::move(part));
    }
}

} // namespace

std::string mapTypeOf(const Entity& entity) {
    for (const char* name : {"tiled_class", "class"})
        if (const auto found = std::ranges::find(entity.properties, name, &CustomProperty::name);
            found != entity.properties.end())
            return entity.mapObject.empty() || !entity.part.empty() ? std::string()
                                                                    : found->text.value_or("");
    return {};
}

std::string prefabOfType(const Project& project, const std::string& type) {
    const auto found = std::ranges::find(project.settings.mapTypes, type, &MapType::name);
    return found != project.settings.mapTypes.end() && project.prefabs.contains(found->prefab)
               ? found->prefab
               : std::string();
}

void applyMapTypes(const Project& project, Level& level, const std::string& type) {
    if (project.settings.mapTypes.empty())
        return;
    std::set<std::string> taken;
    for (const Shared<Entity>& entity : level.entities)
        taken.insert(entity->id);
    std::set<std::string> remade;
    std::vector<Shared<Entity>> entities;
    for (const Shared<Entity>& entity : level.entities) {
        const std::string own = mapTypeOf(*entity);
        const std::string prefab =
            !own.empty() && (type.empty() || own == type) ? prefabOfType(project, own) : "";
        if (!entity->part.empty() &&
            remade.contains(entity->mapObject.substr(0, entity->mapObject.find('/'))))
            continue;
        if (prefab.empty() || prefab == entity->prefab) {
            entities.push_back(entity);
            continue;
        }
        const Entity root = instanceFor(project, prefab, *entity);
        remade.insert(root.mapObject);
        entities.emplace_back(root);
        addParts(project, root, taken, entities);
    }
    level.entities = std::move(entities);
}

void setMapType(Project& project, const std::string& type, const std::string& prefab) {
    std::erase_if(project.settings.mapTypes,
                  [&](const MapType& known) { return known.name == type; });
    if (prefab.empty())
        return;
    project.settings.mapTypes.push_back({.name = type, .prefab = prefab});
    for (auto& entry : project.levels)
        if (entry.second->source)
            applyMapTypes(project, entry.second.edit(), type);
}

std::string addPrefabOfType(Project& project, const std::string& type) {
    Entity root{.id = std::string(rootPart)};
    for (const auto& [levelName, level] : project.levels)
        if (const auto found =
                std::ranges::find(level->entities, type,
                                  [](const Shared<Entity>& entity) { return mapTypeOf(*entity); });
            found != level->entities.end()) {
            root.transform.size = (*found)->transform.size;
            root.sprite = (*found)->sprite;
            break;
        }
    std::string name = freeAssetName(project, Refers::Prefab, type);
    project.prefabs[name] = Prefab{.parts = {std::move(root)}};
    return name;
}

} // namespace dabble
