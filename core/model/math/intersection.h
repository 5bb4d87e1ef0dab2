#pragma once

#include "core/model/schema/value.h"

#include <span>

namespace dabble {

/// Whether the boxes share some area. Boxes that only touch do not.
bool overlap(const Box& a, const Box& b);

/// The times between which two boxes overlap, if they ever do. `a` is where it is at time 1, and
/// moves past `b` by `motion` in each unit of time. Without motion, the times are infinite.
std::optional<Range> overlapTimes(const Box& a, const Box& b, Vec2 motion);

/// Where a line enters a shape. A line that starts inside never does.
struct LineHit {
    double share = 0; ///< Of the line's length.
    Vec2 normal;      ///< Of the shape's side.
};

/// The corners run counter-clockwise.
std::optional<LineHit> enterConvex(std::span<const Vec2> corners, Vec2 from, Vec2 to);
std::optional<LineHit> enterCircle(Vec2 centre, double radius, Vec2 from, Vec2 to);
/// The side runs from `start` to `end`, with the solid on its left.
std::optional<LineHit> enterSide(Vec2 start, Vec2 end, Vec2 from, Vec2 to);

} // namespace dabble
