#include "core/sim/physics/terrain_body.h"

#include "core/sim/physics/shapes.h"

namespace dabble {
namespace {

/// The body must have a fixture.
b2AABB extentOf(const b2Body& body) {
    b2AABB all{};
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        b2AABB one{};
        fixture->GetShape()->ComputeAABB(&one, body.GetTransform(), 0);
        all.Combine(fixture == body.GetFixtureList() ? one : all, one);
    }
    return all;
}

} // namespace

const TerrainEdge* TerrainBody::edgeOf(b2Fixture& fixture) {
    if (fixture.GetType() != b2Shape::e_edge)
        return nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as an integer
    return reinterpret_cast<const TerrainEdge*>(fixture.GetUserData().pointer);
}

void TerrainBody::cover(b2World& world, const Terrain& terrain, const Bounds& area) {
    for (const Terrain::Patch& patch : terrain.patchesIn(area))
        if (!m_parts.contains(patch))
            m_parts[patch] = partOf(world, terrain.edgesOf(patch));
}

TerrainBody::Part TerrainBody::partOf(b2World& world, std::vector<TerrainEdge> edges) {
    b2BodyDef definition;
    definition.userData.pointer = terrainEntity;
    Part part{world.CreateBody(&definition), std::move(edges)};
    for (const TerrainEdge& edge : part.edges) {
        const b2EdgeShape shape = shapeOf(edge);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = Collider().friction;
        fixture.userData.pointer = reinterpret_cast<std::uintptr_t>(&edge);
        part.body->CreateFixture(&fixture);
    }
    return part;
}

void TerrainBody::dropStale(b2World& world, const Terrain& terrain) {
    for (const auto& [patch, part] : m_parts)
        if (!terrain.isTraced(patch))
            world.DestroyBody(part.body);
    std::erase_if(m_parts, [&](const auto& entry) { return !terrain.isTraced(entry.first); });
}

bool TerrainBody::isLip(b2Contact& contact, const b2WorldManifold& manifold) {
    constexpr double lipHeight = 0.03;
    const TerrainEdge& edge = *edgeOf(*contact.GetFixtureA()); // Box2D puts an edge first.
    return std::abs(manifold.normal.y) < 0.1 &&
           std::max(edge.from.y, edge.to.y) <
               extentOf(*contact.GetFixtureB()->GetBody()).lowerBound.y + lipHeight;
}

} // namespace dabble
