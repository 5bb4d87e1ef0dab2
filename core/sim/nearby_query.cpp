#include "core/sim/nearby_query.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"

namespace dabble {

NearbyQuery::NearbyQuery(const Cast& cast, const SimState& state, Cast::Indices entities)
    : m_entities(std::move(entities)) {
    const bool anyShaped =
        std::any_of(cast.liquids.begin(), cast.liquids.end(),
                    [&](std::size_t index) { return isShapedLiquid(cast.componentsOf(index)); });
    // Backwards, so that the broad phase grows only once.
    for (std::size_t i = m_entities.size(); i-- > 0;) {
        const std::size_t index = m_entities[i];
        if (anyShaped && isShapedLiquid(cast.componentsOf(index))) {
            m_places.set(i, LiquidBody(cast, state, index).reach());
            continue;
        }
        Bounds bounds = bodyOf(cast, state, index).bounds();
        if (const auto hurt =
                cast.withTracks.empty() ? std::nullopt : hurtBoxOf(cast, state, index))
            bounds = bounds.joined(hurt->bounds());
        m_places.set(i, bounds.swept(-state.entities[index].travel()));
    }
}

void NearbyQuery::find(const Bounds& area, Cast::Indices& found) const {
    found.clear();
    m_places.forEachIn(area, [&](std::size_t place) { found.push_back(place); });
    if (found.size() > 1)
        std::sort(found.begin(), found.end());
    for (std::size_t& item : found)
        item = m_entities[item];
}

Cast::Indices NearbyQuery::in(const Bounds& area) const {
    Cast::Indices found;
    find(area, found);
    return found;
}

} // namespace dabble
