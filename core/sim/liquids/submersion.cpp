#include "core/sim/liquids/submersion.h"

#include "core/sim/nearby_query.h"
#include "core/sim/sorted_lists.h"

#include <limits>

namespace dabble {
namespace {

/// Two rectangles overlap unless an axis of one separates them. The caller has tested the world
/// axes.
bool overlapsOnOwnAxes(const Box& liquid, const Bounds& bounds) {
    const Box seenFromLiquid{liquid.toLocal(bounds.centre()), bounds.size(), -liquid.rotation};
    return seenFromLiquid.bounds().overlapArea({-liquid.size / 2, liquid.size / 2}) > 0;
}

/// The highest point of `liquid` straight above or below `x`, or at its nearest end.
double surfaceAt(const Box& liquid, double x) {
    const Bounds bounds = liquid.bounds();
    if (liquid.rotation == 0)
        return bounds.max.y;
    x = std::clamp(x, bounds.min.x, bounds.max.x);
    const auto corners = liquid.corners();
    double surface = bounds.max.y;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 edge = corners[(i + 1) % corners.size()] - from;
        // Going counter-clockwise, the upper edges run leftwards.
        if (edge.x < -1e-9)
            surface = std::min(surface, from.y + (x - from.x) * edge.y / edge.x);
    }
    return surface;
}

/// An entity is in the liquid that overlaps most of its bounds. Its surface is the highest of all
/// the liquids that it touches, so it can rise from one liquid into another stacked on top.
void findLiquid(const Cast& cast, SimState& state, std::size_t index, const Cast::Indices& near) {
    EntityState& entity = state.entities[index];
    const Bounds bounds = cast.box(index, state).bounds();
    int governing = noIndex;
    double largestArea = 0;
    double surface = std::numeric_limits<double>::lowest();
    for (const std::size_t candidate : near) {
        const Box liquid = cast.box(candidate, state);
        const double area = liquid.bounds().overlapArea(bounds);
        if (candidate == index || area == 0 || !overlapsOnOwnAxes(liquid, bounds))
            continue;
        surface = std::max(surface, surfaceAt(liquid, entity.position.x));
        if (area > largestArea) {
            largestArea = area;
            governing = static_cast<int>(candidate);
        }
    }
    entity.awake = entity.awake || governing != entity.liquid;
    entity.liquid = governing;
    entity.surface = governing == noIndex ? 0 : surface;
}

/// Finds the liquid of each entity, and updates `submerged`. Returns those that have entered one.
Cast::Indices findLiquids(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    if (entities.empty() || (cast.liquids.empty() && state.submerged.empty()))
        return {};
    const NearbyQuery liquids(cast, state, cast.liquids);
    Cast::Indices near;
    Cast::Indices entered;
    bool anyLeft = false;
    for (const std::size_t index : entities) {
        const EntityState& entity = state.entities[index];
        const bool wasIn = entity.liquid != noIndex;
        liquids.find(cast.box(index, state).bounds(), near);
        findLiquid(cast, state, index, near);
        anyLeft = anyLeft || (wasIn && entity.liquid == noIndex);
        if (!wasIn && entity.liquid != noIndex)
            entered.push_back(index);
    }
    if (anyLeft)
        std::erase_if(state.submerged,
                      [&](std::size_t index) { return state.entities[index].liquid == noIndex; });
    insertSorted(state.submerged, entered, std::less<>());
    return entered;
}

} // namespace

std::size_t updateSubmersion(const Cast& cast, SimState& state, Events& events) {
    if (cast.liquids.empty())
        return 0;
    const auto hasMoved = [&](std::size_t index) { return state.entities[index].moved; };
    Cast::Indices tested = cast.dynamics;
    if (std::none_of(cast.liquids.begin(), cast.liquids.end(), hasMoved))
        std::erase_if(tested, std::not_fn(hasMoved));
    for (const std::size_t index : findLiquids(cast, state, tested))
        events.splashes.push_back({index, static_cast<std::size_t>(state.entities[index].liquid),
                                   length(state.entities[index].velocity)});
    return tested.size();
}

std::optional<LiquidSample> liquidAt(const Cast& cast, const SimState& state, Vec2 point) {
    const auto frontmostAt = [&](Vec2 place) {
        const auto depthOf = [&](std::size_t index) {
            return std::pair(cast.layerOf(index), cast.componentsOf(index).transform.z);
        };
        std::optional<std::size_t> found;
        for (const std::size_t index : cast.liquids)
            if (cast.box(index, state).contains(place) &&
                (!found || depthOf(index) >= depthOf(*found)))
                found = index;
        return found;
    };
    const auto liquid = frontmostAt(point);
    if (!liquid)
        return std::nullopt;
    constexpr double hair = 1e-6;
    LiquidSample sample{*liquid, point.y, cast.componentsOf(*liquid).liquid->directionOfFlow};
    std::optional above = liquid;
    for (std::size_t passed = 0; above && passed < cast.liquids.size(); ++passed) {
        sample.surface = std::max(sample.surface, surfaceAt(cast.box(*above, state), point.x));
        above = frontmostAt({point.x, sample.surface + hair});
    }
    return sample;
}

void settleSubmersion(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    findLiquids(cast, state, entities);
}

} // namespace dabble
