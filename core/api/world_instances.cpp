// Starting and removing a world's instances.

#include "core/api/world.h"

namespace dabble {

std::size_t World::start(InstanceTemplate recipe, const std::string& layer, Vec2 position,
                         double lifetime) {
    followBundle();
    if (!m_sources.contains(recipe.source))
        m_sources[recipe.source] = sourceNamed(m_base, recipe.source);
    recipe.source = m_sources.at(recipe.source);
    const std::string name = recipe.name();
    const Layer* found = cast().level().findLayer(layer);
    if (!layer.empty() && (!found || found->kind != LayerKind::Entities))
        refuseName("entity layer", layer);
    if (!cast().snapshot().prefabs.contains(name) ||
        (recipe.kind == InstanceTemplate::Kind::Effect && name.starts_with('/'))) {
        if (!recipe.prefabIn(m_base))
            refuseName("prefab or entity", recipe.source);
        editOverlay().templates[name] = recipe;
    }
    const std::size_t parts = cast().snapshot().prefabs.at(name)->parts.size();
    if (game().state().levelState.overrides.spawns.count + parts > maxSpawned)
        throw CallError(DABBLE_LIMIT,
                        Phrase("a level has room for %1 spawned entities").count(maxSpawned));
    command([=](HostCommands& host) { host.start(name, layer, position, lifetime); });
    return m_game->events().changes.added.front();
}

void World::remove(std::size_t entity) {
    command([=](HostCommands& host) { host.remove(entity); });
    for (const CastChanges::Removal& removal : m_game->events().changes.removed)
        m_kept.handles.forget(removal.id);
}

void World::restartOutdated() {
    const Cast& now = m_game->cast();
    const Spawns& spawns = m_game->state().levelState.overrides.spawns;
    const auto ofHost = spawns.sourcesByRule.find({});
    if (ofHost == spawns.sourcesByRule.end())
        return;
    std::set<std::uint32_t> outdated;
    for (const std::uint32_t number : ofHost->second)
        if (const auto prefab = now.snapshot().prefabs.find(spawns.sources[number].name);
            prefab != now.snapshot().prefabs.end() &&
            prefab->second != spawns.sources[number].prefab)
            outdated.insert(number);
    Cast::Indices roots;
    for (std::size_t slot = 0; slot < spawns.entries.size(); ++slot)
        if (const SpawnSlot& entry = spawns.entries[slot];
            entry.number != 0 && entry.part == 0 && outdated.contains(entry.source))
            roots.push_back(now.firstSpawned() + slot);
    for (const std::size_t root : roots)
        restart(root);
}

void World::restart(std::size_t root) {
    const LevelState& level = m_game->state().levelState;
    const std::string id = m_game->cast().idOf(root);
    const SpawnSlot slot = level.overrides.spawns.entries[root - m_game->cast().firstSpawned()];
    const SpawnSource source = level.overrides.spawns.sources[slot.source];
    const EntityState pose = m_game->state().entities[root];
    const double turn = pose.host.driven ? level.host.driven.at(id).turn : 0;
    const double lifetime =
        slot.expiresAt == 0
            ? 0
            : static_cast<double>(std::max<std::int64_t>(1, slot.expiresAt - level.clock)) *
                  secondsPerTick;
    HostCommands::Patches patches;
    for (auto entry = level.overrides.patched.lower_bound({id, ""});
         entry != level.overrides.patched.end() && entry->first.first == id; ++entry)
        patches[entry->first.second] = entry->second;
    if (level.overrides.spawns.count +
            m_game->cast().snapshot().prefabs.at(source.name)->parts.size() >
        maxSpawned)
        return;

    m_game->command([=](HostCommands& host) {
        host.start(source.name, source.layer, pose.position, lifetime);
    });
    const std::size_t fresh = m_game->events().changes.added.front();
    m_kept.handles.pass(id, m_game->cast().idOf(fresh));
    m_game->command([=](HostCommands& host) { host.remove(root); });
    for (const CastChanges::Removal& removal : m_game->events().changes.removed)
        m_kept.handles.forget(removal.id);
    m_game->command([=](HostCommands& host) {
        if (!patches.empty())
            host.patch(fresh, patches);
        host.flip(fresh, pose.mirrored);
        host.tint(fresh, pose.host.tint);
        host.setStopped(fresh, pose.host.stopped);
        if (pose.host.driven)
            host.drive(std::array{HostCommands::Move{fresh, pose.position, turn}});
    });
}

} // namespace dabble
