#include "core/sim/liquids/submersion.h"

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
void findLiquid(const Cast& cast, SimState& state, std::size_t index) {
    EntityState& entity = state.entities[index];
    const Bounds bounds = cast.box(index, state).bounds();
    int governing = noIndex;
    double largestArea = 0;
    double surface = std::numeric_limits<double>::lowest();
    for (const std::size_t candidate : cast.liquids) {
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

} // namespace

std::size_t updateSubmersion(const Cast& cast, SimState& state, Events& events) {
    const bool aLiquidMoved = std::any_of(cast.liquids.begin(), cast.liquids.end(),
                                          [&](std::size_t i) { return state.entities[i].moved; });
    std::size_t tested = 0;
    for (const std::size_t index : cast.dynamics) {
        const EntityState& entity = state.entities[index];
        if (!entity.moved && !aLiquidMoved)
            continue;
        ++tested;
        const bool wasIn = entity.liquid != noIndex;
        findLiquid(cast, state, index);
        if (wasIn == (entity.liquid != noIndex))
            continue;
        const auto place = std::lower_bound(state.submerged.begin(), state.submerged.end(), index);
        if (wasIn) {
            state.submerged.erase(place);
        } else {
            state.submerged.insert(place, index);
            events.splashes.push_back(
                {index, static_cast<std::size_t>(entity.liquid), length(entity.velocity)});
        }
    }
    return tested;
}

void resetSubmersion(const Cast& cast, SimState& state) {
    state.submerged.clear();
    for (std::size_t index = 0; index < cast.size(); ++index)
        if (state.entities[index].liquid != noIndex && !cast[index].isDynamic())
            state.entities[index].liquid = noIndex;
    for (const std::size_t index : cast.dynamics) {
        findLiquid(cast, state, index);
        if (state.entities[index].liquid != noIndex)
            state.submerged.push_back(index);
    }
}

} // namespace dabble
