#include "core/sim/physics/footing.h"

namespace dabble {

std::optional<Vec2> roomFor(const Physics& physics, std::size_t entity, Box pose, double reach) {
    constexpr double tolerated = 0.02;
    constexpr int mostShifts = 6;
    const Vec2 wanted = pose.centre;
    for (int shift = 0; shift < mostShifts && length(pose.centre - wanted) <= reach; ++shift) {
        Touch deepest;
        for (const Touch& touch : physics.overlaps(entity, pose))
            if (touch.fixed && touch.gap < deepest.gap)
                deepest = touch;
        if (deepest.gap > -tolerated)
            return pose.centre;
        pose.centre -= deepest.normal * deepest.gap;
    }
    return std::nullopt;
}

std::optional<Touch> groundUnder(const Physics& physics, std::size_t entity, const Box& box,
                                 double reach) {
    // Lines start a little inside the box, since one that starts in the ground misses it.
    constexpr double inside = 0.02;
    std::optional<Touch> nearest;
    for (const double across : {-0.5, -0.25, 0.0, 0.25, 0.5}) {
        const Vec2 sole =
            box.centre + Vec2(across * std::max(0.0, box.size.x - inside), -box.size.y / 2);
        const auto hit = physics.firstHit(entity, sole + Vec2(0, inside), sole - Vec2(0, reach));
        if (hit && (!nearest || hit->gap < nearest->gap))
            nearest = hit;
    }
    if (nearest)
        nearest->gap -= inside;
    return nearest;
}

double squeezeOf(const Physics& physics, std::size_t entity, const Box& box) {
    const std::vector<Touch> overlaps = physics.overlaps(entity, box);
    double worst = 0;
    for (const Touch& press : overlaps) {
        const Vec2 axis = rotated(press.normal, -box.rotation);
        const double size = std::abs(axis.x) * box.size.x + std::abs(axis.y) * box.size.y;
        for (const Touch& anvil : overlaps)
            if (press.driven && dot(press.normal, anvil.normal) < -0.5)
                worst = std::max(worst, -(press.gap + anvil.gap) / size);
    }
    return worst;
}

} // namespace dabble
