#include "core/sim/physics/bodies.h"

#include "core/model/math/polygon.h"
#include "core/model/queries/entity_traits.h"
#include "core/sim/movement/paths.h"

namespace dabble {
namespace {

// Box2D rests polygons two skins apart, less the slop. Shrinking each by half of that makes boxes
// rest edge to edge, as they are drawn.
constexpr float skin = b2_polygonRadius - b2_linearSlop / 2;

/// Box2D welds corners that are nearer than its slop, and cannot use what is left of a sliver.
bool isTooThin(const Corners& piece) {
    double perimeter = 0;
    double shortest = length(piece.front() - piece.back());
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const double side = length(piece[(i + 1) % piece.size()] - piece[i]);
        perimeter += side;
        shortest = std::min(shortest, side);
    }
    return shortest < b2_linearSlop || signedArea(piece) < perimeter * b2_linearSlop / 4;
}

void addPolygon(b2Body& body, b2FixtureDef fixture, const Corners& corners) {
    for (const Corners& piece : convexPieces(corners, b2_maxPolygonVertices)) {
        if (isTooThin(piece))
            continue;
        std::array<b2Vec2, b2_maxPolygonVertices> points;
        std::transform(piece.begin(), piece.end(), points.begin(), toBox2d);
        b2PolygonShape shape;
        shape.Set(points.data(), static_cast<int>(piece.size()));
        // A polygon closes its half of the gap with a thinner skin.
        shape.m_radius = b2_linearSlop / 2;
        fixture.shape = &shape;
        fixture.density = 1; // Only to find the body's centre of mass.
        body.CreateFixture(&fixture);
        ++fixture.userData.pointer;
    }
}

void addFixtures(b2Body& body, const Entity& entity, std::int16_t group) {
    const Collider& collider = *entity.collider;
    const b2Vec2 half = toBox2d(entity.transform.size / 2);
    b2PolygonShape box;
    box.SetAsBox(std::max(half.x - skin, b2_linearSlop), std::max(half.y - skin, b2_linearSlop));
    b2CircleShape circle;
    circle.m_radius = std::max(std::min(half.x, half.y), b2_linearSlop);

    b2FixtureDef fixture;
    fixture.shape = collider.shape == ColliderShape::Box ? static_cast<b2Shape*>(&box) : &circle;
    // A walker's grip is its own velocity; friction would only glue it to walls.
    fixture.friction = hasTrait(entity, Trait::Upright) ? 0 : static_cast<float>(collider.friction);
    fixture.restitution = static_cast<float>(collider.bounce);
    fixture.filter.groupIndex = group;
    if (collider.shape == ColliderShape::Polygon)
        addPolygon(body, fixture, cornersOf(collider, entity.transform.size));
    else
        body.CreateFixture(&fixture);
}

/// The mean velocity over the last step. At a path's corner it differs from the current velocity.
Vec2 lastVelocityOf(const Entity& entity, const EntityState& pose) {
    if (!entity.followsPath() || pose.pinned || pose.pathDistance == 0)
        return pose.velocity;
    EntityState before = pose;
    before.pathDistance = std::max(0.0, pose.pathDistance - entity.path->speed * secondsPerTick);
    placeOnPath(entity, before);
    return (pose.position - before.position) * ticksPerSecond;
}

void setMass(b2Body& body, const Entity& entity) {
    const double kg = entity.mass->kg;
    const Vec2 size = entity.transform.size;
    const double diameter = std::min(size.x, size.y);
    const bool round = entity.collider && entity.collider->shape == ColliderShape::Circle;
    const double inertia = round ? kg * diameter * diameter / 8 : kg * dot(size, size) / 12;
    b2MassData mass{static_cast<float>(kg), {0, 0}, static_cast<float>(inertia)};
    if (body.GetInertia() > 0) { // Only a polygon has inertia by this point.
        mass.center = body.GetLocalCenter();
        mass.I = body.GetInertia() * mass.mass / body.GetMass();
    }
    body.SetMassData(&mass);
}

} // namespace

std::vector<b2Body*> addBodies(b2World& world, const Cast& cast, const SimState& state) {
    // An entity and what it carries share a negative group, so that they never push each other.
    std::vector<std::int16_t> groups(cast.size());
    std::vector<bool> isCarried(cast.size());
    int families = 0;
    for (const std::size_t index : cast.carried) {
        const std::size_t parent = cast.hierarchy().parentOf(index).value_or(index);
        if (groups[parent] == 0)
            groups[parent] = static_cast<std::int16_t>(-1 - families++ % INT16_MAX);
        groups[index] = groups[parent];
        isCarried[index] = true;
    }

    for (const Cast::Indices* group : {&cast.launched, &cast.roamers})
        for (const std::size_t index : *group)
            isCarried[index] = true;

    std::vector<b2Body*> bodies(cast.size());
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const Entity& entity = cast[i];
        const EntityState& pose = state.entities[i];
        const bool dynamic = entity.isDynamic() && isLoose(pose);
        if (pose.isDead() || (!dynamic && !entity.collider))
            continue;
        b2BodyDef definition;
        definition.type = entity.followsPath() || isCarried[i] ? b2_kinematicBody : b2_staticBody;
        definition.position = toBox2d(pose.position);
        definition.angle = static_cast<float>(pose.rotation);
        definition.userData.pointer = i;
        if (dynamic || definition.type == b2_kinematicBody)
            definition.linearVelocity = toBox2d(lastVelocityOf(entity, pose));
        if (dynamic) {
            definition.type = b2_dynamicBody;

            definition.fixedRotation =
                hasTrait(entity, Trait::Upright) || entity.mass->fixedRotation;
        }
        bodies[i] = world.CreateBody(&definition);
        if (entity.collider)
            addFixtures(*bodies[i], entity, groups[i]);
        if (dynamic)
            setMass(*bodies[i], entity);
    }
    return bodies;
}

} // namespace dabble
