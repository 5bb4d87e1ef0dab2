#pragma once

#include "core/sim/cast.h"

namespace dabble {

/// Where a body's hips are and where its feet belong. Feet 0 and 1 are a pair, 2 and 3 the next,
/// and so on: near and far side-on, and left and right from above.
class LegLayout {
public:
    LegLayout(const Legs& legs, const EntityState& body, double heading, bool topDown);

    bool topDown() const { return m_topDown; }
    /// Drops the vertical part of `v` in a side-on level.
    Vec2 alongGround(Vec2 v) const { return m_topDown ? v : Vec2(v.x, 0); }
    /// The hips' height above the ground.
    double height() const { return m_height; }
    /// Half of the stride, or of what the legs have room for.
    double halfStride() const { return m_halfStride; }

    Vec2 hip(std::size_t foot) const;
    /// The offset along the ground from a foot's hip to its rest position.
    Vec2 splay(std::size_t foot) const;
    /// -1 at the back or on the right, and 1 in front or on the left.
    double slot(std::size_t foot) const;

private:
    Vec2 outward(std::size_t foot) const;

    const Legs& m_legs;
    bool m_topDown;
    Vec2 m_hips;
    Vec2 m_forward; ///< The body's own x, never mirrored.
    double m_height;
    double m_room; ///< How far along the ground a foot can be from its hip.
    double m_halfStride;
};

/// The convex hull of the planted feet, counter-clockwise. Side-on, only the two outermost feet.
std::vector<Vec2> supportOf(const LegsState& legs, bool topDown);

/// How far `point` is outside `support`, along the ground. Infinite if no foot is planted.
double distanceOutside(const std::vector<Vec2>& support, Vec2 point, bool topDown);

/// The point `share` (0 to 1) along a step's cubic Bezier curve. The control points are above the
/// ends, so that on level ground the curve peaks at `lift`.
Vec2 stepCurve(Vec2 start, Vec2 target, double lift, double share);

} // namespace dabble
