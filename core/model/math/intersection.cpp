#include "core/model/math/intersection.h"

namespace dabble {
namespace {

/// Two rectangles overlap unless an axis of one separates them. This tests the axes of `a`.
bool overlapFrom(const Box& a, const Box& b) {
    return Box{a.toLocal(b.centre), b.size, b.rotation - a.rotation}.bounds().overlapArea(
               {-a.size / 2, a.size / 2}) > 0;
}

/// Narrows `times` to when `offset + speed * (time - 1)` is within `reach` of 0.
void narrow(Range& times, double offset, double speed, double reach) {
    if (speed == 0) {
        times.max = std::abs(offset) < reach ? times.max : -HUGE_VAL;
        return;
    }
    const double middle = 1 - offset / speed;
    const double half = reach / std::abs(speed);
    times = {std::max(times.min, middle - half), std::min(times.max, middle + half)};
}

/// Narrows `times` to when `moving` overlaps `still` along the axes of `still`.
void narrowFrom(Range& times, const Box& still, const Box& moving, Vec2 motion) {
    const Vec2 offset = still.toLocal(moving.centre);
    const Vec2 speed = rotated(motion, -still.rotation);
    const Vec2 reach =
        still.size / 2 + Box{{}, moving.size, moving.rotation - still.rotation}.bounds().max;
    narrow(times, offset.x, speed.x, reach.x);
    narrow(times, offset.y, speed.y, reach.y);
}

Vec2 outwardNormal(Vec2 along) {
    return normalized({along.y, -along.x});
}

} // namespace

bool overlap(const Box& a, const Box& b) {
    return overlapFrom(a, b) && overlapFrom(b, a);
}

std::optional<Range> overlapTimes(const Box& a, const Box& b, Vec2 motion) {
    Range times(-HUGE_VAL, HUGE_VAL);
    narrowFrom(times, b, a, motion);
    narrowFrom(times, a, b, -motion);
    return times.min < times.max ? std::optional(times) : std::nullopt;
}

std::optional<LineHit> enterConvex(std::span<const Vec2> corners, Vec2 from, Vec2 to) {
    double enters = -1;
    double leaves = 1;
    Vec2 entered;
    Vec2 start = corners.back();
    for (const Vec2 end : corners) {
        // Both are positive on the inner side.
        const double before = cross(end - start, from - start);
        const double after = cross(end - start, to - start);
        if (before < 0 && after < 0)
            return std::nullopt;
        if (before <= 0 && after > before && before / (before - after) > enters) {
            enters = before / (before - after);
            entered = end - start;
        } else if (after < 0) {
            leaves = std::min(leaves, before / (before - after));
        }
        start = end;
    }
    if (enters < 0 || enters > leaves)
        return std::nullopt;
    return LineHit{enters, outwardNormal(entered)};
}

std::optional<LineHit> enterCircle(Vec2 centre, double radius, Vec2 from, Vec2 to) {
    // The smaller root of |offset + share * way|^2 = radius^2.
    const Vec2 offset = from - centre;
    const Vec2 way = to - from;
    const double approach = -dot(offset, way);
    const double outside = dot(offset, offset) - radius * radius;
    const double discriminant = approach * approach - dot(way, way) * outside;
    if (outside < 0 || approach <= 0 || discriminant < 0)
        return std::nullopt;
    const double share = (approach - std::sqrt(discriminant)) / dot(way, way);
    if (share > 1)
        return std::nullopt;
    return LineHit{share, normalized(offset + way * share)};
}

std::optional<LineHit> enterSide(Vec2 start, Vec2 end, Vec2 from, Vec2 to) {
    const double before = cross(end - start, from - start);
    const double after = cross(end - start, to - start);
    if (before > 0 || after < 0 || before == after ||
        cross(to - from, start - from) * cross(to - from, end - from) > 0)
        return std::nullopt;
    return LineHit{before / (before - after), outwardNormal(end - start)};
}

} // namespace dabble
