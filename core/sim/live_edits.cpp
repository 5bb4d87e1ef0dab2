// Going on with a run in a project that has been edited.

#include "core/model/queries/entity_traits.h"
#include "core/model/schema/schema.h"
#include "core/sim/hosting/driven_poses.h"
#include "core/sim/physics/joint_plans.h"
#include "core/sim/screens/hud.h"
#include "core/sim/sim.h"

namespace dabble {
namespace {

bool restarts(const Entity& before, const Entity& after) {
    return before.transform.position != after.transform.position ||
           before.transform.rotation != after.transform.rotation ||
           before.followsPath() != after.followsPath() || before.isDynamic() != after.isDynamic() ||
           before.roams() != after.roams() || before.player.has_value() != after.player.has_value();
}

void resetEditedVariables(const Settings& before, const Settings& after, Variables& variables) {
    if (before.variables == after.variables)
        return;
    std::map<std::string_view, VariableValue> known;
    for (const Variable& variable : before.variables)
        known[variable.name] = variable.start;
    for (const Variable& variable : after.variables)
        if (const auto old = known.find(variable.name);
            old == known.end() || old->second != variable.start)
            variables[variable.name] = variable.start;
}

/// Drops the runtime changes to whatever the designer has just edited, so that every edit shows.
void forgetOverruled(const Level& before, const Level& after, SimState& state) {
    // The entities that are not the same in both, by id. Most keep their place in the list.
    std::map<std::string_view, std::pair<const Entity*, const Entity*>> versions;
    const auto at = [](const Level& level, std::size_t i) {
        return i < level.entities.size() ? level.entities[i].get() : nullptr;
    };
    for (std::size_t i = 0; i < std::max(before.entities.size(), after.entities.size()); ++i) {
        if (const Entity* old = at(before, i); old && old != at(after, i))
            versions[old->id].first = old;
        if (const Entity* now = at(after, i); now && now != at(before, i))
            versions[now->id].second = now;
    }
    const auto isEdited = [&](const std::string& id, std::string_view path) {
        const auto found = versions.find(id);
        if (found == versions.end())
            return false;
        const auto [from, to] = found->second;
        if (from == to || !from || !to)
            return from != to;
        const View a = View::of(*from).find(path);
        const View b = View::of(*to).find(path);
        return !a || !b || !a.type->equal(a.data, b.data);
    };
    RuntimeOverrides& overrides = state.levelState.overrides;
    std::erase_if(overrides.removed, [&](const std::string& id) { return isEdited(id, ""); });
    const auto isOverruled = [&](const auto& entry) {
        return isEdited(entry.first.first, entry.first.second);
    };
    std::erase_if(overrides.assigned, isOverruled);
    std::erase_if(overrides.patched, isOverruled);
    std::erase_if(state.levelState.tweens, isOverruled);
    std::erase_if(state.levelState.log,
                  [&](const auto& entry) { return isEdited(entry.first.entity, "rules"); });
    for (std::set<RuleOrigin>* rules : {&state.session.stopped, &state.session.overflowing})
        std::erase_if(*rules,
                      [&](const RuleOrigin& rule) { return isEdited(rule.entity, "rules"); });
}

/// Lets the scripts and expressions that have failed try again.
void forgetFailures(SimState& state) {
    for (const auto& [place, message] : std::exchange(state.session.failures, {}))
        state.session.stopped.erase(place.rule);
    state.session.stoppedScripts.clear();
    for (EntityMemory& memory : state.memories.byEntity)
        for (ScriptProgress& progress : memory.scripts)
            progress.stopped = false;
}

/// Gives the entity's variables whose start values have been edited those values.
void resetEditedVariables(const Project& oldProject, const Entity& before, const Project& project,
                          const Entity& after, std::size_t index, EntityMemories& memories) {
    if (index >= memories.byEntity.size() || memories.byEntity[index].variables.empty())
        return;
    for (const std::string& name : variableNamesOf(project, after))
        if (startValueOf(oldProject, before, name) != startValueOf(project, after, name))
            memories.unset(index, name);
}

/// How the entities of one cast are numbered in the next. Those that remain keep their order.
class Renumbering {
public:
    Renumbering(const Cast& before, const Cast& after) : m_indices(before.size()) {
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (before.isVacant(i))
                continue;
            const bool stays = i < after.size() && after.idOf(i) == before.idOf(i);
            m_indices[i] = stays ? i : after.indexOf(before.idOf(i));
            m_isIdentity = m_isIdentity && stays;
        }
        m_isIdentity = m_isIdentity && before.size() == after.size() &&
                       before.backToFront.size() == after.backToFront.size();
    }

    bool isIdentity() const { return m_isIdentity; }
    std::optional<std::size_t> operator[](std::size_t old) const { return m_indices[old]; }

    /// Renumbers two fields of each item, and drops the items in which either entity is gone.
    template <class Item>
    void apply(std::vector<Item>& items, std::uint32_t Item::* a, std::uint32_t Item::* b) const {
        const auto isGone = [this](std::uint32_t index) {
            return index != terrainEntity && !m_indices[index];
        };
        std::erase_if(items, [&](const Item& item) { return isGone(item.*a) || isGone(item.*b); });
        for (Item& item : items)
            for (std::uint32_t* index : {&(item.*a), &(item.*b)})
                if (*index != terrainEntity)
                    *index = static_cast<std::uint32_t>(*m_indices[*index]);
    }

private:
    std::vector<std::optional<std::size_t>> m_indices;
    bool m_isIdentity = true;
};

/// Whether both casts have the very same object for the entity, which the edit then left alone.
bool isUntouched(const Cast& before, std::size_t old, const Cast& after, std::size_t index) {
    return &before.componentsOf(old) == &after.componentsOf(index);
}

/// Moves the entities' states to `after`'s indices. An entity that is new, or was moved or turned,
/// is reset. Returns those entities.
Cast::Indices carryOver(const Cast& before, const Cast& after, const Renumbering& renumbering,
                        SimState& state) {
    std::vector<EntityState> entities(after.size(), {.removed = true});
    Cast::Indices reset;
    state.submerged.clear();
    for (std::size_t old = 0; old < before.size(); ++old)
        if (!renumbering[old])
            state.memories.forget(old);
    std::vector<EntityMemory> memories = std::exchange(state.memories.byEntity, {});
    for (std::size_t old = 0; old < before.size(); ++old) {
        const auto index = renumbering[old];
        if (!index)
            continue;
        if (old < memories.size()) {
            state.memories.of(*index) = std::move(memories[old]);
            resetEditedVariables(before.snapshot(), before.componentsOf(old), after.snapshot(),
                                 after.componentsOf(*index), *index, state.memories);
        }
        EntityState& pose = entities[*index] = state.entities[old];
        if (pose.liquid != noIndex) {
            const auto liquid = renumbering[static_cast<std::size_t>(pose.liquid)];
            const bool stays = liquid && after.componentsOf(*liquid).liquid &&
                               after.componentsOf(*index).isDynamic();
            pose.liquid = stays ? static_cast<int>(*liquid) : noIndex;
            pose.awake = pose.awake || !stays;
            if (stays)
                state.submerged.push_back(*index);
        }
        if (isUntouched(before, old, after, *index))
            continue;
        const Entity& entity = after[*index];
        if (restarts(before.authored(old), entity))
            reset.push_back(*index);
        if (before.authored(old) != entity && !entity.followsPath() &&
            !hasTrait(entity, Trait::FacesItself) && !entity.roams() && !entity.walksOnLegs() &&
            !after.isSpawned(*index) && !pose.host.driven)
            pose.mirrored = false;
    }
    for (const std::size_t index : after.backToFront) {
        if (entities[index].removed) {
            // Entries that an earlier entity of this id left must be looked at once more.
            entities[index] = {.watched = true};
            reset.push_back(index);
        }
    }
    for (const std::size_t index : reset) {
        moveToStart(after, index, entities[index]);
        state.components.forget(after.idOf(index));
    }
    state.entities = std::move(entities);
    return reset;
}

} // namespace

Cast::Indices Sim::pin(const std::vector<std::string>& ids) {
    std::vector<bool> wanted(m_cast.size());
    for (const std::string& id : ids)
        if (const auto index = m_cast.indexOf(id))
            wanted[*index] = true;
    Cast::Indices changed;
    for (std::size_t i = 0; i < m_cast.size(); ++i) {
        EntityState& pose = m_state.entities[i];
        if (pose.pinned != wanted[i] && m_cast.componentsOf(i).isDynamic())
            changed.push_back(i);
        pose.pinned = false;
        if (wanted[i])
            pose.pin();
    }
    return changed;
}

void Sim::edit(const Project& project, const std::vector<std::string>& pinned) {
    m_events = {};
    resetEditedVariables(m_cast.snapshot().settings, project.settings, m_state.session.variables);
    RuntimeOverrides& overrides = m_state.levelState.overrides;
    const AnimatedValues keyed = m_cast.animatedValues();
    const Level* level = findAsset(project.levels, m_cast.levelName());
    if (const Level* old = findAsset(m_cast.snapshot().levels, m_cast.levelName()); old && level)
        overrides.tiles.forgetEdited(*old, *level);
    const bool scriptsDiffer = m_cast.snapshot().scripts != project.scripts;
    if (scriptsDiffer)
        m_machine.reset();
    if (m_cast.snapshot().settings.variables != project.settings.variables)
        forgetFailures(m_state);
    const bool hudDiffers =
        followHud(project, m_cast.levelName(), m_state.levelState.clock, overrides.spawns);
    if (overrides.spawns.follow(project.prefabs) || hudDiffers || scriptsDiffer ||
        !m_cast.adopt(project)) {
        forgetFailures(m_state);
        if (level)
            forgetOverruled(m_cast.authoredLevel(), *level, m_state);
        recast(Cast(project, m_cast.levelName(), overrides), pinned);
        return;
    }
    m_cast.setTiles(overrides.tiles);
    const Cast::Indices held = pin(pinned);
    settleAll();
    m_physics.refresh(m_cast, m_state, held);
    followKeys(keyed);
    m_physics.followLevel(m_cast, m_state);
    followFlow(m_state.levelState.clock == 0);
}

/// An edit that affects no body keeps the physics world, so that tuning an effect changes no run.
void Sim::recast(Cast cast, const std::vector<std::string>& pinned) {
    const Cast before = std::exchange(m_cast, std::move(cast));
    const Renumbering renumbering(before, m_cast);
    for (const JointPlan& plan : planJoints(before, m_state))
        for (const auto& [one, other] : {std::pair(plan.own, plan.target), {plan.target, plan.own}})
            if (one.isLoose && other.entity != terrainEntity && !renumbering[other.entity])
                m_state.entities[one.entity].awake = true;
    Cast::Indices reshaped = carryOver(before, m_cast, renumbering, m_state);
    const Cast::Indices held = pin(pinned);
    reshaped.insert(reshaped.end(), held.begin(), held.end());
    keepDriven(m_cast, m_state);
    m_state.timelines = timelineClocks(m_cast.level(), before.authoredLevel(), m_state.timelines);
    settleAll();

    std::vector<Bounds> vacated;
    for (std::size_t old = 0; old < before.size(); ++old) {
        const auto index = renumbering[old];
        const bool differs = !index ||
                             renumbering[before.carrierOf(old)] != m_cast.carrierOf(*index) ||
                             before.isCarried(old) != m_cast.isCarried(*index) ||
                             (!isUntouched(before, old, m_cast, *index) &&
                              Physics::differ(before[old], m_cast[*index]));
        if (differs && index)
            reshaped.push_back(*index);
        if (differs && solids()[old].collides)
            vacated.push_back(solids()[old].bounds());
    }
    if (!renumbering.isIdentity()) {
        m_state.contacts = m_physics.contacts(m_state);
        renumbering.apply(m_state.contacts, &ContactImpulse::first, &ContactImpulse::second);
        renumbering.apply(m_state.impacts, &Impact::entity, &Impact::other);
        const bool pullChanged = before.level().pull() != m_cast.level().pull();
        for (const Bounds& area : pullChanged ? std::vector{infiniteBounds}
                                              : Terrain(m_cast).differences(solids().terrain()))
            vacated.push_back(area);
        m_physics.reset(m_cast, m_state);
        for (const Bounds& area : vacated)
            m_physics.wake(area, m_state);
    }
    refreshBodies(std::move(reshaped));
    m_physics.followLevel(m_cast, m_state);
    followFlow(m_state.levelState.clock == 0);
}

} // namespace dabble
