#include "core/sim/creatures/tank.h"

namespace dabble {

std::optional<Tank> Tank::of(const Cast& cast, const SimState& state, std::size_t school,
                             const NearbyQuery& liquids) {
    const Transform& fish = cast[school].transform;
    const double body = std::max(fish.size.x, fish.size.y);
    for (const std::size_t liquid : liquids.in({fish.position, fish.position})) {
        Tank tank;
        tank.m_box = cast.box(liquid, state);
        tank.m_margin = body / 2;
        bool isHome = liquid != school && tank.m_box.contains(fish.position);
        if (const Liquid& own = *cast.componentsOf(liquid).liquid; !own.isPlain()) {
            // Its home is the liquid's whole shape, whatever has become of the liquid.
            std::vector<Range> shape;
            LiquidArea(own, tank.m_box).findStretches(fish.position.x, shape);
            isHome = liquid != school && std::any_of(shape.begin(), shape.end(), [&](Range y) {
                         return fish.position.y >= y.min && fish.position.y <= y.max;
                     });
            tank.m_shaped.emplace(cast, state, liquid);
        }
        tank.m_box.size = {std::max(0.0, tank.m_box.size.x - body),
                           std::max(0.0, tank.m_box.size.y - body)};
        if (isHome)
            return tank;
    }
    return std::nullopt;
}

Vec2 Tank::held(Vec2 from, Vec2 wanted) const {
    if (!m_shaped) {
        const Vec2 local = m_box.toLocal(wanted);
        const Vec2 half = m_box.size / 2;
        const Vec2 held(std::clamp(local.x, -half.x, half.x), std::clamp(local.y, -half.y, half.y));
        return held == local ? wanted : m_box.toWorld(held);
    }
    // Where the liquid at the fish's height ends or gets too shallow, it only rises or sinks.
    const double ahead = wanted.x + std::copysign(m_margin, wanted.x - from.x);
    const LiquidStretch* stretch = m_shaped->stretchAt({ahead, from.y});
    const bool goesOn = stretch && stretch->top - stretch->bottom >= m_margin;
    const double x = goesOn ? wanted.x : from.x;
    stretch = m_shaped->stretchAt({x, from.y});
    if (!stretch)
        return from;
    const double margin = std::min(m_margin, (stretch->top - stretch->bottom) / 2);
    return {x, std::max(std::min(wanted.y, stretch->top - margin),
                        std::min(from.y, stretch->bottom + margin))};
}

Vec2 Tank::currentAt(Vec2 place) const {
    const LiquidStretch* stretch = m_shaped ? m_shaped->stretchAt(place) : nullptr;
    return stretch ? Vec2(stretch->flow.x, 0) : Vec2();
}

} // namespace dabble
