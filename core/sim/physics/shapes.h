#pragma once

#include "core/sim/physics/box2d.h"
#include "core/sim/physics/solids.h"

namespace dabble {

/// Splits a polygon into convex pieces, and drops the slivers that Box2D cannot use.
std::vector<Corners> usablePieces(const Corners& polygon);

/// The distance from the solid's centre to its furthest point, or a little more.
double radiusOf(const Solid& solid);

/// Calls `visit` for each of the solid's shapes, which are in its own frame.
void forEachShape(const Solid& solid, const std::function<void(const b2Shape&)>& visit);
b2EdgeShape shapeOf(const TerrainEdge& edge);

struct ShapeOverlap {
    Vec2 normal; ///< Points at the box.
    double separation = 0;
};

/// How a box overlaps a shape that has the centre and rotation of `place`. None if they are apart.
std::optional<ShapeOverlap> overlapOf(const b2Shape& shape, const Box& place, const Box& box);

/// Creates the body of a solid. A body's user data is its entity's index, and a fixture's is its
/// number in its body.
b2Body* createBody(b2World& world, const Solid& solid, const Entity& entity, std::size_t index);

} // namespace dabble
