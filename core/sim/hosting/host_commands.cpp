#include "core/sim/hosting/host_commands.h"

#include "core/model/queries/keying.h"
#include "core/sim/hosting/driven_poses.h"
#include "core/sim/movement/carrying.h"
#include "core/sim/screens/player_data.h"
#include "core/sim/sorted_lists.h"

namespace dabble {

namespace {

/// Whether setting `path` leaves the entity the components that it has, and its way of moving.
bool keepsComponents(const Entity& entity, const std::string& path) {
    const std::string component = path.substr(0, path.find('.'));
    const View view = View::of(entity).find(component);
    return component != path && component != "path" && (!view.type->size || view.size() > 0);
}

} // namespace

HostCommands::HostCommands(Sim& sim)
    : m_sim(sim), m_cast(sim.m_cast), m_state(sim.m_state), m_host(m_state.levelState.host),
      m_rules(sim.m_cast, sim.m_physics, m_state, sim.m_events, sim.m_machine) {
    sim.m_events = {};
}

void HostCommands::recast() {
    m_sim.recast(Cast(m_cast.snapshot(), m_cast.levelName(), m_state.levelState.overrides), {});
    m_sim.m_events.recast = true;
}

Cast::Indices HostCommands::withParts(std::size_t entity) const {
    Cast::Indices all = m_cast.hierarchy().descendantsOf(entity);
    all.push_back(entity);
    return all;
}

void HostCommands::start(const std::string& prefab, const std::string& layer, Vec2 position,
                         double lifetime) {
    m_rules.spawn({}, prefab, layer, position, lifetime);
    m_sim.applyChanges(m_rules);
}

void HostCommands::remove(std::size_t entity) {
    m_rules.remove(entity);
    m_rules.keepRunningRules();
    m_sim.applyChanges(m_rules);
}

void HostCommands::patch(std::size_t entity, const Patches& patches) {
    RuntimeOverrides& overrides = m_state.levelState.overrides;
    const std::string& id = m_cast.idOf(entity);
    bool isSmall = true;
    for (const auto& [path, json] : patches) {
        const std::string inside = path + '.';
        const auto isInside = [&](const auto& entry) {
            return entry.first.first == id && entry.first.second.starts_with(inside);
        };
        overrides.assigned.erase({id, path});
        eraseRun(overrides.assigned, {id, inside}, isInside);
        eraseRun(overrides.patched, {id, inside}, isInside);
        overrides.patched[{id, path}] = json;
        isSmall = isSmall && keepsComponents(m_cast.componentsOf(entity), path);
        m_rules.changes.edited[entity].push_back(path);
    }
    if (isSmall)
        m_sim.applyChanges(m_rules);
    else
        recast();
}

DrivenPose& HostCommands::takeOver(std::size_t entity) {
    EntityState& body = m_state.entities[entity];
    const auto [entry, isNew] = m_host.driven.try_emplace(
        m_cast.idOf(entity), DrivenPose{body.position, body.position, body.position});
    if (isNew) {
        body.host.driven = true;
        body.propulsion = {};
        body.spin = 0;
        body.player = {};
        showDriven(m_cast, m_state, {entity, &entry->second}, body.position);
        m_sim.refreshBodies({entity});
    }
    return entry->second;
}

void HostCommands::drive(std::span<const Move> moves) {
    bool carries = false;
    for (const Move& move : moves) {
        carries = carries || m_cast.isCarried(move.entity) ||
                  !m_cast.hierarchy().descendantsOf(move.entity).empty();
        DrivenPose& pose = takeOver(move.entity);
        pose.goal = move.position.value_or(pose.goal);
        pose.turn = move.turn.value_or(pose.turn);
        showDriven(m_cast, m_state, {move.entity, &pose}, pose.goal);
    }
    if (carries)
        placeCarried(m_cast, m_state, Placing::Teleport);
}

void HostCommands::pace(int ticks, double seconds) {
    constexpr double fastest = 120; // As in Box2D.
    m_host.ticksToGoals = ticks;
    for (auto& [id, pose] : m_host.driven)
        pose.velocity = shortenedTo((pose.goal - pose.reached) / seconds, fastest);
}

void HostCommands::place(std::size_t entity, Vec2 position) {
    if (m_state.entities[entity].host.driven) {
        DrivenPose& pose = takeOver(entity);
        pose.goal = pose.reached = position;
        pose.velocity = {};
        showDriven(m_cast, m_state, {entity, &pose}, position);
        m_sim.settle(withParts(entity));
        m_sim.refreshBodies({entity});
    } else if (m_cast.isSpawned(entity) && m_cast.componentsOf(entity).path) {
        // Its path must come along, which only a new instance's does.
        const Vec2 shift = position - (m_cast.componentsOf(entity).followsPath()
                                           ? m_state.entities[entity].position
                                           : m_cast.startOf(entity));
        for (const std::size_t part : withParts(entity))
            m_state.levelState.overrides.spawns.entries[part - m_cast.firstSpawned()].origin +=
                shift;
        recast();
    } else {
        m_rules.assign(entity, std::string(positionPath), Key{.value = {position.x, position.y}});
        m_sim.applyChanges(m_rules);
    }
}

void HostCommands::release(std::size_t entity, Vec2 velocity) {
    EntityState& body = m_state.entities[entity];
    body.host.driven = false;
    m_host.driven.erase(m_cast.idOf(entity));
    if (m_cast.componentsOf(entity).isDynamic() || m_cast.isKinematic(entity))
        body.velocity = velocity;
    else
        body.velocity = {};
    body.previous = body.position;
    m_sim.settle(withParts(entity));
    m_sim.refreshBodies({entity});
}

void HostCommands::flip(std::size_t entity, bool mirrored) {
    EntityState& body = m_state.entities[entity];
    body.mirrored = mirrored;
    if (const auto& patrol = m_cast.componentsOf(entity).patrol)
        body.patrol.turned = mirrored != (patrol->speed < 0);
    if (body.host.driven)
        showDriven(m_cast, m_state, {entity, &takeOver(entity)}, takeOver(entity).shown);
    placeCarried(m_cast, m_state, Placing::Teleport);
}

void HostCommands::tint(std::size_t entity, Color tint) {
    for (const std::size_t part : withParts(entity))
        m_state.entities[part].host.tint = tint;
}

void HostCommands::setStopped(std::size_t entity, bool stopped) {
    for (const std::size_t part : withParts(entity))
        m_state.entities[part].host.stopped = stopped;
}

void HostCommands::burst(std::size_t entity, std::optional<std::size_t> count) {
    m_rules.burst(entity, std::nullopt, count);
}

void HostCommands::setVariable(const std::string& name, const VariableValue& value) {
    m_rules.setProjectVariable(name, value);
    m_host.changedVariables.merge(m_rules.m_changed);
}

void HostCommands::takeProgress(const std::string& name, const VariableValue& value) {
    if (isPlayerData(name) && !m_state.session.variables.contains(name))
        m_state.session.playerData[name] = value;
    else
        m_rules.setProjectVariable(name, value);
}

void HostCommands::trigger(const std::string& name) {
    m_state.levelState.triggers.push_back(name);
}

} // namespace dabble
