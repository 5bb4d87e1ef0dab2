#include "core/sim/sim.h"

#include "core/model/queries/entity_traits.h"
#include "core/model/schema/schema.h"
#include "core/sim/all_systems.h"

namespace dabble {
namespace {

/// Puts a body at its authored start. Its animation clocks are not reset.
void moveToStart(const Entity& entity, EntityState& state) {
    state.position = entity.transform.position;
    state.rotation = entity.transform.rotation;
    state.velocity = {};
    state.propulsion = {};
    state.spin = 0;
    state.heading = entity.transform.rotation;
    state.player = {};
    state.turned = false;
}

bool restarts(const Entity& before, const Entity& after) {
    return before.transform.position != after.transform.position ||
           before.transform.rotation != after.transform.rotation ||
           before.followsPath() != after.followsPath() || before.isDynamic() != after.isDynamic() ||
           before.roams() != after.roams() || before.player.has_value() != after.player.has_value();
}

/// Pins or unpins a body. Returns whether `pinned` changed.
bool hold(EntityState& state, bool pinned) {
    if (pinned) {
        state.velocity = {};
        state.propulsion = {};
        state.spin = 0;
    }
    return std::exchange(state.pinned, pinned) != pinned;
}

/// Drops the runtime changes to whatever the designer has just edited, so that every edit shows.
void forgetOverruled(const Project& before, const Project& after, SimState& state) {
    const std::vector<Variable>& known = before.settings.variables;
    for (const Variable& variable : after.settings.variables)
        if (std::none_of(known.begin(), known.end(), [&](const Variable& old) {
                return old.name == variable.name && old.start == variable.start;
            }))
            state.session.variables[variable.name] = variable.start;

    const Level* old = findAsset(before.levels, state.levelState.level);
    const Level* now = findAsset(after.levels, state.levelState.level);
    if (!old || !now || old == now)
        return;
    const auto isEdited = [&](const std::string& id, std::string_view path) {
        const Entity* from = old->find(id);
        const Entity* to = now->find(id);
        if (from == to || !from || !to)
            return from != to;
        const View a = View::of(*from).find(path);
        const View b = View::of(*to).find(path);
        return !a || !b || !a.type->equal(a.data, b.data);
    };
    RuntimeOverrides& overrides = state.levelState.overrides;
    std::erase_if(overrides.removed, [&](const std::string& id) { return isEdited(id, ""); });
    std::erase_if(overrides.assigned, [&](const auto& entry) {
        return isEdited(entry.first.first, entry.first.second);
    });
    std::erase_if(state.session.stopped, [&](const StoppedRule& stopped) {
        return isEdited(stopped.rule.entity, "rules");
    });
}

/// Maps entity states from `before`'s indices to `after`'s. An entity that is new, or was moved or
/// turned, is reset.
std::vector<EntityState> carriedOver(const Cast& before, SimState& state, const Cast& after) {
    std::vector<EntityState> entities(after.size());
    for (std::size_t i = 0; i < after.size(); ++i) {
        const Entity& entity = after[i];
        const bool untouched = i < before.size() && &before.authored(i) == &entity;
        const auto old = untouched ? i : before.indexOf(entity.id);
        if (old)
            entities[i] = state.entities[*old];
        if (!untouched && (!old || restarts(before.authored(*old), entity))) {
            moveToStart(entity, entities[i]);
            state.components.forget(entity.id);
        }
        if (!untouched && !entity.followsPath() && !hasTrait(entity, Trait::FacesItself) &&
            !entity.roams() && !entity.walksOnLegs() && !after.isSpawned(i))
            entities[i].mirrored = false;
    }
    return entities;
}

/// The casts must be the same size.
bool haveSameIds(const Cast& a, const Cast& b) {
    for (std::size_t i = 0; i < a.size(); ++i)
        if (&a.authored(i) != &b.authored(i) && a.authored(i).id != b.authored(i).id)
            return false;
    return true;
}

/// Both casts are in id order, so the result is still sorted.
std::vector<ContactImpulse> renumbered(const std::vector<ContactImpulse>& contacts,
                                       const Cast& before, const Cast& after) {
    std::vector<ContactImpulse> kept;
    for (ContactImpulse contact : contacts) {
        const auto a = contact.entityA == terrainEntity ? std::optional<std::size_t>(terrainEntity)
                                                        : after.indexOf(before[contact.entityA].id);
        const auto b = after.indexOf(before[contact.entityB].id);
        if (!a || !b)
            continue;
        contact.entityA = static_cast<std::uint32_t>(*a);
        contact.entityB = static_cast<std::uint32_t>(*b);
        kept.push_back(contact);
    }
    return kept;
}

} // namespace

Sim::Sim(Cast cast, const Variables& progress) : m_cast(std::move(cast)) {
    m_state.session.variables = startingVariables(m_cast.project().settings, progress);
    begin({});
}

/// Starts the cast's level, with the players at the entity `arrival`.
void Sim::begin(const std::string& arrival) {
    m_state.levelState = {};
    m_state.levelState.level = m_cast.levelName();
    m_state.levelState.onArrival = m_state.session;
    m_state.levelState.arrivedAt = arrival;
    m_state.contacts.clear();
    m_state.components = {};
    m_state.entities.assign(m_cast.size(), {});
    for (std::size_t i = 0; i < m_cast.size(); ++i)
        moveToStart(m_cast[i], m_state.entities[i]);
    if (const auto place = m_cast.indexOf(arrival)) {
        for (const std::size_t i : m_cast.players) {
            standAt(m_cast[i], m_state.entities[i], m_cast.box(*place, m_state));
            m_state.entities[i].player.respawnPosition = m_state.entities[i].position;
        }
    }
    for (const std::size_t i : m_cast.damageable)
        if (const auto& health = m_cast[i].health; health && !health->variable.empty())
            m_state.session.variables[health->variable] = health->points;
    m_state.timelines = timelineClocks(m_cast.level());
    settle();
    m_physics.rebuild(m_cast, m_state);
}

Sim::Sim(const Sim& from, const SequenceId& rehearsed)
    : m_cast(from.m_cast), m_state(from.m_state) {
    m_state.contacts = from.m_physics.contacts();
    forceSequence(m_cast, m_state, rehearsed, 0);
    for (std::size_t i = 0; i < m_cast.size(); ++i)
        if (m_state.entities[i].rule == forcedRule)
            hold(m_state.entities[m_cast.hierarchy().rootOf(i)], true);
    settle();
    m_physics.rebuild(m_cast, m_state);
}

/// Recomputes all state that derives from the poses, the clocks and the project.
void Sim::settle() {
    settleBeat(m_cast, m_state);
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    for (const std::size_t index : m_cast.pathFollowers)
        placeOnPath(m_cast[index], m_state.entities[index]);
    placeCarried(m_cast, m_state, 0);
    m_state.components.dropMissing(m_cast);
    settleCreatures(m_cast, m_state);
    resetSubmersion(m_cast, m_state);
    for (const std::size_t index : m_state.submerged)
        if (PlayerState& player = m_state.entities[index].player;
            m_cast[index].player && player.stance == Stance::Airborne && !player.leaping)
            player.stance = Stance::Suspended;
    if (chooseSequences(m_cast, m_state)) {
        m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
        placeCarried(m_cast, m_state, 0);
    }
    aimCamera(m_cast, m_state);
}

void Sim::rebuildWorld() {
    m_state.contacts = m_physics.contacts();
    m_physics.rebuild(m_cast, m_state);
}

void Sim::applyKeys() {
    const AnimatedValues before = m_cast.animatedValues();
    const Vec2 gravity = m_cast.level().pull();
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    bool rebuild = gravity != m_cast.level().pull();
    for (const auto* animatedValues : {&before.entities, &m_cast.animatedValues().entities}) {
        for (const auto& [index, entity] : *animatedValues) {
            const Entity& old = before.entities.contains(index) ? *before.entities.at(index)
                                                                : m_cast.authored(index);
            rebuild = rebuild || Physics::differ(old, m_cast[index]);
            if (old.transform != m_cast[index].transform)
                m_state.entities[index].moved = true;
        }
    }
    if (before.level || m_cast.animatedValues().level)
        m_physics.followTerrain(m_cast, m_state);
    if (rebuild) {
        for (const std::size_t index : m_cast.dynamics)
            m_state.entities[index].awake = true;
        rebuildWorld();
    }
}

void Sim::runRules() {
    RuleRunner rules(m_cast, m_physics, m_state, m_events);
    rules.run();
    if (rules.transition) {
        std::vector<RuleSound> sounds = std::move(m_events.sounds);
        changeLevel(*rules.transition);
        m_events.sounds = std::move(sounds);
        m_state.pressed = {};
        return;
    }
    if (rules.altered) {
        std::vector<std::string> pinned;
        for (std::size_t i = 0; i < m_cast.size(); ++i)
            if (m_state.entities[i].pinned)
                pinned.push_back(m_cast[i].id);
        recast(Cast(m_cast.snapshot(), m_cast.levelName(), m_state.levelState.overrides), pinned,
               rules.reshaped);
        for (const auto& [id, launch] : rules.launches)
            if (const auto index = m_cast.indexOf(id))
                std::tie(m_state.entities[*index].velocity, m_state.entities[*index].mirrored) =
                    launch;
        m_events.recast = true;
    } else if (rules.reshaped) {
        placeCarried(m_cast, m_state, 0); // Going through a door adds no velocity.
        resetSubmersion(m_cast, m_state);
        rebuildWorld();
    }
}

void Sim::step(Input input, const Taps& taps) {
    m_events = {};
    m_state.pressed.bits = input.bits & ~m_state.input.bits;
    m_state.input = input;
    m_state.taps = taps;
    runRules();
    if (!m_events.arrived)
        move();
    if (++m_state.tick % checkpointTicks == 0)
        rebuildWorld();
}

void Sim::move() {
    for (EntityState& entity : m_state.entities)
        entity.moved = false;
    for (const std::size_t index : m_cast.carried)
        m_state.entities[index].velocity = {};

    advanceBeat(m_cast, m_state, m_events);
    advanceClocks(m_cast, m_state, m_events);
    for (const PassedCue& passed : m_events.cues)
        if (passed.cue->kind == CueKind::Trigger)
            m_state.levelState.triggers.push_back(passed.cue->name);
    applyKeys();
    followPaths(m_cast, m_state);
    flyLaunched(m_cast, m_state);
    swimSchools(m_cast, m_physics, m_state);
    placeCarried(m_cast, m_state, ticksPerSecond);
    applyLiquids(m_cast, m_state);
    applyFloorDrag(m_cast, m_state);
    steerPlayers(m_cast, m_physics, m_state);
    walkPatrols(m_cast, m_physics, m_state);
    const std::vector<Confined> confined = confinedBodies(m_cast, m_state);
    steerFollowers(m_cast, m_physics, m_state, m_events);
    carryOnLegs(m_cast, m_physics, m_state, m_events);
    std::vector<Vec2> from;
    from.reserve(m_cast.players.size());
    for (const std::size_t index : m_cast.players)
        from.push_back(m_state.entities[index].position);
    m_physics.step(m_cast, m_state);
    confine(confined, m_cast, m_state);
    placeCarried(m_cast, m_state, ticksPerSecond);
    updateSubmersion(m_cast, m_state, m_events);
    sensePlayers(m_cast, m_physics, m_state, from);
    moveFeet(m_cast, m_physics, m_state, m_events);
    advanceWiggles(m_cast, m_state);
    if (chooseSequences(m_cast, m_state)) {
        applyKeys();
        placeCarried(m_cast, m_state, 0);
    }
    ++m_state.levelState.clock;
    aimCamera(m_cast, m_state);
}

void Sim::edit(const Project& project, const std::vector<std::string>& pinned) {
    forgetOverruled(m_cast.snapshot(), project, m_state);
    m_events = {};
    recast(Cast(project, m_cast, m_state.levelState.overrides), pinned, false);
}

void Sim::recast(Cast cast, const std::vector<std::string>& pinned, bool rebuild) {
    // Edits that affect no body keep the physics world, so that tuning an effect changes no run.
    rebuild = rebuild || cast.size() != m_cast.size() || cast.carried != m_cast.carried;
    // Painting changes no entity, and need not copy their states.
    bool same = cast.size() == m_cast.size();
    for (std::size_t i = 0; i < cast.size() && same; ++i)
        same = &m_cast.authored(i) == &cast[i];
    std::vector<EntityState> entities =
        same ? std::exchange(m_state.entities, {}) : carriedOver(m_cast, m_state, cast);
    rebuild = rebuild || (!same && !haveSameIds(m_cast, cast));
    for (std::size_t i = 0; i < cast.size(); ++i)
        if (EntityState& state = entities[i]; state.pinned || !pinned.empty())
            rebuild = (hold(state, std::count(pinned.begin(), pinned.end(), cast[i].id) > 0) &&
                       cast[i].isDynamic()) ||
                      rebuild;

    const Cast before = std::exchange(m_cast, std::move(cast));
    m_state.entities = std::move(entities);
    m_state.timelines = timelineClocks(m_cast.level(), before.authoredLevel(), m_state.timelines);
    settle();
    rebuild = rebuild || before.level().pull() != m_cast.level().pull();
    for (std::size_t i = 0; i < m_cast.size() && !rebuild; ++i)
        rebuild = &before[i] != &m_cast[i] && Physics::differ(before[i], m_cast[i]);
    if (!rebuild) {
        m_physics.followTerrain(m_cast, m_state);
        return;
    }
    m_state.contacts = renumbered(m_physics.contacts(), before, m_cast);
    for (EntityState& entity : m_state.entities)
        entity.awake = true; // A body's support may be gone.
    m_physics.rebuild(m_cast, m_state);
}

void Sim::restore(const Project& project, SimState state) {
    m_cast = state.levelState.level == m_cast.levelName()
                 ? Cast(project, m_cast, state.levelState.overrides)
                 : Cast(project, state.levelState.level, state.levelState.overrides);
    m_state = std::move(state);
    m_events = {};
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    m_physics.rebuild(m_cast, m_state);
}

} // namespace dabble
