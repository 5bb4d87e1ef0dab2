#pragma once

#include "core/model/math/portable_math.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace dabble {

inline constexpr double pi = 3.14159265358979323846;
inline constexpr double tau = 2 * pi;

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2() = default;
    constexpr Vec2(double right, double up) : x(right), y(up) {}

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// Positive if `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// `v` scaled to length 1. A zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

inline Vec2 shortenedTo(Vec2 v, double most) {
    const double size = length(v);
    return size > most ? v * (most / size) : v;
}

inline Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 way = to - from;
    return way == Vec2()
               ? from
               : from + way * std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
}

inline double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    return length(nearestOnSegment(from, to, point) - point);
}

inline Vec2 mirroredIf(bool isMirrored, Vec2 v) {
    return {isMirrored ? -v.x : v.x, v.y};
}

inline double angleOf(Vec2 v) {
    return portable::atan2(v.y, v.x);
}

inline Vec2 rotated(Vec2 v, double angle) {
    if (angle == 0)
        return v;
    const auto [s, c] = portable::sinCos(angle);
    return {v.x * c - v.y * s, v.x * s + v.y * c};
}

/// The same direction as an angle in (-pi, pi].
inline double wrapAngle(double angle) {
    const double wrapped = std::remainder(angle, tau);
    return wrapped <= -pi ? wrapped + tau : wrapped;
}

/// An axis-aligned rectangle.
struct Bounds {
    Vec2 min;
    Vec2 max;

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) / 2; }

    /// Whether the rectangles overlap or touch.
    bool meets(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }

    Bounds grownBy(double margin) const {
        return {min - Vec2(margin, margin), max + Vec2(margin, margin)};
    }

    Bounds joined(const Bounds& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    /// All that the rectangle covers as it moves by `way`.
    Bounds swept(Vec2 way) const { return joined({min + way, max + way}); }

    double overlapArea(const Bounds& other) const {
        const double width = std::min(max.x, other.max.x) - std::max(min.x, other.min.x);
        const double height = std::min(max.y, other.max.y) - std::max(min.y, other.min.y);
        return width > 0 && height > 0 ? width * height : 0;
    }
};

/// Meets nothing, and leaves what it is joined with unchanged.
inline constexpr Bounds emptyBounds{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
inline constexpr Bounds infiniteBounds{emptyBounds.max, emptyBounds.min};

/// The rectangle that holds both points, and `margin` more all round.
inline Bounds boundsAround(Vec2 a, Vec2 b, double margin) {
    return Bounds{a, a}.joined({b, b}).grownBy(margin);
}

/// A rectangle turned about its centre.
struct Box {
    Vec2 centre;
    Vec2 size;
    double rotation = 0;

    bool operator==(const Box&) const = default;
    Vec2 toLocal(Vec2 world) const { return rotated(world - centre, -rotation); }
    Vec2 toWorld(Vec2 local) const { return centre + rotated(local, rotation); }
    /// The mirror image of a point, in the box's upright axis.
    Vec2 mirrored(Vec2 world) const { return toWorld(mirroredIf(true, toLocal(world))); }

    bool contains(Vec2 world) const {
        const Vec2 local = toLocal(world);
        return std::abs(local.x) <= size.x / 2 && std::abs(local.y) <= size.y / 2;
    }

    /// Counter-clockwise from the bottom left.
    std::array<Vec2, 4> corners() const {
        const Vec2 half = size / 2;
        return {toWorld(-half), toWorld({half.x, -half.y}), toWorld(half),
                toWorld({-half.x, half.y})};
    }

    Bounds bounds() const {
        if (rotation == 0)
            return {centre - size / 2, centre + size / 2};
        const Vec2 axis = rotated({1, 0}, rotation);
        const double c = std::abs(axis.x);
        const double s = std::abs(axis.y);
        const Vec2 half = Vec2(size.x * c + size.y * s, size.x * s + size.y * c) / 2;
        return {centre - half, centre + half};
    }
};

} // namespace dabble
