// Spawning, removing and changing entities. Each costs the same however many entities there are.

#include "core/model/queries/keying.h"
#include "core/sim/movement/motions.h"
#include "core/sim/sim.h"
#include "core/sim/sorted_lists.h"

namespace dabble {

void RuleRunner::expire() {
    const std::vector<SpawnSlot>& entries = m_levelState.overrides.spawns.entries;
    for (std::size_t slot = 0; slot < entries.size(); ++slot)
        if (entries[slot].expiresAt != 0 && entries[slot].expiresAt <= m_levelState.clock)
            remove(m_cast.firstSpawned() + slot);
    for (const std::size_t index : m_cast.fading)
        if (hasFadedAway(m_cast.componentsOf(index), m_state.entities[index]))
            remove(index);
}

std::string RuleRunner::layerNameOf(std::size_t index) const {
    const std::vector<Shared<Layer>>& layers = m_cast.authoredLevel().layers;
    return m_cast.layerOf(index) < layers.size() ? layers[m_cast.layerOf(index)]->name : "";
}

bool RuleRunner::spawn(const RuleOrigin& rule, const std::string& name, const std::string& layer,
                       Vec2 position, double lifetime, bool mirrored) {
    Spawns& spawns = m_levelState.overrides.spawns;
    const Shared<Prefab>& prefab = m_cast.snapshot().prefabs.at(name);
    const std::uint32_t source = spawns.sourceFor(rule, name, prefab, layer);
    while (spawns.count + prefab->parts.size() > maxSpawned) {
        if (spawns.count == 0 ||
            spawns.entries[spawns.oldestFor(rule)].bornAt == m_levelState.clock)
            return false;
        m_session.overflowing.insert(rule);
        remove(m_cast.firstSpawned() + spawns.oldestFor(rule));
    }
    SpawnSlot slot{.number = ++spawns.lastNumber,
                   .expiresAt = lifetime > 0 ? m_levelState.clock +
                                                   std::max<std::int64_t>(1, ticksIn(lifetime))
                                             : 0,
                   .bornAt = m_levelState.clock,
                   .origin = position,
                   .source = source,
                   .mirrored = mirrored};
    for (; slot.part < prefab->parts.size(); ++slot.part)
        changes.added.push_back(m_cast.firstSpawned() + spawns.add(slot));
    return true;
}

void RuleRunner::admit() {
    if (changes.admitted == changes.added.size())
        return;
    const Cast::Indices fresh(changes.added.begin() + static_cast<std::ptrdiff_t>(changes.admitted),
                              changes.added.end());
    changes.admitted = changes.added.size();
    m_cast.admit(fresh, m_levelState.overrides.spawns);
    m_state.entities.resize(m_cast.size());
    for (const std::size_t index : fresh)
        moveToStart(m_cast, index, m_state.entities[index] = {});
    for (; changes.launched < changes.launches.size(); ++changes.launched) {
        const EntityChanges::Launch& launch = changes.launches[changes.launched];
        m_state.entities[launch.entity].velocity = launch.velocity;
    }
}

bool RuleRunner::setTile(Vec2 place, int tile, const std::string& layer,
                         const std::string& tileset) {
    const Level& level = m_cast.authoredLevel();
    const auto at = cellAt(level, m_cast.project().settings.pixelsPerUnit, layer, place);
    if (!at)
        return true;
    const Layer& own = *level.layers[at->layer];
    const auto set = tileset.empty() ? own.tilesets.begin()
                                     : std::find(own.tilesets.begin(), own.tilesets.end(), tileset);
    if (tile >= 0 && set == own.tilesets.end())
        return true;
    const Cell cell = tile < 0 ? Cell() : Cell(tile, static_cast<int>(set - own.tilesets.begin()));
    TileChanges& tiles = m_levelState.overrides.tiles;
    if (tiles.at(own.name, at->x, at->y).value_or(own.grid.at(at->x, at->y)) == cell)
        return true;
    if (!tiles.set(own.name, at->x, at->y, cell))
        return false;
    changes.tiles.emplace_back(*at, cell);
    return true;
}

void RuleRunner::setJoint(std::size_t index, std::size_t number, const char* key, double value) {
    assign(index, "joints." + std::to_string(number) + "." + key, Key{.value = {value}});
}

void RuleRunner::breakJoints() {
    for (const auto& [id, number] : std::exchange(m_levelState.brokenJoints, {})) {
        if (const auto index = m_cast.indexOf(id)) {
            setJoint(*index, number, "enabled", 0);
            m_broken.push_back(*index);
        }
    }
}

void RuleRunner::placeCrusts() {
    for (const Crust& crust : std::exchange(m_state.flow.hardened, {})) {
        const auto index = m_cast.indexOf(crust.liquid);
        const Reaction* reaction = index ? crust.reactionOf(m_cast.componentsOf(*index)) : nullptr;
        if (reaction && m_cast.project().prefabs.contains(reaction->prefab))
            spawn(originOf(*index, reactionRule), reaction->prefab, layerNameOf(*index),
                  crust.centre, 0);
        else if (reaction && reaction->tile >= 0)
            setTile(crust.centre, reaction->tile, reaction->layer, reaction->tileset);
    }
}

void RuleRunner::burst(std::size_t index, std::optional<std::size_t> emitter,
                       std::optional<std::size_t> count) {
    Cast::Indices parts = emitter ? Cast::Indices() : m_cast.hierarchy().descendantsOf(index);
    parts.push_back(index);
    for (const std::size_t part : parts) {
        const std::vector<Emitter>& emitters = m_cast.componentsOf(part).emitters;
        for (std::size_t i = 0; i < emitters.size(); ++i)
            if (emitter ? i == emitter
                        : !emitters[i].hasSource() && emitters[i].when != EmitWhen::Destroyed)
                m_levelState.host.bursts.push_back(
                    {m_cast.idOf(part), i,
                     count.value_or(static_cast<std::size_t>(emitters[i].burst))});
    }
}

void RuleRunner::remove(std::size_t index) {
    if (m_state.entities[index].removed)
        return;
    RuntimeOverrides& overrides = m_levelState.overrides;
    Cast::Indices hierarchy = m_cast.hierarchy().descendantsOf(index);
    hierarchy.push_back(index);
    for (const std::size_t member : hierarchy) {
        if (std::exchange(m_state.entities[member].removed, true))
            continue;
        const std::string& id = m_cast.idOf(member);
        if (m_cast.isSpawned(member)) {
            const std::size_t slot = member - m_cast.firstSpawned();
            if (overrides.spawns.entries[slot].part == 0)
                m_levelState.shots.erase(overrides.spawns.entries[slot].number);
            overrides.spawns.remove(slot);
        } else {
            overrides.removed.insert(id);
        }
        eraseRun(overrides.assigned, {id, ""},
                 [&](const auto& entry) { return entry.first.first == id; });
        eraseRun(overrides.patched, {id, ""},
                 [&](const auto& entry) { return entry.first.first == id; });
        eraseRun(m_levelState.tweens, {id, ""},
                 [&](const auto& entry) { return entry.first.first == id; });
        overrides.steered.erase(id);
        m_levelState.host.driven.erase(id);
        eraseRun(m_levelState.overlaps, {{id, 0}, ""},
                 [&](const auto& entry) { return entry.first.entity == id; });
        eraseRun(m_levelState.fired, {id, 0},
                 [&](const RuleId& rule) { return rule.entity == id; });
        changes.edited.erase(member);
        changes.removed.push_back(member);
    }
}

Transform RuleRunner::startOf(std::size_t index) const {
    Entity placed{.transform = m_cast.authored(index).transform};
    const auto& assigned = m_levelState.overrides.assigned;
    for (const std::string_view path : {positionPath, rotationPath})
        if (const auto found = assigned.find({m_cast.idOf(index), std::string(path)});
            found != assigned.end())
            assignKey(placed, path, found->second);
    return placed.transform;
}

void RuleRunner::assignAlone(std::size_t index, const std::string& path, const Key& value) {
    if (m_state.entities[index].removed)
        return;
    const auto [entry, isNew] =
        m_levelState.overrides.assigned.try_emplace({m_cast.idOf(index), path}, value);
    // Setting a position moves the entity there, even if it is where the entity started.
    if (isNew || std::exchange(entry->second, value) != value || path == positionPath)
        changes.edited[index].push_back(path);
}

void RuleRunner::assign(std::size_t index, const std::string& path, const Key& value) {
    const Cast::Indices parts = path == positionPath || path == rotationPath
                                    ? m_cast.hierarchy().descendantsOf(index)
                                    : Cast::Indices();
    const Transform from = parts.empty() ? Transform() : startOf(index);
    assignAlone(index, path, value);
    const Transform to = parts.empty() ? Transform() : startOf(index);
    // A part's start is in the world, so it must move too if the part is to hold still.
    for (const std::size_t part : parts) {
        if (m_cast.carrierOf(part) != m_cast.carrierOf(index) || from == to)
            continue;
        const Transform start = startOf(part);
        const Vec2 place = carriedPoint(start.position, from, to);
        assignAlone(part, std::string(positionPath), Key{.value = {place.x, place.y}});
        assignAlone(part, std::string(rotationPath),
                    Key{.value = {wrapAngle(start.rotation + to.rotation - from.rotation)}});
    }
}

} // namespace dabble
