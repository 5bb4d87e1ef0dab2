#include "core/sim/physics/terrain_body.h"

#include "core/sim/physics/bodies.h"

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

const TerrainEdge* edgeOf(b2Fixture& fixture) {
    if (fixture.GetType() != b2Shape::e_edge)
        return nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Box2D keeps user data as an integer
    return reinterpret_cast<const TerrainEdge*>(fixture.GetUserData().pointer);
}

const TerrainEdge* edgeOf(b2Contact& contact) {
    return edgeOf(*contact.GetFixtureA()); // Box2D always puts the edge first.
}

} // namespace

void TerrainBody::surround(b2Body& body, std::size_t entity, Terrain& terrain) {
    constexpr double leeway = 2; // How far the body may move before edges are added again.
    const b2Fixture* fixture = body.GetFixtureList();
    const Vec2 centre(body.GetPosition().x, body.GetPosition().y);
    m_surroundedAt.resize(std::max(m_surroundedAt.size(), entity + 1));
    std::optional<Vec2>& last = m_surroundedAt[entity];
    if (!fixture || (last && length(centre - *last) < leeway))
        return;
    last = centre;
    const b2AABB extent = extentOf(body);
    const double reach = extent.GetExtents().Length() +
                         length(fromBox2d(extent.GetCenter()) - centre) + b2_maxTranslation +
                         leeway + 1;
    for (const Terrain::Patch& patch :
         terrain.patchesIn({centre - Vec2(reach, reach), centre + Vec2(reach, reach)}))
        if (!m_parts.contains(patch))
            m_parts[patch] = partOf(*body.GetWorld(), terrain.edgesOf(patch));
}

TerrainBody::Part TerrainBody::partOf(b2World& world, std::vector<TerrainEdge> edges) {
    b2BodyDef definition;
    definition.userData.pointer = terrainEntity;
    Part part{world.CreateBody(&definition), std::move(edges)};
    for (const TerrainEdge& edge : part.edges) {
        b2EdgeShape shape;
        shape.SetOneSided(toBox2d(edge.before), toBox2d(edge.from), toBox2d(edge.to),
                          toBox2d(edge.after));
        // Box2D leaves a gap between shapes. A box shrinks by its half; an edge has a thinner skin.
        shape.m_radius = b2_linearSlop / 2;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.friction = static_cast<float>(Collider().friction);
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
    m_surroundedAt.clear();
}

std::uint64_t TerrainBody::keyOf(b2Contact& contact) {
    const TerrainEdge* edge = edgeOf(contact);
    return edge ? edge->key : 0;
}

bool TerrainBody::isOneWay(b2Fixture& fixture) {
    return edgeOf(fixture)->oneWay;
}

bool TerrainBody::isLip(b2Contact& contact, const b2WorldManifold& manifold) {
    constexpr double lipHeight = 0.03;
    const TerrainEdge& edge = *edgeOf(contact);
    return std::abs(manifold.normal.y) < 0.1F &&
           std::max(edge.from.y, edge.to.y) <
               extentOf(*contact.GetFixtureB()->GetBody()).lowerBound.y + lipHeight;
}

} // namespace dabble
