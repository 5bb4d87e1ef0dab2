#include "core/sim/rules/kill_plane.h"

namespace dabble {

namespace {

/// How far the bounds reach in the direction `down`.
double depthOf(const Bounds& bounds, Vec2 down) {
    return dot({down.x < 0 ? bounds.min.x : bounds.max.x, down.y < 0 ? bounds.min.y : bounds.max.y},
               down);
}

/// Whether something could stand on the entity or swim in it. A projectile does not count.
bool isFooting(const Entity& entity) {
    return entity.liquid || (entity.collider && !entity.hazard);
}

/// How far the footing reaches that rules, tracks or paths have taken anywhere.
double deepestFooting(const Cast& cast, const SimState& state, Vec2 down) {
    double deepest = -HUGE_VAL;
    for (const Cast::Indices* group : {&cast.colliders, &cast.liquids})
        for (const std::size_t index : *group)
            if (isFooting(cast.componentsOf(index)) &&
                !cast.componentsOf(cast.carrierOf(index)).isDynamic())
                deepest = std::max(deepest, depthOf(cast.box(index, state).bounds(), down));
    return deepest;
}

} // namespace

std::optional<double> killPlaneOf(const Cast& cast) {
    const Level& level = cast.level();
    if (!level.killPlane || level.pull() == Vec2() || cast.extent().min.x > cast.extent().max.x)
        return std::nullopt;
    return depthOf(cast.extent(), normalized(level.pull())) + level.killPlaneMargin;
}

Cast::Indices fallenOut(const Cast& cast, const SimState& state) {
    const auto plane = killPlaneOf(cast);
    if (!plane)
        return {};
    const Vec2 down = normalized(cast.level().pull());
    const double margin = cast.level().killPlaneMargin;
    std::optional<double> footing;
    Cast::Indices fallen;
    for (const Cast::Indices* group : {&cast.dynamics, &cast.launched}) {
        for (const std::size_t index : *group) {
            const EntityState& body = state.entities[index];
            const double depth = dot(body.position, down);
            if (depth <= *plane || dot(body.velocity, down) <= 0 || body.removed ||
                (group == &cast.launched && isFooting(cast.componentsOf(index))))
                continue;
            if (!footing)
                footing = deepestFooting(cast, state, down);
            // A rule or "play from here" may have started it beyond the level.
            const Vec2 start = body.player.respawnPosition.value_or(cast.startOf(index));
            if (depth > std::max(*footing, dot(start, down)) + margin)
                fallen.push_back(index);
        }
    }
    return fallen;
}

} // namespace dabble
