// Bodies that can touch nothing in the coming step. They are moved here as Box2D would move them,
// at a fraction of the cost.

#include "core/sim/physics/physics_world.h"
#include "core/sim/physics/shapes.h"

namespace dabble {
namespace {

double leastRadiusOf(const Solid& solid) {
    return std::min(solid.local.size().x, solid.local.size().y) / 2;
}

} // namespace

/// How far a body would go in the coming step if it met nothing.
Vec2 Physics::freeMove(const EntityState& body) const {
    const Vec2 pull = body.weightless ? Vec2() : fromBox2d(m_world->box2d.GetGravity());
    return shortenedTo((body.velocity + pull * secondsPerTick) * secondsPerTick, longestMove);
}

Physics::Approach Physics::findBodiesAhead(const SimState& state, std::size_t entity) {
    const Solid& solid = m_solids[entity];
    const BroadPhase& places = m_solids.placesOf(BodyType::Dynamic);
    const Vec2 move = freeMove(state.entities[entity]);
    const double turn = std::min(std::abs(solid.spin) * secondsPerTick, 1.0);
    const Bounds own =
        places.boundsOf(entity).grownBy(contactReach + (turn == 0 ? 0 : turn * radiusOf(solid)));
    Approach approach;
    // Of two bodies that close on each other, at least the faster finds the other.
    places.forEachIn(own.swept(move).grownBy(length(move)), [&](std::size_t other) {
        const EntityState& pose = state.entities[other];
        const Vec2 closing = move - pose.velocity * secondsPerTick;
        if (other == entity || !own.swept(closing).meets(places.boundsOf(other)))
            return;
        approach.meets = true;
        approach.couldPassThrough =
            approach.couldPassThrough ||
            length(closing) > leastRadiusOf(solid) + leastRadiusOf(m_solids[other]);
        if (!m_world->bodyOf(other))
            m_world->found.push_back(other);
    });
    return approach;
}

bool Physics::hasSceneryAhead(const SimState& state, std::size_t entity) const {
    const Solid& solid = m_solids[entity];
    // A polygon turns about a centre of mass that only Box2D knows.
    if (solid.spin != 0 && solid.pieces)
        return true;
    const Bounds own = solid.spin == 0
                           ? m_solids.placesOf(BodyType::Dynamic).boundsOf(entity)
                           : boundsAround(solid.box.centre, solid.box.centre, radiusOf(solid));
    const Bounds way = own.swept(freeMove(state.entities[entity])).grownBy(contactReach);
    bool found = false;
    const auto note = [&found](const auto& /*solid*/) { found = true; };
    m_solids.placesOf(BodyType::Static).forEachIn(way, note);
    m_solids.placesOf(BodyType::Kinematic).forEachIn(way, note);
    if (!found && !m_solids.terrain().isEmpty())
        m_solids.terrain().forEachEdgeIn(way, note);
    return found;
}

void Physics::fly(EntityState& body) const {
    const Vec2 pull = body.weightless ? Vec2() : fromBox2d(m_world->box2d.GetGravity());
    body.velocity =
        shortenedTo(body.velocity + pull * secondsPerTick, longestMove * ticksPerSecond);
    constexpr double fastestSpin = b2_maxRotation * ticksPerSecond;
    body.spin = std::clamp(body.spin, -fastestSpin, fastestSpin);
    body.awake = body.velocity != Vec2() || body.spin != 0 || pull != Vec2();
    body.moved = body.moved || body.awake;
    body.position += body.velocity * secondsPerTick;
    body.rotation += body.spin * secondsPerTick;
}

} // namespace dabble
