// Queries on the physics world, which do not change it.

#include "core/sim/physics/bodies.h"
#include "core/sim/physics/physics_world.h"

namespace dabble {
namespace {

bool isMovingPlatform(const b2Body& body) {
    return body.GetType() == b2_kinematicBody && body.GetLinearVelocity().LengthSquared() > 1e-6F;
}

Touch touchOf(b2Fixture* other, Vec2 normal, double gap, const ContactRules& rules) {
    b2Body& body = *other->GetBody();
    const bool loose = body.GetType() == b2_dynamicBody;
    bool driven = isMovingPlatform(body);
    for (b2ContactEdge* edge = loose ? body.GetContactList() : nullptr; edge; edge = edge->next)
        driven = driven || (edge->contact->IsTouching() && isMovingPlatform(*edge->other));
    return {normal,
            fromBox2d(body.GetLinearVelocity()),
            entityOf(other),
            rules.isOneWay(other),
            gap,
            !loose,
            driven};
}

/// False for `body`'s own fixtures and for those of what it carries.
bool canMeet(const b2Body* body, const b2Fixture& other) {
    const b2Fixture* own = body ? body->GetFixtureList() : nullptr;
    const int group = own ? own->GetFilterData().groupIndex : 0;
    return other.GetBody() != body && (group == 0 || group != other.GetFilterData().groupIndex);
}

/// The normal, which points at the box, and the separation. None if the shapes are apart.
std::optional<std::pair<Vec2, double>> overlapOf(const b2Fixture& solid, const b2PolygonShape& box,
                                                 const b2Transform& pose) {
    const b2Shape* shape = solid.GetShape();
    const b2Transform& place = solid.GetBody()->GetTransform();
    b2Manifold manifold{};
    b2WorldManifold found{};
    const bool round = shape->GetType() == b2Shape::e_circle;
    if (round)
        b2CollidePolygonAndCircle(&manifold, &box, pose, static_cast<const b2CircleShape*>(shape),
                                  place);
    else if (shape->GetType() == b2Shape::e_edge)
        b2CollideEdgeAndPolygon(&manifold, static_cast<const b2EdgeShape*>(shape), place, &box,
                                pose);
    else
        b2CollidePolygons(&manifold, static_cast<const b2PolygonShape*>(shape), place, &box, pose);
    if (manifold.pointCount == 0)
        return std::nullopt;
    found.Initialize(&manifold, round ? pose : place, 0, round ? place : pose,
                     round ? shape->m_radius : 0);
    return std::pair(fromBox2d(found.normal) * (round ? -1 : 1),
                     std::min(found.separations[0], found.separations[manifold.pointCount - 1]));
}

struct AreaQuery : b2QueryCallback {
    std::vector<b2Fixture*> found;

    bool ReportFixture(b2Fixture* fixture) override {
        found.push_back(fixture);
        return true;
    }
};

struct LineQuery : b2RayCastCallback {
    const b2Body* asker = nullptr;
    b2Fixture* hit = nullptr;
    b2Vec2 normal{};
    float share = 1;

    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& facing,
                        float fraction) override {
        if (!canMeet(asker, *fixture))
            return -1;
        hit = fixture;
        normal = facing;
        return share = fraction;
    }
};

} // namespace

std::vector<Touch> Physics::touches(std::size_t entity) const {
    std::vector<Touch> found;
    b2Body* body = m_world->bodies[entity];
    for (b2ContactEdge* edge = body ? body->GetContactList() : nullptr; edge; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        if (!contact.IsTouching() || !contact.IsEnabled())
            continue;
        b2WorldManifold manifold{};
        contact.GetWorldManifold(&manifold);
        const bool isSecond = contact.GetFixtureB()->GetBody() == body;
        found.push_back(
            touchOf(isSecond ? contact.GetFixtureA() : contact.GetFixtureB(),
                    fromBox2d(manifold.normal) * (isSecond ? 1 : -1),
                    std::min(manifold.separations[0],
                             manifold.separations[contact.GetManifold()->pointCount - 1]),
                    m_world->rules));
    }
    return found;
}

std::vector<Touch> Physics::overlaps(std::size_t entity, const Box& pose) const {
    b2PolygonShape box;
    const b2Vec2 half = toBox2d(pose.size / 2);
    box.SetAsBox(std::max(half.x, b2_linearSlop), std::max(half.y, b2_linearSlop));
    const b2Transform place(toBox2d(pose.centre), b2Rot(static_cast<float>(pose.rotation)));
    AreaQuery query;
    m_world->world.QueryAABB(&query, {toBox2d(pose.bounds().min), toBox2d(pose.bounds().max)});
    std::vector<Touch> found;
    for (b2Fixture* fixture : query.found)
        if (canMeet(m_world->bodies[entity], *fixture) && !m_world->rules.isOneWay(fixture))
            if (const auto overlap = overlapOf(*fixture, box, place))
                found.push_back(touchOf(fixture, overlap->first, overlap->second, m_world->rules));
    return found;
}

std::optional<Touch> Physics::firstHit(std::size_t entity, Vec2 from, Vec2 to) const {
    LineQuery query;
    query.asker = m_world->bodies[entity];
    if ((toBox2d(from) - toBox2d(to)).LengthSquared() > 0)
        m_world->world.RayCast(&query, toBox2d(from), toBox2d(to));
    if (!query.hit)
        return std::nullopt;
    return touchOf(query.hit, fromBox2d(query.normal), query.share * length(to - from),
                   m_world->rules);
}

std::vector<std::size_t> Physics::solidsIn(const Bounds& area) const {
    AreaQuery query;
    m_world->world.QueryAABB(&query, {toBox2d(area.min), toBox2d(area.max)});
    std::vector<std::size_t> found;
    for (b2Fixture* fixture : query.found)
        if (entityOf(fixture) != terrainEntity)
            found.push_back(entityOf(fixture));
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

bool Physics::crossesTerrain(Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    for (const Terrain::Patch& patch : m_terrain.patchesIn(
             Box{(from + to) / 2, {std::abs(way.x) + 1, std::abs(way.y) + 1}}.bounds()))
        for (const TerrainEdge& edge : m_terrain.edgesOf(patch))
            if (const Vec2 along = edge.to - edge.from;
                !edge.oneWay && cross(along, from - edge.from) <= 0 &&
                cross(along, to - edge.from) > 0 &&
                cross(way, edge.from - from) * cross(way, edge.to - from) <= 0)
                return true;
    return false;
}

} // namespace dabble
