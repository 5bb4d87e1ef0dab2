#include "core/sim/physics/footing.h"

namespace dabble {

Box uprightBoxOf(const Solid& solid, Vec2 position) {
    return solid.shape == ColliderShape::Polygon
               ? Box{position + solid.local.centre(), solid.local.size()}
               : Box{position, solid.box.size};
}

std::optional<Vec2> roomFor(const Solids& solids, std::size_t entity, Box pose, double reach) {
    constexpr double tolerated = 0.02;
    constexpr int mostShifts = 6;
    const Vec2 wanted = pose.centre;
    for (int shift = 0; shift < mostShifts && length(pose.centre - wanted) <= reach; ++shift) {
        Touch deepest;
        for (const Touch& touch : solids.overlaps(entity, pose))
            if (touch.fixed && touch.gap < deepest.gap)
                deepest = touch;
        if (deepest.gap > -tolerated)
            return pose.centre;
        pose.centre -= deepest.normal * deepest.gap;
    }
    return std::nullopt;
}

std::optional<Touch> groundUnder(const Solids& solids, std::size_t entity, const Box& box,
                                 double reach) {
    // Lines start a little inside the box, since one that starts in the ground misses it.
    constexpr double inside = 0.02;
    std::optional<Touch> nearest;
    for (const double across : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
        const Vec2 sole =
            box.centre + Vec2(across * std::max(0.0, box.size.x - inside), -box.size.y / 2);
        const auto hit = solids.firstHit(entity, sole + Vec2(0, inside), sole - Vec2(0, reach));
        if (hit && (!nearest || hit->gap < nearest->gap))
            nearest = hit;
    }
    if (nearest)
        nearest->gap -= inside;
    return nearest;
}

std::optional<Touch> groundAmong(const std::vector<Touch>& touches, const EntityState& body,
                                 double steepest, double way) {
    // Contacts date from the start of the step. A body that leaves the ground faster than this has
    // already left it.
    constexpr double liftOffSpeed = 0.25;
    constexpr double level = 0.01;
    std::optional<Touch> ground;
    std::optional<Touch> uphill;
    for (const Touch& touch : touches) {
        if (touch.normal.y < steepest ||
            dot(body.velocity - touch.otherVelocity, touch.normal) >= liftOffSpeed)
            continue;
        if (!ground || touch.normal.y >= ground->normal.y)
            ground = touch;
        if (touch.normal.x * way < -level)
            uphill = touch;
    }
    return uphill && ground->normal.x * way > level ? uphill : ground;
}

std::optional<Touch> followGround(const Solids& solids, std::size_t entity, EntityState& body,
                                  const std::optional<Touch>& touched, double steepest,
                                  double stride) {
    const auto under =
        groundUnder(solids, entity, uprightBoxOf(solids[entity], body.position), 2 * stride + 0.03);
    if (!under || under->normal.y < steepest ||
        (touched && (under->gap <= 0.015 || touched->gap <= 0.005)))
        return touched;
    body.position.y -= std::max(0.0, under->gap);
    return under;
}

Vec2 walkingVelocity(Vec2 groundNormal, Vec2 groundVelocity, double speed, double gravity) {
    return groundVelocity + Vec2(groundNormal.y, -groundNormal.x) * speed -
           groundNormal * (std::min(gravity, 60.0) * secondsPerTick);
}

double squeezeOf(const Physics& physics, std::size_t entity, const Box& box) {
    const std::vector<Touch> overlaps = physics.solids().overlaps(entity, box);
    const auto isPushed = [&](std::size_t other) {
        const std::vector<Touch> touches = physics.touches(other);
        return std::any_of(touches.begin(), touches.end(), [](const Touch& t) { return t.driven; });
    };
    double worst = 0;
    for (const Touch& press : overlaps) {
        if (!press.driven && (press.fixed || !isPushed(press.other)))
            continue;
        const Vec2 axis = rotated(press.normal, -box.rotation);
        const double size = std::abs(axis.x) * box.size.x + std::abs(axis.y) * box.size.y;
        for (const Touch& anvil : overlaps)
            if (dot(press.normal, anvil.normal) < -0.5)
                worst = std::max(worst, -(press.gap + anvil.gap) / size);
    }
    return worst;
}

} // namespace dabble
