#include "core/sim/cast.h"

#include "core/model/assets/prefab.h"
#include "core/model/io/json_reader.h"
#include "core/model/queries/keying.h"
#include "core/model/queries/name_uses.h"
#include "core/sim/sorted_lists.h"

namespace dabble {

namespace {

/// Whether a cast's entity lists for level `a` are also valid for level `b`.
bool areArrangedAlike(const Level& a, const Level& b) {
    const auto same = [](const Shared<Entity>& x, const Shared<Entity>& y) {
        return x.get() == y.get();
    };
    const auto alike = [](const Shared<Layer>& x, const Shared<Layer>& y) {
        return x->name == y->name && x->kind == y->kind;
    };
    return std::equal(a.entities.begin(), a.entities.end(), b.entities.begin(), b.entities.end(),
                      same) &&
           std::equal(a.layers.begin(), a.layers.end(), b.layers.begin(), b.layers.end(), alike) &&
           a.timelines == b.timelines;
}

Shared<Level> levelNamed(const Project& project, const std::string& name) {
    const auto found = project.levels.find(name);
    return found == project.levels.end() ? Shared<Level>() : found->second;
}

/// Whether one of the sprite's sequences moves or turns the entity that plays it.
bool posesItself(const Sprite& sprite) {
    for (const Sequence& sequence : sprite.sequences)
        for (const Track& track : sequence.tracks)
            if (track.target.empty() && keysPose(track))
                return true;
    return false;
}

Bounds extentOf(const Entity& entity) {
    const Bounds start = entity.transform.box().bounds();
    Bounds all = start;
    for (std::size_t i = 0; entity.path && i < entity.path->points.size(); ++i)
        all = all.joined(start.swept(entity.path->points[i] - entity.transform.position));
    return all;
}

Transform rootAt(const Prefab& prefab, Vec2 origin) {
    Transform root = prefab.parts.front()->transform;
    root.position = origin;
    return root;
}

} // namespace

Cast::Cast(Project project, std::string levelName, const RuntimeOverrides& overrides)
    : m_snapshot(std::move(project)), m_project(m_snapshot), m_levelName(std::move(levelName)),
      m_level(levelNamed(m_snapshot, m_levelName)), m_unaltered(overrides.isEmpty()) {
    addAuthored(overrides);
    Indices spawned;
    for (std::size_t slot = 0; slot < overrides.spawns.entries.size(); ++slot)
        if (overrides.spawns.entries[slot].number != 0)
            spawned.push_back(firstSpawned() + slot);
    addSpawned(spawned, overrides.spawns);
    for (const std::string& id : overrides.steered)
        if (const auto index = indexOf(id))
            m_members[*index].steered = true;
    setTiles(overrides.tiles);

    for (const auto& entry : overrides.patched)
        if (const auto index = indexOf(entry.first.first))
            change(*index, [&](Entity& entity) {
                reassignJson(Slot::of(entity), entry.first.second, entry.second);
            });
    for (const auto& entry : overrides.assigned)
        if (const auto index = indexOf(entry.first.first))
            change(*index,
                   [&](Entity& entity) { assignKey(entity, entry.first.second, entry.second); });
    Indices all;
    for (std::size_t index = 0; index < size(); ++index)
        if (!isVacant(index))
            all.push_back(index);
    enlist(all);
}

void Cast::addAuthored(const RuntimeOverrides& overrides) {
    const std::vector<Shared<Entity>>& listed = m_level->entities;
    std::vector<std::pair<std::string_view, std::size_t>> byId;
    byId.reserve(listed.size());
    for (const Shared<Entity>& entity : listed)
        byId.emplace_back(entity->id, byId.size());
    std::sort(byId.begin(), byId.end());

    std::vector<const Entity*> entities;
    m_members.reserve(listed.size() + overrides.spawns.entries.size());
    for (const auto& [id, place] : byId) {
        const Entity& entity = *listed[place];
        entities.push_back(&entity);
        m_authoredIds.push_back(id);
        m_members.push_back(
            {.layer = layerNamed(entity.layer), .id = entity.id, .listed = {0, place}});
        setAuthored(m_members.size() - 1, entity);
        m_entityExtent = m_entityExtent.joined(extentOf(entity));
    }
    m_hierarchy = Hierarchy(entities);
    m_posedByTimelines.resize(listed.size());
    for (std::size_t number = 0; number < m_level->timelines.size(); ++number) {
        const Sequence& timeline = m_level->timelines[number];
        m_timelines[timeline.name].push_back(number);
        for (const Track& track : timeline.tracks)
            if (const auto index = indexOf(track.target); index && keysPose(track))
                m_posedByTimelines[*index] = true;
    }
    for (const std::string& id : overrides.removed)
        if (const auto index = indexOf(id))
            vacate(*index);
}

void Cast::addSpawned(const Indices& indices, const Spawns& spawns) {
    while (m_sources.size() < spawns.sources.size()) {
        const SpawnSource& source = spawns.sources[m_sources.size()];
        m_sources.push_back(
            {source.name, source.prefab, source.layer, Hierarchy(source.prefab->parts)});
        for (const Shared<Entity>& part : source.prefab->parts)
            m_sources.back().ruleOwners.push_back(sharedRuleOwner(source.name, part->id));
    }
    while (m_spawned.size() < spawns.entries.size()) {
        m_spawned.emplace_back();
        m_members.emplace_back();
        vacate(m_members.size() - 1);
    }
    for (const std::size_t index : indices) {
        const SpawnSlot& slot = m_spawned[index - firstSpawned()] =
            spawns.entries[index - firstSpawned()];
        const Source& source = m_sources[slot.source];
        const Prefab& prefab = *source.prefab;
        const Entity& part = *prefab.parts[slot.part];
        m_members[index] = {.layer = layerNamed(source.layer),
                            .id = spawnedId(source.name, prefab, slot.number, slot.part),
                            .listed = {slot.number, slot.part}};
        setAuthored(index, part);
        m_members[index].start = carriedPoint(part.transform.position, prefab.parts[0]->transform,
                                              rootAt(prefab, slot.origin));
    }
    insertSorted(m_spawnedById, indices,
                 [this](std::size_t a, std::size_t b) { return precedes(a, b); });
    for (const std::size_t index : indices) {
        const SpawnSlot& slot = m_spawned[index - firstSpawned()];
        const Source& source = m_sources[slot.source];
        if (const auto part = source.parts.parentOf(slot.part))
            if (const auto parent =
                    indexOf(spawnedId(source.name, *source.prefab, slot.number, *part)))
                m_hierarchy.attach(index, *parent);
    }
}

void Cast::setAuthored(std::size_t index, const Entity& entity) {
    Member& member = m_members[index];
    member.authoredSprite = spriteOf(entity);
    if (member.components == member.authored) {
        member.components = &entity;
        member.sprite = member.authoredSprite;
        member.size = entity.transform.size;
    }
    member.authored = &entity;
    member.z = entity.transform.z;
    member.feelsImpacts =
        entity.hazard || !entity.scripts.empty() ||
        std::any_of(entity.rules.begin(), entity.rules.end(),
                    [](const Rule& rule) { return entryOf(rule.when).feelsImpacts; });
    // A spawned entity's start is its prefab's, moved, unless a rule has set another.
    if (!isSpawned(index) || member.own)
        member.start = entity.transform.position;
}

void Cast::change(std::size_t index, const std::function<void(Entity&)>& edit) {
    std::optional<Shared<Entity>>& own = m_members[index].own;
    if (const Entity& before = authored(index); !own)
        own = before;
    edit(own->edit());
    setAuthored(index, **own);
}

void Cast::vacate(std::size_t index) {
    static const Entity nothing;
    m_hierarchy.detach(index);
    m_parts.erase(index);
    m_animatedValues.entities.erase(index);
    m_animatedValues.poses.erase(index);
    m_members[index] = {
        .components = &nothing, .authored = &nothing, .carrier = index, .vacant = true};
}

/// Finds the entity's depth and carrier, after those of any ancestors that lack them.
void Cast::findCarrier(std::size_t index) {
    Indices unknown{index};
    for (auto parent = m_hierarchy.parentOf(index); parent && m_members[*parent].depth == 0;
         parent = m_hierarchy.parentOf(*parent))
        unknown.push_back(*parent);
    std::reverse(unknown.begin(), unknown.end());
    for (const std::size_t next : unknown) {
        Member& member = m_members[next];
        const Entity& entity = *member.authored;
        const auto parent = m_hierarchy.parentOf(next);
        member.carried =
            !entity.mass && !entity.followsPath() && !entity.roams() &&
            (parent ||
             (!isSpawned(next) && (m_posedByTimelines[next] || entity.bob || entity.spin)) ||
             (member.authoredSprite && posesItself(*member.authoredSprite)));
        member.depth = parent ? m_members[*parent].depth + 1 : 1;
        member.carrier = parent && member.carried ? m_members[*parent].carrier : next;
    }
}

void Cast::findParts(std::size_t owner) {
    m_parts.erase(owner);
    for (const std::size_t part : m_hierarchy.descendantsOf(owner)) {
        const Entity& entity = *m_members[part].authored;
        // A prefab's part goes by its id, which a spawned copy keeps as its part name.
        m_parts[owner].try_emplace(entity.partName(), idOf(part));
    }
}

void Cast::admit(const Indices& indices, const Spawns& spawns) {
    m_unaltered = false;
    addSpawned(indices, spawns);
    for (const std::size_t index : indices)
        findCarrier(index);
}

void Cast::steer(const Indices& indices) {
    m_unaltered = false;
    relist(indices, [this](std::size_t index) { m_members[index].steered = true; });
}

void Cast::setTile(CellPlace place, Cell cell) {
    m_unaltered = false;
    m_level.edit().layers[place.layer].edit().grid.set(place.x, place.y, cell);
}

void Cast::setTiles(const TileChanges& tiles) {
    if (!tiles.isEmpty())
        tiles.applyTo(m_level.edit());
}

void Cast::apply(const CastChanges& changes,
                 const std::function<void(std::size_t index, Entity& entity)>& edit) {
    m_unaltered = false;
    Indices removed;
    std::set<std::size_t> ancestors;
    for (const CastChanges::Removal& removal : changes.removed) {
        removed.push_back(removal.index);
        for (auto at = m_hierarchy.parentOf(removal.index); at && ancestors.insert(*at).second;)
            at = m_hierarchy.parentOf(*at);
    }
    delist(removed);
    for (const std::size_t index : removed)
        vacate(index);
    for (const std::size_t owner : ancestors)
        if (m_parts.contains(owner))
            findParts(owner); // Another part may have the name of one that was removed.
    enlist(changes.added);
    relist(changes.changed, [&](std::size_t index) {
        change(index, [&](Entity& entity) { edit(index, entity); });
        findCarrier(index);
    });
}

bool Cast::adopt(const Project& project) {
    const Shared<Level> level = levelNamed(project, m_levelName);
    const auto same = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.get() == b.second.get();
    };
    const Assets<Sprite>& sprites = m_snapshot.sprites;
    if (!areArrangedAlike(*level, *m_level) ||
        !std::equal(sprites.begin(), sprites.end(), project.sprites.begin(), project.sprites.end(),
                    same))
        return false;
    setAnimatedValues({});
    m_level = level;
    m_project = m_snapshot = project;
    m_extent.reset();
    m_actionsReadByLua.reset();
    return true;
}

const Entity& Cast::authored(std::size_t index) const {
    const Member& member = m_members[index];
    if (!isSpawned(index) || member.vacant)
        return *member.authored;
    if (!member.own) {
        const SpawnSlot& slot = m_spawned[index - firstSpawned()];
        const Source& source = m_sources[slot.source];
        Entity entity =
            instanceOf(source.name, *source.prefab, slot.part, rootAt(*source.prefab, slot.origin));
        const auto parent = m_hierarchy.parentOf(index);
        entity.id = member.id;
        entity.parent = parent ? idOf(*parent) : "";
        entity.layer = source.layer;
        entity.transform.position = member.start;
        member.own = std::move(entity);
    }
    return **member.own;
}

std::optional<Box> Cast::mirrorOf(std::size_t index) const {
    if (!isSpawned(index) || isVacant(index) || !m_spawned[index - firstSpawned()].mirrored)
        return std::nullopt;
    const SpawnSlot& slot = m_spawned[index - firstSpawned()];
    return rootAt(*m_sources[slot.source].prefab, slot.origin).box();
}

const std::string& Cast::prefabOf(std::size_t index) const {
    return isSpawned(index) && !isVacant(index)
               ? m_sources[m_spawned[index - firstSpawned()].source].name
               : componentsOf(index).prefab;
}

const std::string& Cast::ruleOwnerOf(std::size_t index) const {
    if (!isSpawned(index) || isVacant(index))
        return idOf(index);
    const SpawnSlot& slot = m_spawned[index - firstSpawned()];
    return m_sources[slot.source].ruleOwners[slot.part];
}

std::size_t Cast::layerNamed(const std::string& name) const {
    const std::vector<Shared<Layer>>& layers = m_level->layers;
    for (std::size_t i = name.empty() ? 0 : layers.size(); i-- > 0;)
        if (layers[i]->kind == LayerKind::Entities && layers[i]->name == name)
            return i;
    return layers.size();
}

const Sprite* Cast::spriteOf(const Entity& entity) const {
    return entity.sprite ? findAsset(m_snapshot.sprites, entity.sprite->name) : nullptr;
}

const Bounds& Cast::extent() const {
    if (m_extent)
        return *m_extent;
    Bounds all = m_entityExtent;
    // Without the tiles that rules have set, or it would depend on when it was first asked for.
    const Shared<Level> level = levelNamed(m_snapshot, m_levelName);
    for (const Shared<Layer>& layer : level->layers) {
        const Vec2 cell = layer->cellSize / m_snapshot.settings.pixelsPerUnit;
        if (const CellRect cells = layer->grid.bounds(); !cells.isEmpty())
            all = all.joined({layer->offset + Vec2(cells.left * cell.x, -cells.bottom * cell.y),
                              layer->offset + Vec2(cells.right * cell.x, -cells.top * cell.y)});
    }
    return m_extent.emplace(all);
}

const std::set<std::string>& Cast::actionsReadByLua() const {
    if (m_actionsReadByLua)
        return *m_actionsReadByLua;
    std::set<std::string>& names = m_actionsReadByLua.emplace();
    const auto add = [&](const std::string& /*path*/, const std::string& lua) {
        for (const LuaName& name : namesInLua(lua))
            if (name.kind == Refers::Action)
                names.insert(name.name);
    };
    const auto addAll = [&](const std::vector<Shared<Entity>>& entities) {
        for (const Shared<Entity>& entity : entities)
            for (const Rule& rule : entity->rules)
                forEachLua(View::of(rule), add);
    };
    addAll(m_level->entities);
    for (const auto& [name, prefab] : m_snapshot.prefabs)
        addAll(prefab->parts);
    for (const auto& [name, script] : m_snapshot.scripts)
        names.insert(script->code.actions().begin(), script->code.actions().end());
    return names;
}

void Cast::setAnimatedValues(AnimatedValues animatedValues) {
    const auto shown = [&](std::size_t index) {
        const auto found = animatedValues.entities.find(index);
        return found == animatedValues.entities.end() ? m_members[index].authored
                                                      : found->second.get();
    };
    const auto show = [&](std::size_t index) {
        m_members[index].components = shown(index);
        m_members[index].sprite = spriteOf(componentsOf(index));
        m_members[index].size = componentsOf(index).transform.size;
    };
    // A track may key a tag, or the name that a rule listens to.
    Indices renamed;
    for (const auto* entities : {&m_animatedValues.entities, &animatedValues.entities}) {
        for (const auto& [index, entity] : *entities) {
            if (shown(index)->tags == componentsOf(index).tags &&
                shown(index)->rules == componentsOf(index).rules)
                show(index);
            else if (entities == &m_animatedValues.entities ||
                     !m_animatedValues.entities.contains(index))
                renamed.push_back(index);
        }
    }
    relist(renamed, show);

    for (const auto& [name, palette] : m_animatedValues.palettes)
        if (!animatedValues.palettes.contains(name))
            m_project.palettes[name] = m_snapshot.palettes.at(name);
    // An unchanged palette keeps its address, which caches use as their key.
    for (const auto& [name, palette] : animatedValues.palettes)
        if (m_project.palettes[name] != palette)
            m_project.palettes[name] = palette;
    m_animatedValues = std::move(animatedValues);
}

std::optional<std::size_t> Cast::indexOf(std::string_view id) const {
    if (id.starts_with('.')) {
        const auto found = std::partition_point(m_spawnedById.begin(), m_spawnedById.end(),
                                                [&](std::size_t i) { return idOf(i) < id; });
        return found != m_spawnedById.end() && idOf(*found) == id ? std::optional(*found)
                                                                  : std::nullopt;
    }
    const auto found = std::lower_bound(m_authoredIds.begin(), m_authoredIds.end(), id);
    const auto index = static_cast<std::size_t>(found - m_authoredIds.begin());
    return found != m_authoredIds.end() && *found == id && !isVacant(index) ? std::optional(index)
                                                                            : std::nullopt;
}

std::optional<std::size_t> Cast::partOf(std::size_t owner, const std::string& name) const {
    const auto parts = m_parts.find(owner);
    if (parts == m_parts.end() || !parts->second.contains(name))
        return std::nullopt;
    return indexOf(parts->second.at(name));
}

std::optional<std::size_t> Cast::target(std::optional<std::size_t> owner,
                                        const std::string& name) const {
    if (!owner)
        return indexOf(name);
    return name.empty() ? owner : partOf(*owner, name);
}

std::optional<std::size_t> Cast::linked(std::optional<std::size_t> owner,
                                        const std::string& name) const {
    if (name == thePlayer)
        return players.empty() ? std::nullopt : std::optional(players.front());
    if (name.empty())
        return owner;
    const auto part = owner ? partOf(m_hierarchy.rootOf(*owner), name) : std::nullopt;
    if (part || !owner)
        return part ? part : indexOf(name);
    // The name that a prefab has for its root means that of the owner's own instance.
    const Prefab* prefab = findAsset(m_snapshot.prefabs, prefabOf(*owner));
    if (!prefab || prefab->parts.empty() || prefab->parts[0]->id != name)
        return indexOf(name);
    std::size_t root = *owner;
    for (auto above = m_hierarchy.parentOf(root); above && prefabOf(*above) == prefabOf(root);
         above = m_hierarchy.parentOf(root))
        root = *above;
    return root;
}

std::string sharedRuleOwner(const std::string& prefab, const std::string& part) {
    return "." + prefab + "." + part;
}

std::optional<VariableValue> variableOf(const Cast& cast, const SimState& state, std::size_t entity,
                                        std::string_view name) {
    if (const VariableValue* value = state.memories.find(entity, name))
        return *value;
    return startValueOf(cast.project(), cast.componentsOf(entity), name);
}

Variables variablesOf(const Cast& cast, const SimState& state, std::size_t entity) {
    Variables all;
    if (entity < state.memories.byEntity.size())
        for (const auto& entry : state.memories.byEntity[entity].variables)
            all.insert(entry);
    for (const std::string& name : variableNamesOf(cast.project(), cast.componentsOf(entity)))
        if (const auto value = variableOf(cast, state, entity, name))
            all[name] = *value;
    return all;
}

} // namespace dabble
