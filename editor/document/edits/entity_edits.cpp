#include "editor/document/edits/entity_edits.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/animation_rules.h"
#include "core/model/queries/entity_traits.h"
#include "core/model/queries/name_uses.h"
#include "core/model/schema/schema.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"

#include <QStringList>
#include <unordered_set>

namespace dabble {
namespace {

using IdSet = std::unordered_set<std::string>;

IdSet idsIn(const Level& level) {
    IdSet ids;
    for (const Shared<Entity>& entity : level.entities)
        ids.insert(entity->id);
    return ids;
}

std::string freeId(std::string wanted, const IdSet& taken) {
    for (char& letter : wanted)
        if (!isValidId({&letter, 1}))
            letter = '_';
    return uniqueName(wanted.empty() ? "entity" : wanted,
                      [&](const std::string& id) { return taken.contains(id); });
}

/// For each of the level's entities, whether it or one of its ancestors is selected.
std::vector<bool> inSelectedHierarchies(const Level& level, const Selection& selection) {
    const IdSet selected(selection.entities.begin(), selection.entities.end());
    std::vector<bool> taken;
    taken.reserve(level.entities.size());
    for (const Shared<Entity>& entity : level.entities)
        taken.push_back(selected.contains(entity->id));
    const Hierarchy hierarchy(level.entities);
    for (const std::size_t child : hierarchy.children())
        taken[child] = taken[child] || taken[*hierarchy.parentOf(child)];
    return taken;
}

/// A child keeps its old id as its part name, by which sequences and prefabs refer to it.
void changeId(Entity& entity, const std::string& id) {
    if (entity.part.empty() && !entity.parent.empty() && id != entity.id)
        entity.part = entity.id;
    entity.id = id;
}

/// Empty if that is locked or hidden. What is in no layer is drawn in front of the player.
std::string playersLayerOf(const Level& level) {
    for (const Shared<Entity>& entity : level.entities)
        if (const Layer* layer = entity->player ? level.findLayer(entity->layer) : nullptr)
            return layer->visible && !layer->locked ? layer->name : "";
    return {};
}

bool isNamedBySequence(const Project& project, const std::string& part) {
    const auto names = [&](const auto& item) { return item.target == part; };
    for (const auto& [name, sprite] : project.sprites)
        for (const Sequence& sequence : sprite->sequences)
            if (std::any_of(sequence.tracks.begin(), sequence.tracks.end(), names) ||
                std::any_of(sequence.events.begin(), sequence.events.end(), names))
                return true;
    return false;
}

} // namespace

void addEntities(Draft& draft, std::vector<Entity> entities, bool isCopy) {
    Level& level = draft.level();
    entities.resize(std::min(entities.size(), maxEntities - level.entities.size()));
    const IdSet present = idsIn(level);
    const std::string usualLayer = isCopy ? "" : playersLayerOf(level);
    IdSet taken = present;
    std::map<std::string, std::string> renamed;
    for (Entity& entity : entities) {
        const std::string id = renamed[entity.id] = freeId(entity.id, taken);
        changeId(entity, id);
        taken.insert(id);
    }
    const auto holdsEntities = [&](const std::string& name) {
        const Layer* layer = level.findLayer(name);
        return layer && layer->kind == LayerKind::Entities;
    };
    std::vector<std::string> roots;
    for (Entity& entity : entities) {
        if (!holdsEntities(entity.layer))
            entity.layer =
                holdsEntities(draft.selection.layer) ? draft.selection.layer : usualLayer;
        entity.mapObject.clear(); // Reloading the map must not move the copy.
        const Entity copied = entity;
        const auto follows = [&](const NameUse& use) {
            return use.kind == Refers::Entity && use.level.empty() && renamed.contains(use.name) &&
                   (entity.prefab.empty() || use.path.starts_with("properties.") ||
                    use.path.ends_with(".start"));
        };
        renameUses(
            View::of(copied),
            [&](const NameUse& use) {
                return follows(use) ? std::optional(renamed[use.name]) : std::nullopt;
            },
            [&] { return Slot::of(entity); });
        if (!renamed.contains(entity.parent))
            roots.push_back(entity.id);
        if (renamed.contains(entity.parent) || !present.contains(entity.parent))
            entity.parent = renamed.contains(entity.parent) ? renamed[entity.parent] : "";
        if (!prototypeOf(draft.project, entity)) {
            entity.prefab.clear();
            entity.heldOverrides.clear();
        }
        level.entities.emplace_back(std::move(entity));
    }
    draft.select(std::move(roots));
}

std::vector<Entity> selectedWithDescendants(const Level& level, const Selection& selection) {
    const std::vector<bool> taken = inSelectedHierarchies(level, selection);
    std::vector<Entity> found;
    for (std::size_t i = 0; i < taken.size(); ++i)
        if (taken[i])
            found.push_back(*level.entities[i]);
    return found;
}

std::vector<Entity> selectedEntities(const Level& level, const Selection& selection) {
    const IdSet selected(selection.entities.begin(), selection.entities.end());
    std::vector<Entity> found;
    for (const Shared<Entity>& entity : level.entities)
        if (selected.contains(entity->id))
            found.push_back(*entity);
    return found;
}

void editSelected(Draft& draft, const std::function<void(Entity&)>& change) {
    const IdSet selected(draft.selection.entities.begin(), draft.selection.entities.end());
    std::vector<Shared<Entity>>& entities = draft.level().entities;
    std::map<std::size_t, Transform> starts;
    for (std::size_t i = 0; i < entities.size(); ++i) {
        if (!selected.contains(entities[i]->id))
            continue;
        starts[i] = entities[i]->transform;
        Entity& entity = entities[i].edit();
        change(entity);
        if (const Entity* prototype = prototypeOf(draft.project, entity))
            inheritByName(entity, *prototype);
    }
    const Hierarchy hierarchy(entities);
    for (const std::size_t child : hierarchy.children()) {
        const std::size_t parent = *hierarchy.parentOf(child);
        if (!starts.contains(parent) || starts.contains(child) ||
            starts[parent] == entities[parent]->transform)
            continue;
        starts[child] = entities[child]->transform;
        carry(entities[child].edit(), starts[parent], entities[parent]->transform);
    }
}

void duplicateSelected(Draft& draft, Vec2 offset) {
    std::vector<Entity> copies = selectedWithDescendants(draft.level(), draft.selection);
    for (Entity& copy : copies)
        moveBy(copy, offset);
    addEntities(draft, std::move(copies), true);
}

void removeSelected(Draft& draft) {
    const std::vector<bool> taken = inSelectedHierarchies(draft.level(), draft.selection);
    std::vector<Shared<Entity>> kept;
    for (std::size_t i = 0; i < taken.size(); ++i)
        if (!taken[i])
            kept.push_back(draft.level().entities[i]);
    draft.level().entities = std::move(kept);
}

void renameEntity(Draft& draft, const std::string& id, const std::string& wanted) {
    if (wanted.empty() || !draft.level().find(id))
        return;
    IdSet taken = idsIn(draft.level());
    taken.erase(id);
    const std::string name = freeId(wanted, taken);
    if (name == id)
        return;
    // A part that a sequence or its prefab names keeps that name. Other parts use their id.
    Entity renamed = *draft.level().find(id);
    if (isNamedBySequence(draft.project, id))
        changeId(renamed, name);
    renameEntityUses(draft.project, draft.selection.level, id, name, renamed.part == id);
    Entity& entity = *draft.level().edit(id);
    entity.id = name;
    entity.part = renamed.part;
    for (Shared<Entity>& other : draft.level().entities)
        if (other->parent == id)
            other.edit().parent = name;
    draft.select({name});
}

void setParent(Draft& draft, const std::vector<std::string>& ids, const std::string& parent) {
    Level& level = draft.level();
    IdSet movable(ids.begin(), ids.end());
    const Hierarchy hierarchy(level.entities);
    for (std::size_t i = 0; i < level.entities.size(); ++i)
        if (level.entities[i]->id == parent)
            for (std::optional above = i; above; above = hierarchy.parentOf(*above))
                movable.erase(level.entities[*above]->id);
    for (Shared<Entity>& entity : level.entities)
        if (movable.contains(entity->id))
            entity.edit().parent = parent;
}

void addComponent(Entity& entity, std::string_view key) {
    if (key == "animator" && !entity.animator) {
        entity.animator = Animator{.rules = rulesOf(entity)};
        std::erase_if(entity.animator->rules,
                      [&](const AnimationRule& rule) { return !canMake(entity, rule.move); });
    }
    // A character's size is its collider's, which its art seldom has.
    if (key == "sprite" && !entity.sprite && hasTrait(entity, Trait::Walker))
        entity.sprite = Appearance{.fit = Fit::Natural};
    const Slot slot = Slot::of(entity).find(key);
    if (slot.type->shape == Type::Shape::List)
        slot.append();
    else
        slot.content();

    const Vec2 here = entity.transform.position;
    if (key == "path" && entity.path->points.empty())
        entity.path->points = {here, here + Vec2(4, 0)};
    if (key == "joints")
        entity.joints.back().targetAnchor = here;
    if (key == "joints" && entity.joints.size() == 1)
        addComponent(entity, "mass");
    if (key == "emitters")
        entity.emitters.back().velocity = {{-1, 1}, {1, 2}};
    if (key == "text" && entity.text->text.empty())
        entity.text->text = entity.id;
    if (key == "menu" && entity.menu->items.empty())
        entity.menu->items = {{.kind = MenuItemKind::NewGame}, {.kind = MenuItemKind::Continue}};
    if (key == "gauge" && *entity.gauge == Gauge() && entity.health && !entity.player)
        entity.gauge = Gauge{.shows = GaugeValue::Health,
                             .style = GaugeStyle::Bar,
                             .size = {16, 4},
                             .color = healthColor,
                             .anchor = Anchor::Above,
                             .margin = {0, 2}};
    if (key == "gauge" && *entity.gauge == Gauge())
        entity.gauge = Gauge{.shows = GaugeValue::Health, .color = healthColor};
    if (key == "weapons" && entity.player)
        entity.weapons.back() = {.fires = Firing::OnAction, .rate = 4, .speed = 12};
    else if (key == "weapons")
        entity.weapons.back().aim = Aim::AtTarget;
    if (key == "legs" && *entity.legs == Legs()) {
        // Scale the legs to the entity's size.
        const Vec2 size = entity.transform.size;
        const double scale = std::clamp(std::round(4 * size.y) / 4, 0.25, 16.0);
        Legs& legs = *entity.legs;
        for (double* length : {&legs.reach, &legs.height, &legs.spread, &legs.hips.y,
                               &legs.hipSpread, &legs.gait.stride, &legs.gait.lift})
            *length *= scale;
    }
    for (const QString& needed : QString(slot.property->hints.needs).split(' ', Qt::SkipEmptyParts))
        addComponent(entity, needed.toStdString());
}

Entity spriteEntity(const Project& project, const std::string& sprite, Vec2 near) {
    const Frame& frame = project.sprites.at(sprite)->frames.front();
    const double pixelsPerUnit = project.settings.pixelsPerUnit;
    const Vec2 size = Vec2(frame.width, frame.height) / pixelsPerUnit;
    Entity entity{.id = sprite, .sprite = Appearance{.name = sprite}};
    entity.transform.size = size;
    entity.transform.position = snappedTo(near - size / 2, 1 / pixelsPerUnit) + size / 2;
    return entity;
}

Vec2 snappedTo(Vec2 value, double step) {
    return Vec2(std::round(value.x / step), std::round(value.y / step)) / (1 / step);
}

} // namespace dabble
