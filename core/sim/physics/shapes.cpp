#include "core/sim/physics/shapes.h"

#include "core/model/queries/entity_traits.h"

namespace dabble {
namespace {

// Box2D rests polygons two skins apart, less the slop. Shrinking each by half of that makes boxes
// rest edge to edge, as they are drawn.
constexpr double skin = b2_polygonRadius - b2_linearSlop / 2;
/// A polygon or an edge closes its half of that gap by having a thinner skin.
constexpr double thinSkin = b2_linearSlop / 2;

/// Box2D welds corners that are nearer than its slop, and cannot use what is left of a sliver.
bool isTooThin(const Corners& piece) {
    double perimeter = 0;
    for (std::size_t i = 0; i < piece.size(); ++i)
        perimeter += length(piece[(i + 1) % piece.size()] - piece[i]);
    return piece.size() < 3 || signedArea(piece) < perimeter * b2_linearSlop / 4;
}

/// Drops each corner that is within Box2D's slop of an earlier one.
Corners welded(const Corners& piece) {
    Corners kept;
    for (const Vec2 corner : piece)
        if (std::none_of(kept.begin(), kept.end(),
                         [&](Vec2 other) { return length(other - corner) < b2_linearSlop; }))
            kept.push_back(corner);
    return kept;
}

b2PolygonShape boxShape(Vec2 half) {
    b2PolygonShape shape;
    shape.SetAsBox(std::max<double>(half.x, b2_linearSlop),
                   std::max<double>(half.y, b2_linearSlop));
    return shape;
}

b2Transform transformOf(const Box& box) {
    return {toBox2d(box.centre), b2Rot(box.rotation)};
}

/// Box2D's inertia is about the body's origin, and not about its centre of mass.
b2MassData massOf(const Solid& solid, double kg) {
    const Vec2 size = solid.box.size;
    if (solid.shape == ColliderShape::Circle)
        return {kg, {0, 0}, kg * solid.local.max.x * solid.local.max.x / 2};
    if (!solid.pieces || solid.pieces->empty())
        return {kg, {0, 0}, kg * dot(size, size) / 12};
    // The triangle 0, a, b has the area A = a x b / 2, the first moment A (a + b) / 3, and the
    // second moment A (a.a + a.b + b.b) / 6. A nearby origin keeps the sums from cancelling.
    const Vec2 origin = solid.local.centre();
    double area = 0;
    Vec2 first;
    double second = 0;
    for (const Corners& piece : *solid.pieces) {
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Vec2 a = piece[i] - origin;
            const Vec2 b = piece[(i + 1) % piece.size()] - origin;
            area += cross(a, b) / 2;
            first += (a + b) * (cross(a, b) / 6);
            second += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
        }
    }
    const Vec2 centre = origin + first / area;
    // Box2D takes the offset's share away again, and what is left must survive the rounding.
    const double own = std::max(second / area - dot(first, first) / (area * area),
                                1e-12 * dot(centre, centre) + 1e-9);
    return {kg, toBox2d(centre), kg * (own + dot(centre, centre))};
}

} // namespace

std::vector<Corners> usablePieces(const Corners& polygon) {
    std::vector<Corners> pieces = convexPieces(polygon, b2_maxPolygonVertices);
    std::transform(pieces.begin(), pieces.end(), pieces.begin(), welded);
    std::erase_if(pieces, isTooThin);
    return pieces;
}

double radiusOf(const Solid& solid) {
    return length({std::max(-solid.local.min.x, solid.local.max.x),
                   std::max(-solid.local.min.y, solid.local.max.y)});
}

void forEachShape(const Solid& solid, const std::function<void(const b2Shape&)>& visit) {
    if (!solid.collides)
        return;
    if (solid.shape == ColliderShape::Box) {
        visit(boxShape(solid.local.max - Vec2(skin, skin)));
    } else if (solid.shape == ColliderShape::Circle) {
        b2CircleShape circle;
        circle.m_radius = std::max<double>(solid.local.max.x, b2_linearSlop);
        visit(circle);
    } else {
        for (const Corners& piece : *solid.pieces) {
            std::array<b2Vec2, b2_maxPolygonVertices> points;
            std::transform(piece.begin(), piece.end(), points.begin(), toBox2d);
            b2PolygonShape shape;
            shape.Set(points.data(), static_cast<int>(piece.size()));
            shape.m_radius = thinSkin;
            visit(shape);
        }
    }
}

b2EdgeShape shapeOf(const TerrainEdge& edge) {
    b2EdgeShape shape;
    shape.SetOneSided(toBox2d(edge.before), toBox2d(edge.from), toBox2d(edge.to),
                      toBox2d(edge.after));
    shape.m_radius = thinSkin;
    return shape;
}

std::optional<ShapeOverlap> overlapOf(const b2Shape& shape, const Box& place, const Box& box) {
    const b2PolygonShape probe = boxShape(box.size / 2);
    const b2Transform own = transformOf(box);
    const b2Transform other = transformOf(place);
    b2Manifold manifold{};
    const bool round = shape.GetType() == b2Shape::e_circle;
    if (round)
        b2CollidePolygonAndCircle(&manifold, &probe, own, static_cast<const b2CircleShape*>(&shape),
                                  other);
    else if (shape.GetType() == b2Shape::e_edge)
        b2CollideEdgeAndPolygon(&manifold, static_cast<const b2EdgeShape*>(&shape), other, &probe,
                                own);
    else
        b2CollidePolygons(&manifold, static_cast<const b2PolygonShape*>(&shape), other, &probe,
                          own);
    if (manifold.pointCount == 0)
        return std::nullopt;
    b2WorldManifold found{};
    found.Initialize(&manifold, round ? own : other, 0, round ? other : own,
                     round ? shape.m_radius : 0);
    return ShapeOverlap{fromBox2d(found.normal) * (round ? -1 : 1),
                        std::min(found.separations[0], found.separations[manifold.pointCount - 1])};
}

b2Body* createBody(b2World& world, const Solid& solid, const Entity& entity, std::size_t index) {
    const bool isDynamic = solid.type == BodyType::Dynamic;
    const bool isUpright = hasTrait(entity, Trait::Upright);
    b2BodyDef definition;
    definition.type = std::array{b2_staticBody, b2_kinematicBody,
                                 b2_dynamicBody}[static_cast<std::size_t>(solid.type)];
    definition.position = toBox2d(solid.box.centre);
    definition.angle = solid.box.rotation;
    definition.fixedRotation = isDynamic && (isUpright || entity.mass->fixedRotation);
    definition.userData.pointer = index;
    // The links of a rope are so light that the air slows them.
    const bool isRopeLink = entity.grip && !entity.collider;
    definition.linearDamping = isRopeLink ? 0.4 : 0;
    definition.angularDamping = isRopeLink ? 2 : 0;
    b2Body* body = world.CreateBody(&definition);

    b2FixtureDef fixture;
    forEachShape(solid, [&](const b2Shape& shape) {
        fixture.shape = &shape;
        // A walker's grip is its own velocity; friction would only glue it to walls.
        fixture.friction = isUpright ? 0 : entity.collider->friction;
        fixture.restitution = entity.collider->bounce;
        body->CreateFixture(&fixture);
        ++fixture.userData.pointer;
    });
    if (isDynamic) {
        const b2MassData mass = massOf(solid, entity.mass->kg);
        body->SetMassData(&mass);
    }
    body->SetLinearVelocity(toBox2d(solid.velocity));
    body->SetAngularVelocity(definition.fixedRotation ? 0 : solid.spin);
    return body;
}

} // namespace dabble
