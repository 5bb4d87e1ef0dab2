#include "core/sim/physics/physics_world.h"

namespace dabble {

bool ContactRules::isOneWay(b2Fixture* fixture) const {
    return entityOf(fixture) == terrainEntity ? TerrainBody::isOneWay(*fixture)
                                              : flags[entityOf(fixture)].oneWay;
}

void ContactRules::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
    contact->SetEnabled(!letsPass(*contact));
}

bool ContactRules::letsPass(b2Contact& contact) const {
    constexpr float deepestLanding = 0.08F;
    constexpr float soleHeight = 0.03F;
    b2Fixture* first = contact.GetFixtureA();
    b2Fixture* second = contact.GetFixtureB();
    b2WorldManifold manifold{};
    contact.GetWorldManifold(&manifold);
    const int last = contact.GetManifold()->pointCount - 1;
    if (isOneWay(first) || isOneWay(second)) {
        const bool below = isOneWay(first);
        return flags[entityOf(below ? second : first)].passing ||
               manifold.normal.y * (below ? 1.0F : -1.0F) < 0.5F ||
               std::min(manifold.separations[0], manifold.separations[last]) < -deepestLanding;
    }
    if (entityOf(first) == terrainEntity)
        return TerrainBody::isLip(contact, manifold);
    // Where two floor boxes meet, the second one's side catches a walker's toe. A contact that
    // pushes sideways and lies wholly at sole height is such a seam, not a wall.
    const auto isSeam = [&](b2Fixture* fixture) {
        const float depth = flags[entityOf(fixture)].soleDepth;
        const b2Body& body = *fixture->GetBody();
        return depth > 0 && body.GetAngle() == 0 && std::abs(manifold.normal.y) < 0.1F &&
               std::max(manifold.points[0].y, manifold.points[last].y) <
                   body.GetPosition().y - depth + soleHeight;
    };
    return isSeam(first) || isSeam(second);
}

} // namespace dabble
