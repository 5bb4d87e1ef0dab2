#include "core/sim/physics/footing.h"
#include "core/sim/physics/physics_world.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/shots.h"

namespace dabble {

bool ContactRules::isOneWay(b2Fixture* fixture) const {
    const TerrainEdge* edge = TerrainBody::edgeOf(*fixture);
    return edge ? edge->oneWay : m_solids[entityOf(fixture)].oneWay;
}

bool ContactRules::ShouldCollide(b2Fixture* first, b2Fixture* second) {
    return m_solids[entityOf(first)].carrier != m_solids[entityOf(second)].carrier;
}

void ContactRules::PostSolve(b2Contact* contact, const b2ContactImpulse* /*impulse*/) {
    const std::uint32_t first = entityOf(contact->GetFixtureA());
    const std::uint32_t second = entityOf(contact->GetFixtureB());
    const bool firstFeels = first != terrainEntity && cast->feelsImpacts(first);
    if (!firstFeels && !cast->feelsImpacts(second))
        return;
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    if (firstFeels)
        impacts.push_back({first, second, -fromBox2d(manifold.normal)});
    if (cast->feelsImpacts(second))
        impacts.push_back({second, first, fromBox2d(manifold.normal)});
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    contact->SetEnabled(!letsPass(*contact));
    if (hasSurfaces(*cast, m_solids))
        applySurfaces(*contact);
}

void ContactRules::applySurfaces(b2Contact& contact) const {
    constexpr double depth = 0.05;
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    const Vec2 point =
        fromBox2d(manifold.points[0] + manifold.points[contact.GetManifold()->pointCount - 1]) / 2;
    double speed = 0;
    contact.ResetFriction();
    for (const bool isFirst : {true, false}) {
        const Vec2 normal = fromBox2d(manifold.normal) * (isFirst ? 1 : -1);
        const Floor floor = floorOf(
            *cast, m_solids, entityOf(isFirst ? contact.GetFixtureA() : contact.GetFixtureB()),
            point - normal * depth);
        speed += floor.beltSpeed(normal);
        // A crate at a default player's foot speed v slides as far as that player: v² = 2 ×
        // friction × g × distance.
        const double footSpeed = Boxed<Agility>().orDefault().footSpeed;
        if (const double gravity = length(cast->level().pull()); floor.slide > 0 && gravity > 0)
            contact.SetFriction(std::min(contact.GetFriction(),
                                         footSpeed * footSpeed / (2 * gravity * floor.slide)));
    }
    contact.SetTangentSpeed(speed);
}

bool ContactRules::letsPass(b2Contact& contact) const {
    constexpr double deepestLanding = 0.08;
    constexpr double soleHeight = 0.03;
    b2Fixture* first = contact.GetFixtureA();
    b2Fixture* second = contact.GetFixtureB();
    if (areFriendly(*cast, *state, entityOf(first), entityOf(second)) ||
        m_joints.parts(entityOf(first), entityOf(second)))
        return true;
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    const int last = contact.GetManifold()->pointCount - 1;
    if (isOneWay(first) || isOneWay(second)) {
        const bool below = isOneWay(first);
        const std::uint32_t visitor = entityOf(below ? second : first);
        return (visitor != terrainEntity && state->entities[visitor].player.passing) ||
               manifold.normal.y * (below ? 1.0 : -1.0) < 0.5 ||
               std::min(manifold.separations[0], manifold.separations[last]) < -deepestLanding;
    }
    if (entityOf(first) == terrainEntity)
        return TerrainBody::isLip(contact, manifold);
    // Where two floor boxes meet, the second one's side catches a walker's toe. A contact that
    // pushes sideways and lies wholly at sole height is such a seam, not a wall.
    const auto isSeam = [&](b2Fixture* fixture) {
        const Solid& solid = m_solids[entityOf(fixture)];
        const b2Body& body = *fixture->GetBody();
        return solid.walks && !cast->level().topDown && body.GetAngle() == 0 &&
               std::abs(manifold.normal.y) < 0.1 &&
               std::max(manifold.points[0].y, manifold.points[last].y) <
                   uprightBoxOf(solid, {0, body.GetPosition().y}).bounds().min.y + soleHeight;
    };
    return isSeam(first) || isSeam(second);
}

} // namespace dabble
