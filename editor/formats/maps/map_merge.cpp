#include "editor/formats/maps/map_merge.h"

#include "core/model/schema/problem.h"
#include "editor/document/edits/entity_edits.h"
#include "editor/document/edits/layer_edits.h"
#include "editor/document/names.h"
#include "editor/formats/maps/assumed_base.h"
#include "editor/formats/reload/merge_base.h"

namespace dabble {

namespace {

/// Access to a level's entities or layers, with each item's name and its key in the map.
template <class T> struct MapItems {
    std::vector<Shared<T>> Level::* list;
    std::string T::* name;
    std::string T::* key;

    /// The items that have a key. The handles are copies, so they outlast changes to the level.
    std::map<std::string, Shared<T>> byKey(const Level& level) const {
        std::map<std::string, Shared<T>> items;
        for (const Shared<T>& item : level.*list)
            if (!((*item).*key).empty())
                items.emplace((*item).*key, item);
        return items;
    }

    void remove(Level& level, const std::set<std::string>& keys) const {
        std::erase_if(level.*list,
                      [&](const Shared<T>& item) { return keys.contains((*item).*key); });
    }
};

constexpr MapItems<Entity> mapEntities{&Level::entities, &Entity::id, &Entity::mapObject};
constexpr MapItems<Layer> mapLayers{&Level::layers, &Layer::name, &Layer::mapLayer};

using NameMap = std::map<std::string, std::string>;

void renameEntityProperties(CustomProperties& properties, const NameMap& ids) {
    for (CustomProperty& property : properties)
        if (property.entity && ids.contains(*property.entity))
            property.entity = ids.at(*property.entity);
}

/// Whether the layers have the same contents, however they number their tilesets. Being hidden or
/// locked is ignored, since that is no reason to keep a layer.
bool holdsTheSame(const Layer& ours, Layer base) {
    bool isSame = ours.grid.count() == base.grid.count();
    ours.grid.forEach([&](int x, int y, Cell cell) {
        const Cell other = base.grid.at(x, y);
        isSame = isSame && other && cell.tile() == other.tile() && cell.flips() == other.flips() &&
                 ours.tilesets[static_cast<std::size_t>(cell.tileset())] ==
                     base.tilesets[static_cast<std::size_t>(other.tileset())];
    });
    std::tie(base.visible, base.locked, base.tilesets, base.grid) =
        std::tie(ours.visible, ours.locked, ours.tilesets, ours.grid);
    return isSame && base == ours;
}

class LevelMerge {
public:
    LevelMerge(Project& project, const std::string& name, LevelUpdate update)
        : m_draft{project, {name}}, m_file("levels/" + name + ".json"),
          m_hasBase(update.base.has_value()), m_fresh(std::move(update.fresh)),
          m_base(update.base ? std::move(*update.base) : assumedBase(ours(), m_fresh)),
          m_tilesets(std::move(update.tilesets)) {}

    std::vector<std::string> run(Project& project) {
        if (!m_hasBase)
            pairWithMap(ours(), m_fresh);
        dropCopiedKeys(mapEntities);
        dropCopiedKeys(mapLayers);
        pairRemadeLayers();

        followRenames(mapLayers, mapLayers.byKey(m_base),
                      [this](const std::string& old, const std::string& name) {
                          m_draft.selection.layer = old;
                          renameLayer(m_draft, name);
                      });
        useOurNames(m_base, mapLayers);
        useOurNames(m_fresh, mapLayers);
        const std::map<std::string, Shared<Entity>> namedInBase = mapEntities.byKey(m_base);
        useOurNames(m_base, mapEntities);
        removeWhatTheMapRemoved();
        followRenames(mapEntities, namedInBase,
                      [this](const std::string& old, const std::string& name) {
                          renameEntity(m_draft, old, name);
                      });
        useOurNames(m_base, mapEntities);
        useOurNames(m_fresh, mapEntities);

        leaveDeleted(mapEntities);
        leaveDeleted(mapLayers);
        completeBase(mapEntities, [](const Entity& own, const Entity& fresh) {
            return assumedBase(own, fresh);
        });
        completeBase(mapLayers, [this](const Layer& own, const Layer& fresh) {
            return assumedBase(own, fresh, m_tilesets, m_base.map);
        });
        mergeProperties();
        project = std::move(m_draft.project);
        return std::move(m_clashes);
    }

private:
    Level& ours() { return m_draft.level(); }

    template <class T> void clash(const T& item, const std::string& cause) {
        if constexpr (std::is_same_v<T, Layer>)
            m_clashes.push_back(Problem{m_file, "layers." + item.name, cause}.text());
        else
            m_clashes.push_back(Problem{m_file, item.id, cause}.text());
    }

    /// An item that was copied in the level's file has its original's key, but is not the map's.
    template <class T> void dropCopiedKeys(const MapItems<T>& items) {
        std::map<std::string, std::string> owners;
        const auto base = items.byKey(m_base);
        for (const Shared<T>& item : ours().*items.list) {
            const std::string& key = (*item).*items.key;
            if (!owners.contains(key) ||
                (base.contains(key) && (*base.at(key)).*items.name == (*item).*items.name))
                owners[key] = (*item).*items.name;
        }
        for (Shared<T>& item : ours().*items.list)
            if (const std::string& key = (*item).*items.key;
                !key.empty() && owners.at(key) != (*item).*items.name)
                (item.edit().*items.key).clear();
    }

    /// A layer that the map replaced by one of the same name is the same layer.
    void pairRemadeLayers() {
        const auto before = mapLayers.byKey(m_base);
        const auto now = mapLayers.byKey(m_fresh);
        for (const auto& [key, old] : before) {
            const Layer* remade = m_fresh.findLayer(old->name);
            if (now.contains(key) || !remade || remade->kind != old->kind ||
                before.contains(remade->mapLayer))
                continue;
            for (Level* level : {&m_base, &ours()})
                for (Shared<Layer>& layer : level->layers)
                    if (layer->mapLayer == key)
                        layer.edit().mapLayer = remade->mapLayer;
        }
    }

    /// Applies the map's renames, with every use, except to items that were renamed in the editor.
    template <class T, class Rename>
    void followRenames(const MapItems<T>& items, const std::map<std::string, Shared<T>>& base,
                       Rename rename) {
        const auto own = items.byKey(ours());
        for (const auto& [key, fresh] : items.byKey(m_fresh)) {
            if (!base.contains(key) || !own.contains(key))
                continue;
            const std::string& old = (*base.at(key)).*items.name;
            const std::string& wanted = (*fresh).*items.name;
            const std::string& current = (*own.at(key)).*items.name;
            if (wanted != old && current == old)
                rename(current, wanted);
            else if (wanted != old && current != wanted)
                clash(*own.at(key),
                      translate("formats", "the source now calls it \"%1\"; your name stays")
                          .arg(wanted));
        }
    }

    /// Gives each item of `side` the name that it has in our level, or else a free name.
    template <class T> void useOurNames(Level& side, const MapItems<T>& items) {
        const auto own = items.byKey(ours());
        const auto base = items.byKey(m_base);
        std::set<std::string> taken;
        for (const Shared<T>& item : ours().*items.list)
            taken.insert((*item).*items.name);
        NameMap names;
        for (Shared<T>& item : side.*items.list) {
            const std::string key = (*item).*items.key;
            const std::string old = (*item).*items.name;
            std::string name = old;
            if (own.contains(key))
                name = (*own.at(key)).*items.name;
            else if (!base.contains(key))
                taken.insert(name = uniqueName(
                                 old, [&](const std::string& n) { return taken.contains(n); }));
            else if (std::is_same_v<T, Layer>)
                names[old] =
                    {}; // The layer was deleted in the editor, so its new objects have no layer.
            if (name != old)
                item.edit().*items.name = names[old] = name;
        }
        if (!names.empty())
            renameUsesIn(side, names, std::is_same_v<T, Layer>);
    }

    static void renameUsesIn(Level& side, const NameMap& names, bool ofLayers) {
        for (Shared<Entity>& entity : side.entities)
            if (!ofLayers)
                renameEntityProperties(entity.edit().properties, names);
            else if (names.contains(entity->layer))
                entity.edit().layer = names.at(entity->layer);
        if (ofLayers) {
            for (Shared<Layer>& layer : side.layers)
                for (std::string AutoLayer::* use : {&AutoLayer::source, &AutoLayer::blockedBy})
                    if (layer->rules && names.contains(*layer->rules.*use))
                        *layer.edit().rules.*use = names.at(*layer->rules.*use);
            return;
        }
        renameEntityProperties(side.properties, names);
        for (Shared<Layer>& layer : side.layers)
            renameEntityProperties(layer.edit().properties, names);
    }

    void removeWhatTheMapRemoved() {
        std::set<std::string> inUse;
        // The parts of an object's prefab go with it.
        for (const Shared<Entity>& entity : ours().entities)
            if (entity->part.empty() || entity->mapObject.empty())
                inUse.insert(entity->parent);
        removeUntouched(mapEntities, [&](const Entity& own, const Entity& base) {
            return own == base && !inUse.contains(own.id);
        });
        inUse.clear();
        const auto fresh = mapEntities.byKey(m_fresh);
        for (const Shared<Entity>& entity : ours().entities)
            if (!fresh.contains(entity->mapObject))
                inUse.insert(entity->layer);
        removeUntouched(mapLayers, [&](const Layer& own, const Layer& base) {
            return holdsTheSame(own, base) && !inUse.contains(own.name);
        });
    }

    template <class T, class IsUntouched>
    void removeUntouched(const MapItems<T>& items, IsUntouched isUntouched) {
        const auto own = items.byKey(ours());
        const auto fresh = items.byKey(m_fresh);
        std::set<std::string> gone;
        std::set<std::string> untouched;
        for (const auto& [key, base] : items.byKey(m_base)) {
            if (fresh.contains(key))
                continue;
            gone.insert(key);
            if (!own.contains(key) || isUntouched(*own.at(key), *base))
                untouched.insert(key);
            else
                clash(*own.at(key),
                      translate("formats", "removed in the source, but changed here; it stays"));
        }
        items.remove(m_base, gone);
        items.remove(ours(), untouched);
    }

    template <class T> void leaveDeleted(const MapItems<T>& items) {
        const auto own = items.byKey(ours());
        const auto fresh = items.byKey(m_fresh);
        std::set<std::string> deleted;
        for (const auto& [key, base] : items.byKey(m_base)) {
            if (own.contains(key))
                continue;
            deleted.insert(key);
            if (*base != *fresh.at(key))
                clash(*base,
                      translate("formats",
                                "changed in the source, but deleted here; it stays deleted"));
        }
        items.remove(m_base, deleted);
        items.remove(m_fresh, deleted);
    }

    /// Assumes a base for each item that both the level and the map have, but the base lacks.
    template <class T, class Assume> void completeBase(const MapItems<T>& items, Assume assume) {
        const auto base = items.byKey(m_base);
        const auto fresh = items.byKey(m_fresh);
        for (const Shared<T>& own : ours().*items.list)
            if (const std::string& key = (*own).*items.key;
                fresh.contains(key) && !base.contains(key))
                (m_base.*items.list).emplace_back(assume(*own, *fresh.at(key)));
    }

    void mergeProperties() {
        const Level before = ours();
        m_base.source = m_fresh.source = before.source;
        for (std::string& line : describeClashes(m_file, mergeInto(ours(), m_base, m_fresh)))
            m_clashes.push_back(std::move(line));

        std::map<std::string_view, const Shared<Entity>*> old;
        for (const Shared<Entity>& entity : before.entities)
            old.emplace(entity->id, &entity);
        std::vector<Shared<Entity>>& entities = ours().entities;
        const auto oldOf = [&](std::size_t i) {
            return old.contains(entities[i]->id) ? old.at(entities[i]->id) : nullptr;
        };
        // Parts that were added in the editor follow when the map moves their parent.
        const Hierarchy hierarchy(entities);
        for (const std::size_t child : hierarchy.children()) {
            const std::size_t parent = *hierarchy.parentOf(child);
            if (entities[child]->mapObject.empty() && oldOf(parent) &&
                (*oldOf(parent))->transform != entities[parent]->transform)
                carry(entities[child].edit(), (*oldOf(parent))->transform,
                      entities[parent]->transform);
        }
        // Undo steps share what has not changed.
        for (std::size_t i = 0; i < entities.size(); ++i)
            if (oldOf(i) && *oldOf(i) == entities[i])
                entities[i] = *oldOf(i);
    }

    Draft m_draft;
    std::string m_file;
    bool m_hasBase;
    Level m_fresh;
    Level m_base;
    std::set<std::string> m_tilesets;
    std::vector<std::string> m_clashes;
};

} // namespace

std::vector<std::string> mergeLevel(Project& project, const std::string& name, LevelUpdate update) {
    return LevelMerge(project, name, std::move(update)).run(project);
}

std::vector<Conflict> mergeTileset(Tileset& ours, std::optional<Tileset> base, Tileset fresh) {
    if (!base)
        base = assumedBase(ours, fresh);
    base->sources = fresh.sources = ours.sources;
    // A tile that is not listed has every default, so each side lists all that any side does.
    std::map<int, Tile> blank;
    for (const Tileset* side : {&ours, &*base, &fresh})
        for (const Tile& tile : side->tiles)
            blank[tile.id].id = tile.id;
    for (Tileset* side : {&ours, &*base, &fresh}) {
        std::map<int, Tile> all = blank;
        for (Tile& tile : std::exchange(side->tiles, {}))
            all[tile.id] = std::move(tile);
        for (auto& entry : all)
            side->tiles.push_back(std::move(entry.second));
    }
    std::vector<Conflict> conflicts = mergeInto(ours, *base, fresh);
    std::erase_if(ours.tiles, [](const Tile& tile) { return tile == Tile{.id = tile.id}; });
    return conflicts;
}

} // namespace dabble
