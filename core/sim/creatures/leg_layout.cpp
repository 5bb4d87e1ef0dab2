#include "core/sim/creatures/leg_layout.h"

#include "core/sim/physics/wall_query.h"

#include <limits>

namespace dabble {

LegLayout::LegLayout(const Legs& legs, const EntityState& body, double heading, bool topDown)
    : m_legs(legs), m_topDown(topDown),
      m_forward(rotated({1, 0}, topDown ? heading : body.rotation)),
      m_height(topDown ? 0 : std::min(legs.height, 0.9 * legs.reach)),
      m_room(0.92 * std::sqrt(legs.reach * legs.reach - m_height * m_height)),
      m_halfStride(std::min(legs.gait.stride / 2, 0.9 * m_room)) {
    const double along = body.mirrored && !topDown ? -legs.hips.x : legs.hips.x;
    // From above, legs are alike on both sides.
    m_hips = body.position + m_forward * along +
             Vec2(-m_forward.y, m_forward.x) * (topDown ? 0 : legs.hips.y);
}

double LegLayout::slot(std::size_t foot) const {
    if (m_topDown)
        return foot % 2 == 0 ? 1 : -1;
    return m_legs.feet == 1 ? 0 : 2 * static_cast<double>(foot) / (m_legs.feet - 1) - 1;
}

Vec2 LegLayout::outward(std::size_t foot) const {
    if (!m_topDown || m_legs.feet == 1)
        return {m_topDown ? 0 : slot(foot), 0};
    // Spaced evenly round the body, which puts an odd foot at the back.
    const std::size_t pair = foot / 2;
    return rotated(m_forward, slot(foot) * tau * (static_cast<double>(pair) + 0.5) / m_legs.feet);
}

Vec2 LegLayout::hip(std::size_t foot) const {
    return m_hips + (m_topDown ? outward(foot) : m_forward * slot(foot)) * m_legs.hipSpread;
}

Vec2 LegLayout::splay(std::size_t foot) const {
    const double most = m_room - m_halfStride * (m_topDown ? 0.7 : 1);
    return outward(foot) * std::clamp(m_legs.spread - m_legs.hipSpread, -most, most);
}

std::vector<Vec2> supportOf(const LegsState& legs, bool topDown) {
    std::vector<Vec2> feet;
    for (const Foot& foot : legs.feet)
        if (foot.phase == FootPhase::Planted)
            feet.push_back(foot.position);
    std::sort(feet.begin(), feet.end(),
              [](Vec2 a, Vec2 b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    if (feet.size() < 3)
        return feet;
    if (!topDown)
        return {feet.front(), feet.back()};
    // Andrew's monotone chain: the lower side, and then the upper.
    std::vector<Vec2> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t base = hull.size();
        for (const Vec2 foot : feet) {
            while (hull.size() >= base + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], foot - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(foot);
        }
        hull.pop_back();
        std::reverse(feet.begin(), feet.end());
    }
    return hull;
}

double distanceOutside(const std::vector<Vec2>& support, Vec2 point, bool topDown) {
    double least = std::numeric_limits<double>::infinity();
    if (support.empty())
        return least;
    if (!topDown)
        return std::max({0.0, support.front().x - point.x, point.x - support.back().x});
    bool inside = support.size() > 2;
    for (std::size_t i = 0; i < support.size(); ++i) {
        const Wall side{{}, support[i], support[(i + 1) % support.size()], {}};
        inside = inside && !side.faces(point);
        least = std::min(least, length(point - side.nearestTo(point)));
    }
    return inside ? 0 : least;
}

Vec2 stepCurve(Vec2 start, Vec2 target, double lift, double share) {
    const double top = std::max(start.y, target.y) + lift * 4 / 3;
    const double left = 1 - share;
    return start * (left * left * left) + Vec2(start.x, top) * (3 * left * left * share) +
           Vec2(target.x, top) * (3 * left * share * share) + target * (share * share * share);
}

} // namespace dabble
