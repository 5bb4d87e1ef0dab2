// Moving platforms, parts and other bodies that nothing can push, and what rides on them.

#include "core/sim/physics/physics_world.h"
#include "core/sim/physics/shapes.h"
#include "core/sim/sorted_lists.h"

namespace dabble {

void Physics::carryRiders(std::size_t entity, Vec2 change, SimState& state) const {
    std::set<std::size_t> seen{entity};
    for (Cast::Indices carriers{entity}; !carriers.empty();) {
        const std::size_t carrier = carriers.back();
        carriers.pop_back();
        for (const Touch& touch : touches(carrier)) {
            if (touch.fixed || touch.normal.y >= -0.5 || !seen.insert(touch.other).second)
                continue;
            // A platform that speeds up from below pushes by itself, and one that stops does not
            // pull a jumper down.
            EntityState& rider = state.entities[touch.other];
            if (rider.player.jumping || rider.player.stance == Stance::Suspended)
                continue;
            rider.velocity += {change.x, std::min(0.0, change.y)};
            rider.awake = true;
            carriers.push_back(touch.other);
        }
    }
}

/// Moves a kinematic body to its entity's pose by velocity, so that it carries and pushes what it
/// meets. The solid keeps its old pose until the world has stepped.
Vec2 Physics::drive(const Cast& cast, SimState& state, std::size_t entity) {
    constexpr double fastestTurn = 0.25; // In radians a step.
    Solid& solid = m_solids.m_solids[entity];
    EntityState& target = state.entities[entity];
    const Vec2 before = solid.velocity;
    const double turn =
        target.rotation == solid.box.rotation ? 0 : wrapAngle(target.rotation - solid.box.rotation);
    // Keys and flips make a part leap, and a path turns its follower at once.
    const bool isCarried = cast.isCarried(entity);
    const bool leaps = (isCarried || target.host.driven) &&
                       ((isCarried && target.mirrored != solid.mirrored) ||
                        length(target.position - solid.box.centre) >
                            longestMove + length(state.entities[solid.carrier].velocity) *
                                              secondsPerTick * (solid.carrier == entity ? 0 : 1));
    const bool snaps =
        turn != 0 && (leaps || !(isCarried || target.host.driven) || std::abs(turn) > fastestTurn);
    solid.mirrored = target.mirrored;
    if (solid.holdsLiquid && (turn != 0 || target.position != solid.box.centre))
        m_solids.noteWalls(boundsAround(solid.box.centre, target.position, radiusOf(solid)));
    if (leaps || snaps) {
        wake(solid.bounds(), state);
        solid.box.centre = leaps ? target.position : solid.box.centre;
        solid.box.rotation = target.rotation;
        wake(solid.bounds(), state);
    }
    const Vec2 way = target.position - solid.box.centre;
    solid.velocity = way * ticksPerSecond;
    solid.spin = target.spin = snaps ? 0 : turn * ticksPerSecond;
    m_solids.place(entity, way);

    if (way != Vec2() || turn != 0) {
        // Sleepers look for nothing, so it looks for them.
        bool meetsAny = false;
        m_solids.placesOf(BodyType::Dynamic)
            .forEachIn(
                m_solids.placesOf(BodyType::Kinematic).boundsOf(entity).grownBy(contactReach),
                [&](std::size_t other) {
                    meetsAny = true;
                    if (!m_world->bodyOf(other))
                        m_world->found.push_back(other);
                });
        if (meetsAny && !m_world->bodyOf(entity))
            m_world->found.push_back(entity);
    }
    if (b2Body* body = m_world->bodyOf(entity)) {
        if (leaps || snaps)
            body->SetTransform(toBox2d(solid.box.centre), solid.box.rotation);
        body->SetLinearVelocity(toBox2d(solid.velocity));
        body->SetAngularVelocity(solid.spin);
    }
    return solid.velocity - before;
}

const Cast::Indices& Physics::kinematicsOf(const Cast& cast, const SimState& state) {
    Cast::Indices driven;
    for (const auto& entry : state.levelState.host.driven)
        if (const auto index = cast.indexOf(entry.first);
            index && m_solids[*index].collides && !cast.isKinematic(*index))
            driven.push_back(*index);
    if (driven.empty())
        return cast.kinematics;
    m_kinematics = cast.kinematics;
    insertSorted(m_kinematics, std::move(driven), std::less<>());
    return m_kinematics;
}

void Physics::driveKinematics(const Cast& cast, SimState& state, const Cast::Indices& kinematics) {
    std::vector<std::pair<std::size_t, Vec2>> changes;
    for (const std::size_t entity : kinematics)
        if (m_solids[entity].type == BodyType::Kinematic)
            if (const Vec2 change = drive(cast, state, entity); dot(change, change) > 1e-4)
                changes.emplace_back(entity, change);
    admitFound(cast, state);
    m_world->resume(cast, state);
    if (!cast.level().topDown)
        for (const auto& [entity, change] : changes)
            carryRiders(entity, change, state);
}

} // namespace dabble
