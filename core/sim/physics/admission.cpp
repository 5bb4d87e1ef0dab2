// Which bodies the Box2D world needs. See `Physics`.

#include "core/sim/physics/physics_world.h"
#include "core/sim/physics/shapes.h"

namespace dabble {

void Physics::findAbsent(BodyType type, const Bounds& area) {
    m_solids.placesOf(type).forEachIn(area, [this](std::size_t entity) {
        if (!m_world->bodyOf(entity))
            m_world->found.push_back(entity);
    });
}

/// Even a sleeper gets the scenery around it, since a blow may set it flying within a step. It gets
/// only the bodies that it touches, or one crate would bring in a whole yard of them.
void Physics::findSurroundings(const SimState& state, std::size_t entity, bool awake) {
    constexpr double leeway = 1; // How far a body may move before its scenery is looked for again.
    const Solid& solid = m_solids[entity];
    if (!solid.collides)
        return;
    const Vec2 centre = state.entities[entity].position;
    const Bounds reach = boundsAround(centre, centre, radiusOf(solid) + contactReach);
    if (std::optional<Vec2>& last = m_world->surroundedAt[entity];
        !last || dot(centre - *last, centre - *last) >= leeway * leeway) {
        last = centre;
        findAbsent(BodyType::Static, reach.grownBy(longestMove + leeway));
        m_world->terrain.cover(m_world->box2d, m_solids.terrain(),
                               reach.grownBy(longestMove + leeway));
    }
    const bool anyAbsent = m_world->dynamicCount() < m_solids.placesOf(BodyType::Dynamic).size();
    if (!awake) {
        findAbsent(BodyType::Kinematic, solid.bounds().grownBy(contactReach));
        if (anyAbsent)
            findAbsent(BodyType::Dynamic, solid.bounds().grownBy(contactReach));
        return;
    }
    const double move = length(freeMove(state.entities[entity]));
    findAbsent(BodyType::Kinematic, reach.grownBy(move));
    // What it strikes may go twice as fast, and strike a sleeper.
    if (anyAbsent)
        m_solids.placesOf(BodyType::Dynamic)
            .forEachIn(reach.grownBy(3 * move), [this](std::size_t other) {
                if (isDormant(other))
                    m_world->found.push_back(other);
            });
}

void Physics::admitFound(const Cast& cast, const SimState& state) {
    while (!m_world->found.empty()) {
        Cast::Indices found = std::exchange(m_world->found, {});
        std::sort(found.begin(), found.end());
        for (const std::size_t entity : found) {
            if (m_world->bodyOf(entity))
                continue;
            m_world->add(m_solids[entity], cast.componentsOf(entity), entity);
            if (m_solids[entity].type != BodyType::Dynamic)
                continue;
            m_world->bodyOf(entity)->SetGravityScale(state.entities[entity].weightless ? 0 : 1);
            if (!std::exchange(m_solids.m_solids[entity].flies, false))
                m_world->noteResumed(entity);
            findSurroundings(state, entity, false);
            m_world->joints.addPartners(entity, m_world->found);
        }
    }
}

void Physics::admit(const Cast& cast, const SimState& state, std::size_t entity) {
    m_world->found.push_back(entity);
    admitFound(cast, state);
}

void Physics::surround(const Cast& cast, const SimState& state, std::size_t entity) {
    findSurroundings(state, entity, true);
    admitFound(cast, state);
}

} // namespace dabble
