#include "core/sim/sim.h"

#include "core/model/io/json_reader.h"
#include "core/model/queries/keying.h"
#include "core/sim/all_systems.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/hosting/driven_poses.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/screens/hud.h"
#include "core/sim/screens/player_data.h"
#include "core/sim/screens/saved_games.h"

namespace dabble {

void moveToStart(const Cast& cast, std::size_t index, EntityState& state) {
    const auto mirror = cast.mirrorOf(index);
    const double rotation = cast.componentsOf(index).transform.rotation;
    state.teleportTo(mirror ? mirror->mirrored(cast.startOf(index)) : cast.startOf(index));
    state.rotation = state.heading = mirror ? 2 * mirror->rotation - rotation : rotation;
    state.mirrored = state.mirrored || mirror;
    state.velocity = {};
    state.propulsion = {};
    state.spin = 0;
    state.awake = true;
    state.player = {};
    state.patrol = {};
    state.activity = {};
}

Sim::Sim(Cast cast, const Variables& progress) : m_cast(std::move(cast)) {
    m_state.session.variables = startingVariables(m_cast.project().settings, progress);
    for (const auto& entry : progress)
        if (isPlayerData(entry.first))
            m_state.session.playerData.insert(entry);
    begin({});
}

/// Starts the cast's level, with the players at the entity `arrival`.
void Sim::begin(const std::string& arrival, const std::function<void()>& arrive) {
    m_state.levelState = {};
    m_state.levelState.level = m_cast.levelName();
    m_state.levelState.onArrival = m_state.session;
    m_state.levelState.arrivedAt = arrival;
    m_state.contacts.clear();
    m_state.impacts.clear();
    m_state.submerged.clear();
    m_state.components = {};
    m_state.flow = {};
    m_state.memories = {};
    const auto remembered = m_state.session.levelMemories.find(m_cast.levelName());
    const Variables memory =
        remembered == m_state.session.levelMemories.end() ? Variables() : remembered->second;
    RuntimeOverrides& overrides = m_state.levelState.overrides;
    followHud(m_cast.snapshot(), m_cast.levelName(), 0, overrides.spawns);
    recallOverrides(m_cast.snapshot(), memory, overrides);
    if (!overrides.isEmpty())
        m_cast = Cast(m_cast.snapshot(), m_cast.levelName(), overrides);
    m_state.entities.assign(m_cast.size(), {});
    for (std::size_t i = 0; i < m_cast.size(); ++i) {
        moveToStart(m_cast, i, m_state.entities[i]);
        m_state.entities[i].removed = m_cast.isVacant(i);
    }
    m_state.timelines = timelineClocks(m_cast.level());
    recallState(m_cast, memory, m_state);
    if (const auto place = m_cast.indexOf(arrival)) {
        for (const std::size_t i : m_cast.players) {
            standAt(m_cast[i], m_state.entities[i],
                    footholdAt(m_cast, m_state, i, m_cast.box(*place, m_state)));
            m_state.entities[i].player.respawnPosition = m_state.entities[i].position;
        }
    }
    if (arrive)
        arrive();
    for (const std::size_t i : m_cast.damageable)
        if (const auto& health = m_cast[i].health; health && !health->variable.empty()) {
            const VariableName name = splitVariable(m_cast.project().settings, health->variable);
            if (name.owner.empty())
                m_state.session.variables[health->variable] = health->points;
            else if (name.owner == "self")
                m_state.memories.set(i, name.name, health->points);
        }
    settleAll();
    m_physics.reset(m_cast, m_state);
    followFlow(true);
    if (!memory.empty() && !m_state.flow.liquids.empty()) {
        recallLiquids(memory, m_state.flow, fieldOf(m_physics, m_state));
        settle(m_cast.liquids);
    }
}

void Sim::followFlow(bool refills) {
    if (m_flow.follow(m_cast, m_physics, m_state, refills))
        settle(m_cast.liquids);
}

Sim::Sim(const Sim& from, const SequenceId& rehearsed)
    : m_cast(from.m_cast), m_state(from.m_state) {
    m_state.contacts = from.m_physics.contacts(from.m_state);
    forceSequence(m_cast, m_state, rehearsed, 0);
    for (const std::size_t index : m_cast.animated)
        if (m_state.entities[index].rule == forcedRule)
            m_state.entities[m_cast.hierarchy().rootOf(index)].pin();
    settleAll();
    m_physics.reset(m_cast, m_state);
}

void Sim::settle(const Cast::Indices& entities) {
    settleBeat(m_cast, m_state);
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    Cast::Indices dynamics;
    Cast::Indices animated;
    bool anyLiquid = false;
    bool anyCarried = false;
    for (const std::size_t index : entities) {
        const Entity& entity = m_cast.componentsOf(index);
        EntityState& pose = m_state.entities[index];
        if (const Vec2 before = pose.position; entity.followsPath() && !pose.host.driven) {
            placeOnPath(m_cast[index], pose);
            pose.previous = pose.position == before ? pose.previous : pose.position;
        }
        if (entity.isDynamic())
            dynamics.push_back(index);
        if (const Sprite* sprite = m_cast.authoredSprite(index);
            sprite && !sprite->sequences.empty())
            animated.push_back(index);
        anyLiquid = anyLiquid || entity.liquid;
        anyCarried = anyCarried || m_cast.isCarried(index);
    }
    if (anyCarried)
        placeCarried(m_cast, m_state, Placing::Teleport);
    settleCreatures(m_cast, m_state, entities);
    settleSubmersion(m_cast, m_state, anyLiquid ? m_cast.dynamics : dynamics);
    for (const std::size_t index : m_cast.players)
        if (EntityState& body = m_state.entities[index];
            body.liquid != noIndex && body.player.stance == Stance::Airborne &&
            !body.player.leaping &&
            (anyLiquid || std::count(dynamics.begin(), dynamics.end(), index) > 0))
            body.player.stance = Stance::Suspended;
    if (chooseSequences(m_cast, m_state, animated) && !m_cast.withTracks.empty()) {
        m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
        placeCarried(m_cast, m_state, Placing::Teleport);
    }
}

void Sim::settleAll() {
    m_state.components.dropMissing(m_cast);
    // The others derive nothing, and are most of a large level.
    Cast::Indices entities;
    for (const Cast::Indices* group :
         {&m_cast.movers, &m_cast.animated, &m_cast.legged, &m_cast.liquids})
        entities.insert(entities.end(), group->begin(), group->end());
    std::sort(entities.begin(), entities.end());
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
    settle(entities);
    aimCamera(m_cast, m_state);
    placeHud(m_cast, m_state);
}

void Sim::refreshBodies(Cast::Indices entities) {
    for (std::size_t i = 0, count = entities.size(); i < count; ++i)
        for (const std::size_t part : m_cast.hierarchy().descendantsOf(entities[i]))
            if (m_cast.isCarried(part))
                entities.push_back(part);
    std::sort(entities.begin(), entities.end());
    entities.erase(std::unique(entities.begin(), entities.end()), entities.end());
    m_physics.refresh(m_cast, m_state, entities);
}

void Sim::followKeys(const AnimatedValues& before) {
    Cast::Indices reshaped;
    const auto compare = [&](std::size_t index, const Entity& old) {
        const Entity& now = m_cast[index];
        if (Physics::differ(old, now))
            reshaped.push_back(index);
        if (old.transform != now.transform || old.liquid != now.liquid)
            m_state.entities[index].moved = true;
    };
    for (const auto& [index, entity] : before.entities)
        if (!m_cast.isVacant(index))
            compare(index, *entity);
    for (const auto& [index, entity] : m_cast.animatedValues().entities)
        if (!before.entities.contains(index))
            compare(index, m_cast.authored(index));
    m_physics.refresh(m_cast, m_state, reshaped);
    if (before.level || m_cast.animatedValues().level)
        m_physics.followLevel(m_cast, m_state);
}

void Sim::applyKeys() {
    const AnimatedValues before = m_cast.animatedValues();
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    followKeys(before);
}

void Sim::applyChanges(RuleRunner& rules) {
    rules.admit();
    EntityChanges& changes = rules.changes;
    const auto isRemoved = [this](std::size_t index) { return m_state.entities[index].removed; };
    std::erase_if(changes.added, isRemoved);
    std::erase_if(changes.launches, [&](const auto& launch) { return isRemoved(launch.entity); });
    // A new entity settles at rest.
    for (EntityChanges::Launch& launch : changes.launches)
        launch.velocity = std::exchange(m_state.entities[launch.entity].velocity, {});

    CastChanges& made = m_events.changes;
    Spawns& spawns = m_state.levelState.overrides.spawns;
    Cast::Indices reshaped = changes.removed;
    bool liquidGone = false;
    for (const std::size_t index : changes.removed) {
        made.removed.push_back({index, m_cast.idOf(index)});
        liquidGone = liquidGone || m_cast.componentsOf(index).liquid;
        m_state.components.forget(m_cast.idOf(index));
        m_state.memories.forget(index);
        m_state.entities[index] = {.removed = true};
        if (m_cast.isSpawned(index))
            spawns.vacant.push_back(index - m_cast.firstSpawned());
    }
    if (!changes.removed.empty())
        std::erase_if(m_state.submerged, isRemoved);
    for (const auto& entry : changes.edited)
        made.changed.push_back(entry.first);
    made.added = std::move(changes.added);

    const AnimatedValues keyed = m_cast.animatedValues();
    Cast::Indices restarted;
    m_cast.apply(made, [&](std::size_t index, Entity& entity) {
        const double rotation = entity.transform.rotation;
        const std::vector<std::string>& paths = changes.edited.at(index);
        const RuntimeOverrides& overrides = m_state.levelState.overrides;
        for (const std::string& path : paths) {
            if (const auto key = overrides.assigned.find({entity.id, path});
                key != overrides.assigned.end())
                assignKey(entity, path, key->second);
            else
                reassignJson(Slot::of(entity), path, overrides.patched.at({entity.id, path}));
        }
        if (entity.transform.rotation != rotation ||
            std::count(paths.begin(), paths.end(), positionPath) > 0)
            restarted.push_back(index);
        else if (std::any_of(paths.begin(), paths.end(), Physics::dependsOn))
            reshaped.push_back(index);
    });
    std::erase_if(changes.steered, isRemoved);
    m_cast.steer(changes.steered);
    reshaped.insert(reshaped.end(), changes.steered.begin(), changes.steered.end());
    for (const auto& [place, cell] : changes.tiles)
        m_cast.setTile(place, cell);
    made.tiles = !changes.tiles.empty();
    for (const std::size_t index : restarted) {
        moveToStart(m_cast, index, m_state.entities[index]);
        m_state.components.forget(m_cast.idOf(index));
        reshaped.push_back(index);
    }
    if (!restarted.empty())
        keepDriven(m_cast, m_state);
    Cast::Indices touched = made.added;
    touched.insert(touched.end(), made.changed.begin(), made.changed.end());
    settle(touched);
    if (liquidGone)
        settleSubmersion(m_cast, m_state, Cast::Indices(m_state.submerged));
    for (const EntityChanges::Launch& launch : changes.launches)
        m_state.entities[launch.entity].velocity = launch.velocity;

    // Another sprite may have tracks that move the entity, and so change its type of body.
    for (const std::size_t index : made.changed)
        if (const BodyType type = solids()[index].type;
            type != BodyType::None && m_cast.isKinematic(index) != (type == BodyType::Kinematic))
            reshaped.push_back(index);
    reshaped.insert(reshaped.end(), made.added.begin(), made.added.end());
    refreshBodies(std::move(reshaped));
    followKeys(keyed);
    if (made.tiles)
        m_physics.followLevel(m_cast, m_state);
    if (liquidGone || !m_cast.among(m_cast.liquids, touched).empty())
        followFlow(false);
}

std::vector<EntityChanges::Move> Sim::sortMoves(EntityChanges& changes) {
    constexpr double longestMove = 2; // As in Box2D.
    std::vector<EntityChanges::Move> kept;
    kept.reserve(changes.moves.size());
    std::vector<bool> seen(changes.moves.empty() ? 0 : m_cast.size());
    for (const EntityChanges::Move& move : changes.moves) {
        EntityState& body = m_state.entities[move.entity];
        if (seen[move.entity] || body.removed)
            continue;
        seen[move.entity] = true;
        const Vec2 way = body.position - move.from;
        if (dot(way, way) <= longestMove * longestMove) {
            kept.push_back(move);
            continue;
        }
        body.previous = body.position;
        m_state.components.forget(m_cast.idOf(move.entity));
        settleCreatures(m_cast, m_state, {move.entity});
        changes.displaced.push_back(move.entity);
        kept.push_back({move.entity, body.position});
    }
    return kept;
}

std::vector<EntityChanges::Move> Sim::runRules() {
    RuleRunner rules(m_cast, m_physics, m_state, m_events, m_machine);
    rules.run();
    if (rules.transition) {
        Events kept = m_events;
        changeLevel(*rules.transition);
        m_events.sounds = std::move(kept.sounds);
        m_events.printed = std::move(kept.printed);
        m_state.pressed = {};
        return {};
    }
    EntityChanges& changes = rules.changes;
    if (!changes.added.empty() || !changes.removed.empty() || !changes.edited.empty() ||
        !changes.steered.empty() || !changes.tiles.empty())
        applyChanges(rules);
    std::vector<EntityChanges::Move> moves = sortMoves(changes);
    if (!changes.displaced.empty()) {
        placeCarried(m_cast, m_state, Placing::Teleport);
        settleSubmersion(m_cast, m_state, m_cast.among(m_cast.dynamics, changes.displaced));
        refreshBodies(changes.displaced);
    }
    return moves;
}

void Sim::step(Input input, const Taps& taps) {
    m_events = {};
    m_state.pressed.bits = input.bits & ~m_state.input.bits;
    m_state.released.bits = m_state.input.bits & ~input.bits;
    m_state.input = input;
    m_state.taps = taps;
    m_state.pointer.follow(taps);
    const std::vector<EntityChanges::Move> moves = runRules();
    if (!m_events.arrived)
        move(moves);
    if (++m_state.tick % checkpointTicks == 0) {
        m_state.contacts = m_physics.contacts(m_state);
        m_physics.rebuild(m_cast, m_state);
        m_machine.reset();
    }
}

void Sim::move(const std::vector<EntityChanges::Move>& moves) {
    const std::vector<DrivenEntity> driven = rewindDriven(m_cast, m_state);
    for (const std::size_t index : m_cast.movers) {
        EntityState& entity = m_state.entities[index];
        entity.moved = false;
        entity.previous = entity.position;
    }
    for (const std::size_t index : m_cast.liquids)
        m_state.entities[index].moved = false;

    for (const auto& [index, from] : moves) {
        m_state.entities[index].moved = true;
        m_state.entities[index].previous = from;
    }
    advanceDriven(m_cast, solids(), m_state, driven);
    m_events.bursts = std::exchange(m_state.levelState.host.bursts, {});
    advanceBeat(m_cast, m_state, m_events);
    advanceClocks(m_cast, m_state, m_events);
    for (const PassedCue& passed : m_events.cues)
        if (passed.cue->kind == CueKind::Trigger)
            m_state.levelState.triggers.push_back(passed.cue->name);
    advanceMotions(m_cast, m_state);
    crouchPlayers(m_cast, m_physics, m_state);
    applyKeys();
    carryLoads(m_cast, m_physics, m_state);
    followPaths(m_cast, m_state);
    flyLaunched(m_cast, m_state);
    swimSchools(m_cast, m_physics, m_state);
    placeCarried(m_cast, m_state, Placing::BeforePhysics);
    applyLiquids(m_cast, m_state);
    turnWheels(m_cast, m_state, m_events);
    applyFloorDrag(m_cast, solids(), m_state);
    steerPlayers(m_cast, m_physics, m_state);
    steerChasers(m_cast, m_physics, m_state);
    walkPatrols(m_cast, m_physics, m_state);
    launchFromSprings(m_cast, m_physics, m_state);
    const std::vector<Confined> confined = confinedBodies(m_cast, m_state);
    steerFollowers(m_cast, m_physics, m_state, m_events);
    carryOnLegs(m_cast, m_physics, m_state, m_events);
    m_physics.step(m_cast, m_state);
    confine(confined, m_cast, m_state);
    placeCarried(m_cast, m_state, Placing::AfterPhysics);
    m_flow.step(m_cast, m_physics, m_state, m_events);
    updateSubmersion(m_cast, m_state, m_events);
    if (sensePlayers(m_cast, m_physics, m_state))
        placeCarried(m_cast, m_state, Placing::AfterPhysics);
    moveFeet(m_cast, m_physics, m_state, m_events);
    advanceWiggles(m_cast, m_state);
    if (chooseSequences(m_cast, m_state, m_cast.animated) && !m_cast.withTracks.empty()) {
        applyKeys();
        placeCarried(m_cast, m_state, Placing::Teleport);
    }
    ++m_state.levelState.clock;
    aimCamera(m_cast, m_state);
    placeHud(m_cast, m_state);
}

void Sim::restore(const Project& project, SimState state) {
    const LevelState& level = state.levelState;
    if (level.level != m_cast.levelName() || !level.overrides.isEmpty() || !m_cast.isUnaltered() ||
        !m_cast.adopt(project))
        m_cast = Cast(project, level.level, level.overrides);
    m_state = std::move(state);
    m_events = {};
    m_machine.reset();
    m_cast.setAnimatedValues(animatedValuesAt(m_cast, m_state));
    m_physics.reset(m_cast, m_state);
}

} // namespace dabble
