#include "core/sim/movement/paths.h"

namespace dabble {
namespace {

struct PathPoint {
    Vec2 position;
    Vec2 direction; ///< Of unit length, or zero on a path with no length.
};

PathPoint pointAlong(const std::vector<Vec2>& points, double distance) {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        total += length(points[i] - points[i - 1]);
    PathPoint point{points.front(), {}};
    if (total == 0)
        return point;

    const double phase = std::fmod(distance, 2 * total);
    const bool returning = phase >= total;
    double remaining = returning ? 2 * total - phase : phase;
    for (std::size_t i = 1; i < points.size() && remaining >= 0; ++i) {
        const Vec2 segment = points[i] - points[i - 1];
        const double span = length(segment);
        if (span > 0)
            point = {points[i - 1] + segment * (remaining / span), segment / span};
        remaining -= span;
    }
    if (returning)
        point.direction = -point.direction;
    return point;
}

} // namespace

void placeOnPath(const Entity& entity, EntityState& state) {
    const Path& path = *entity.path;
    const auto [position, direction] = pointAlong(path.points, state.pathDistance);
    state.position = position;
    state.velocity = state.pinned ? Vec2() : direction * path.speed;
    if (path.facing == Facing::Fixed || direction.x != 0)
        state.mirrored = path.facing != Facing::Fixed && direction.x < 0;
    state.rotation = entity.transform.rotation;
    if (path.facing == Facing::Turn && direction != Vec2()) {
        const Vec2 rightward = state.mirrored ? -direction : direction;
        state.rotation += portable::atan2(rightward.y, rightward.x);
    }
}

void followPaths(const Cast& cast, SimState& state) {
    for (const std::size_t index : cast.pathFollowers) {
        EntityState& follower = state.entities[index];
        if (follower.isHeld())
            continue;
        follower.pathDistance += cast[index].path->speed * secondsPerTick;
        follower.moved = true;
        placeOnPath(cast[index], follower);
    }
}

} // namespace dabble
