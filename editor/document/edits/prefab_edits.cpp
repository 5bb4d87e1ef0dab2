#include "editor/document/edits/prefab_edits.h"

#include "core/model/assets/prefab.h"
#include "core/model/queries/links.h"
#include "core/model/queries/name_uses.h"
#include "core/model/schema/schema.h"
#include "editor/document/edits/asset_edits.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/renames.h"
#include "editor/document/names.h"

namespace dabble {
namespace {

using Indices = std::vector<std::size_t>;

bool isRootOf(const Project& project, const Entity& entity, const std::string& prefab) {
    return entity.prefab == prefab &&
           prototypeOf(project, entity) == project.prefabs.at(prefab)->parts[0].get();
}

std::size_t placeInLevel(const Level& level, const std::string& id) {
    const auto found = std::find_if(level.entities.begin(), level.entities.end(),
                                    [&](const Shared<Entity>& e) { return e->id == id; });
    return static_cast<std::size_t>(found - level.entities.begin());
}

/// The root and its descendants: the root first, then the rest in drawing order.
Indices hierarchyAt(const Hierarchy& hierarchy, std::size_t root) {
    Indices members = hierarchy.descendantsOf(root);
    std::sort(members.begin(), members.end());
    members.insert(members.begin(), root);
    return members;
}

/// Links the root and its descendants to the prefab, each under a unique part name, and returns the
/// prefab's parts.
std::vector<Shared<Entity>> captureParts(Level& level, std::size_t root,
                                         const std::string& prefab) {
    const Indices members = hierarchyAt(Hierarchy(level.entities), root);
    std::map<std::string, std::string> names; // By id.
    std::set<std::string> taken;
    for (const std::size_t index : members) {
        Entity& member = level.entities[index].edit();
        const std::string wanted = isValidId(member.partName()) ? member.partName() : member.id;
        const std::string name =
            uniqueName(index == root ? std::string(rootPart) : wanted,
                       [&](const std::string& n) { return taken.contains(n); });
        taken.insert(names[member.id] = name);
        member.prefab = prefab;
        member.heldOverrides.clear();
        if (index != root)
            member.part = name;
    }
    std::vector<Shared<Entity>> parts;
    for (const std::size_t index : members) {
        // In other instances the members have other ids, but the same part names.
        const Entity member = *level.entities[index];
        renameUses(
            View::of(member),
            [&](const NameUse& use) {
                const bool isInner = use.kind == Refers::Entity && use.level.empty() &&
                                     !use.inLua && names.contains(use.name) &&
                                     !use.path.starts_with("properties.") &&
                                     !use.path.ends_with(".start");
                return isInner ? std::optional(names[use.name]) : std::nullopt;
            },
            [&] { return Slot::of(level.entities[index].edit()); });
        Entity part = *level.entities[index];
        part.id = names[part.id];
        part.parent = index == root ? "" : names[part.parent];
        part.prefab = part.part = part.layer = part.mapObject = "";
        moveBy(part, -level.entities[root]->transform.position);
        parts.emplace_back(std::move(part));
    }
    return parts;
}

const Entity* partNamed(const Prefab& prefab, const std::string& name) {
    const std::size_t index = static_cast<std::size_t>(
        std::find_if(prefab.parts.begin(), prefab.parts.end(),
                     [&](const Shared<Entity>& e) { return e->id == name; }) -
        prefab.parts.begin());
    return index > 0 && index < prefab.parts.size() ? prefab.parts[index].get() : nullptr;
}

/// Updates one instance after its prefab has gained, lost or moved parts.
class PartUpdate {
public:
    PartUpdate(Draft& draft, std::string name, const Prefab& before)
        : m_draft(draft), m_name(std::move(name)), m_before(before),
          m_after(*draft.project.prefabs.at(m_name)) {}

    void run(const Indices& members) {
        const Entity root = *m_draft.level().entities[members[0]];
        std::map<std::string, std::string> ids = {{m_after.parts[0]->id, root.id}};
        for (const std::size_t index : std::span(members).subspan(1)) {
            Shared<Entity>& member = m_draft.level().entities[index];
            if (member->prefab != m_name)
                continue;
            ids[member->part] = member->id;
            follow(member, root.transform);
        }
        std::vector<Entity> added;
        for (std::size_t i = 1; i < m_after.parts.size(); ++i) {
            if (partNamed(m_before, m_after.parts[i]->id) || ids.contains(m_after.parts[i]->id))
                continue;
            Entity& part = added.emplace_back(instanceOf(m_name, m_after, i, root.transform));
            if (ids.contains(m_after.parts[i]->parent))
                part.parent = ids[m_after.parts[i]->parent];
            part.layer = root.layer;
        }
        if (!added.empty())
            addEntities(m_draft, std::move(added), true);
    }

private:
    /// Moves a part as the prefab moved it, unless the instance has given it another position.
    void follow(Shared<Entity>& member, const Transform& root) {
        if (!partNamed(m_before, member->part) || !partNamed(m_after, member->part))
            return;
        Entity old = *partNamed(m_before, member->part);
        Entity next = *partNamed(m_after, member->part);
        carry(old, m_before.parts[0]->transform, root);
        carry(next, m_after.parts[0]->transform, root);
        if (length(old.transform.position - member->transform.position) < 1e-4)
            moveBy(member.edit(), next.transform.position - member->transform.position);
    }

    Draft& m_draft;
    std::string m_name;
    const Prefab& m_before;
    const Prefab& m_after;
};

void editSelectedHierarchies(Draft& draft, const std::function<void(Entity&)>& change) {
    const Selection selection = draft.selection;
    std::vector<std::string> ids;
    for (const Entity& entity : selectedWithDescendants(draft.level(), selection))
        ids.push_back(entity.id);
    draft.select(std::move(ids));
    editSelected(draft, change);
    draft.selection = selection;
}

void unlink(Entity& entity) {
    entity.prefab.clear();
    entity.heldOverrides.clear();
}

} // namespace

void addInstance(Draft& draft, const std::string& prefab, Vec2 place, double snap) {
    const Prefab& source = *draft.project.prefabs.at(prefab);
    Transform root = source.parts[0]->transform;
    root.position = snappedTo(place - root.size / 2, snap) + root.size / 2;
    std::vector<Entity> entities;
    entities.reserve(source.parts.size());
    for (std::size_t i = 0; i < source.parts.size(); ++i)
        entities.push_back(instanceOf(prefab, source, i, root));
    addEntities(draft, std::move(entities));
}

void makePrefab(Draft& draft) {
    if (draft.selection.entities.empty())
        return;
    const std::string id = draft.selection.entities.front();
    const std::string name = freeAssetName(draft.project, Refers::Prefab, id);
    draft.project.prefabs[name] =
        Prefab{.parts = captureParts(draft.level(), placeInLevel(draft.level(), id), name)};
}

void applyToPrefab(Draft& draft) {
    const Selection selection = draft.selection;
    const Entity* chosen =
        selection.entities.empty() ? nullptr : draft.level().find(selection.entities.front());
    if (!chosen || !prototypeOf(draft.project, *chosen))
        return;
    const std::string name = chosen->prefab;
    const Hierarchy hierarchy(draft.level().entities);
    std::optional root = placeInLevel(draft.level(), chosen->id);
    while (root && !isRootOf(draft.project, *draft.level().entities[*root], name))
        root = hierarchy.parentOf(*root);
    if (!root)
        return;

    const Project before = draft.project;
    Level captured = draft.level();
    const Prefab after{.parts = captureParts(captured, *root, name)};
    for (auto& [levelName, level] : draft.project.levels)
        std::erase_if(level.edit().entities, [&](const Shared<Entity>& entity) {
            return entity->prefab == name && !isRootOf(before, *entity, name) &&
                   !partNamed(after, entity->part);
        });
    editPrefab(draft.project, name, [&](Prefab& prefab) { prefab.parts = after.parts; });
    for (const std::size_t index : hierarchyAt(hierarchy, *root))
        if (Entity* member = draft.level().edit(captured.entities[index]->id))
            *member = *captured.entities[index];

    for (const auto& [levelName, level] : before.levels) {
        draft.selection = {levelName};
        const Hierarchy others(draft.level().entities);
        for (std::size_t i = 0, count = draft.level().entities.size(); i < count; ++i)
            if (isRootOf(draft.project, *draft.level().entities[i], name))
                PartUpdate(draft, name, *before.prefabs.at(name)).run(hierarchyAt(others, i));
    }
    draft.selection = selection;
}

void revertToPrefab(Draft& draft) {
    editSelectedHierarchies(draft, [&](Entity& entity) {
        if (!prototypeOf(draft.project, entity))
            return;
        const double rotation = entity.transform.rotation; // A hierarchy rotates as a whole.
        entity = inheritedBy(draft.project, entity);
        entity.transform.rotation = rotation;
    });
}

void unlinkFromPrefab(Draft& draft) {
    editSelectedHierarchies(draft, unlink);
}

void unlinkInstances(Project& project, const std::string& prefab) {
    for (auto& [name, level] : project.levels)
        for (std::size_t i = 0; i < level->entities.size(); ++i)
            if (level->entities[i]->prefab == prefab)
                unlink(level.edit().entities[i].edit());
}

bool isOverridden(const Entity& entity, const Entity& inherited, const std::string& path) {
    const View own = View::of(entity).find(path);
    const View base = View::of(inherited).find(path);
    if (entity.prefab.empty() || !own)
        return false;
    if (!base)
        return !own.isDefault();
    return own.overridden != base.overridden || !own.type->equal(own.data, base.data) ||
           std::count(entity.heldOverrides.begin(), entity.heldOverrides.end(), path) > 0;
}

void revertOverride(const Project& project, Entity& instance, const std::string& path) {
    const Entity inherited = inheritedBy(project, instance);
    Slot::of(instance).copy(path, View::of(inherited));
    std::erase_if(instance.heldOverrides, [&](const std::string& held) {
        return held == path || held.starts_with(path + '.');
    });
}

} // namespace dabble
