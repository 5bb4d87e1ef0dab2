#include "core/sim/rules/kill_plane.h"

namespace dabble {
namespace {

/// How far the bounds reach in the direction `down`.
double depthOf(const Bounds& bounds, Vec2 down) {
    return dot({down.x < 0 ? bounds.min.x : bounds.max.x, down.y < 0 ? bounds.min.y : bounds.max.y},
               down);
}

/// How far the ground reaches that rules, tracks or paths have taken anywhere.
struct Footing {
    double deepest = -HUGE_VAL;
    /// The furthest spawned solid that flies. It may be a platform or only a shot, so it spares
    /// just what has yet to fall past it.
    double deepestFlying = -HUGE_VAL;
};

Footing footingIn(const Cast& cast, const SimState& state, Vec2 down) {
    Footing footing;
    for (const Cast::Indices* group : {&cast.colliders, &cast.liquids}) {
        for (const std::size_t index : *group) {
            const std::size_t carrier = cast.carrierOf(index);
            const Entity& mover = cast.componentsOf(carrier);
            const Vec2 velocity = state.entities[carrier].velocity;
            const bool flies = (cast.isSpawned(carrier) || cast.isLaunched(carrier)) &&
                               !mover.followsPath() && velocity != Vec2();
            if (mover.isDynamic() || (flies && dot(velocity, down) > 0))
                continue;
            double& deepest = flies ? footing.deepestFlying : footing.deepest;
            deepest = std::max(deepest, depthOf(cast.box(index, state).bounds(), down));
        }
    }
    for (const std::size_t player : cast.players)
        if (const std::optional<Vec2>& place = state.entities[player].player.lastStood)
            footing.deepest = std::max(footing.deepest, dot(*place, down));
    return footing;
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
    std::optional<Footing> footing;
    Cast::Indices fallen;
    for (const Cast::Indices* group : {&cast.dynamics, &cast.launched}) {
        for (const std::size_t index : *group) {
            const EntityState& body = state.entities[index];
            const double depth = dot(body.position, down);
            if (depth <= *plane || dot(body.velocity, down) <= 0 || body.removed ||
                body.host.driven)
                continue;
            if (!footing)
                footing = footingIn(cast, state, down);
            // A rule or "play from here" may have started it beyond the level.
            const Vec2 start = body.player.respawnPosition.value_or(cast.startOf(index));
            if (depth > std::max(footing->deepest, dot(start, down)) + margin &&
                depth > footing->deepestFlying)
                fallen.push_back(index);
        }
    }
    return fallen;
}

} // namespace dabble
