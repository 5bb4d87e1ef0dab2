#include "core/sim/rules/overlaps.h"

#include "core/model/math/intersection.h"
#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
#include "core/sim/shots.h"

namespace dabble {

bool OverlapFinder::isNew(std::size_t entity) const {
    const LevelState& level = m_state.levelState;
    return m_cast.isSpawned(entity) &&
           level.overrides.spawns.entries[entity - m_cast.firstSpawned()].bornAt + 1 == level.clock;
}

Box OverlapFinder::boxOf(std::size_t entity, bool hurting) const {
    const Box whole = bodyOf(m_cast, m_state, entity);
    if (!hurting || m_cast.componentsOf(entity).hazard->box.empty())
        return whole;
    return frameBoxOf(m_cast, m_state, entity, m_cast.componentsOf(entity).hazard->box)
        .value_or(whole);
}

std::optional<double> OverlapFinder::meetingOfLiquid(std::size_t liquid, std::size_t other,
                                                     double inset) const {
    const Bounds bounds = bodyOf(m_cast, m_state, other).bounds();
    const double most = std::min(bounds.size().x, bounds.size().y) / 2 - 0.005;
    return LiquidBody(m_cast, m_state, liquid).touches(bounds.grownBy(-std::min(inset, most)))
               ? std::optional(1.0)
               : std::nullopt;
}

std::optional<double> OverlapFinder::meeting(std::size_t a, std::size_t b, double inset,
                                             bool hurting) const {
    if (!m_cast.liquids.empty())
        for (const auto& [liquid, other] : {std::pair(a, b), std::pair(b, a)})
            if (isShapedLiquid(m_cast.componentsOf(liquid)))
                return meetingOfLiquid(liquid, other, inset);
    Box first = boxOf(a, hurting);
    first.size = {std::max(first.size.x - 2 * inset, 0.01),
                  std::max(first.size.y - 2 * inset, 0.01)};
    const std::optional<Box> target =
        hurting ? hurtBoxOf(m_cast, m_state, b) : bodyOf(m_cast, m_state, b);
    if (!target)
        return std::nullopt;
    const Box& second = *target;
    const Vec2 motion = m_state.entities[a].travel() - m_state.entities[b].travel();
    const auto times = motion == Vec2() ? std::nullopt : overlapTimes(first, second, motion);
    if (overlap(first, second))
        return times ? times->min : 0;
    // An overlap at the start of the step has been seen already. Rounding must not repeat it.
    constexpr double rounding = 1e-9;
    const bool passed = times && times->max > rounding && times->max < 1 + rounding &&
                        (times->min > -rounding || isNew(a) || isNew(b));
    return passed ? std::optional(times->min) : std::nullopt;
}

std::vector<OverlapFinder::Meeting>&
OverlapFinder::meetings(std::size_t entity, const std::string& tag, double inset, bool hurting) {
    if (!m_last || m_last->first != tag) {
        auto found = m_byTag.find(tag);
        if (found == m_byTag.end())
            found = m_byTag.try_emplace(tag, m_cast, m_state, m_cast.withTag(tag)).first;
        m_last = &*found;
    }
    const Bounds own =
        isShapedLiquid(m_cast.componentsOf(entity))
            ? LiquidBody(m_cast, m_state, entity).reach()
            : boxOf(entity, hurting).bounds().swept(-m_state.entities[entity].travel());
    m_last->second.find(own.grownBy(0.01 - 2 * std::min(inset, 0.0)), m_near);
    m_meetings.clear();
    for (const std::size_t other : m_near)
        if (const auto time = other == entity || areFriendly(m_cast, m_state, entity, other)
                                  ? std::nullopt
                                  : meeting(entity, other, inset, hurting))
            m_meetings.push_back({other, *time});
    return m_meetings;
}

void OverlapFinder::forgetPlaces() {
    m_byTag.clear();
    m_last = nullptr;
}

} // namespace dabble
