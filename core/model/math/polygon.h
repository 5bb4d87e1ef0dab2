#pragma once

#include "core/model/components/body.h"

namespace dabble {

inline constexpr std::size_t maxPolygonPoints = 256;

using Corners = std::vector<Vec2>;

/// A polygon collider's corners in world units, from the centre of an entity of that size.
Corners cornersOf(const Collider& collider, Vec2 size);

/// A collider's outline in the world. A circle gets `circleSides`.
Corners worldOutline(const Collider& collider, const Box& box, int circleSides);

/// Converts points to world space from fractions of the box's size, measured from its centre.
Corners placedIn(const Box& box, Corners shares);

Bounds boundsOf(const Corners& polygon);

/// Adds the stretches of y that the polygon covers at `x` to `found`, from the lowest up.
void findCrossings(const Corners& polygon, double x, std::vector<Range>& found);

/// Positive if the corners run counter-clockwise.
double signedArea(const Corners& polygon);

/// Splits `polygon` into counter-clockwise convex pieces with at most `mostCorners` corners each.
/// Empty if its sides cross or it has no area.
std::vector<Corners> convexPieces(Corners polygon, std::size_t mostCorners);

} // namespace dabble
