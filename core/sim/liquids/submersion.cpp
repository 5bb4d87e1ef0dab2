#include "core/sim/liquids/submersion.h"

#include "core/sim/animation/frame_boxes.h"
#include "core/sim/liquids/liquid_body.h"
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

std::optional<LiquidSample> sampleOf(const Cast& cast, const SimState& state, std::size_t index,
                                     Vec2 place) {
    if (const Liquid& liquid = *cast.componentsOf(index).liquid; liquid.isPlain()) {
        const Box box = cast.box(index, state);
        if (!box.contains(place))
            return std::nullopt;
        return LiquidSample{index, std::max(place.y, surfaceAt(box, place.x)),
                            liquid.directionOfFlow};
    }
    const LiquidBody body(cast, state, index);
    const LiquidStretch* stretch = body.stretchAt(place);
    if (!stretch)
        return std::nullopt;
    return LiquidSample{index, stretch->surface, body.currentAt(place, *stretch)};
}

/// An entity is in the liquid that overlaps most of its bounds. Its surface is the highest of all
/// the liquids that it touches, so it can rise from one liquid into another stacked on top.
void findLiquid(const Cast& cast, SimState& state, std::size_t index, const Cast::Indices& near) {
    EntityState& entity = state.entities[index];
    const Bounds bounds = bodyOf(cast, state, index).bounds();
    int governing = noIndex;
    double largestArea = 0;
    double surface = std::numeric_limits<double>::lowest();
    for (const std::size_t candidate : near) {
        const Box liquid = cast.box(candidate, state);
        double area = 0;
        if (candidate == index)
            continue;
        if (cast.componentsOf(candidate).liquid->isPlain()) {
            area = liquid.bounds().overlapArea(bounds);
            if (area == 0 || !overlapsOnOwnAxes(liquid, bounds))
                continue;
            surface = std::max(surface, surfaceAt(liquid, entity.position.x));
        } else {
            // A puddle carries nothing, and its edge must not flicker between wet and dry.
            const double shallowest =
                std::min(bounds.size().y / 2, entity.liquid == noIndex ? 0.25 : 0.18);
            const LiquidContact contact =
                LiquidBody(cast, state, candidate).contactWith(bounds, shallowest);
            area = contact.area;
            surface = area > 0 ? std::max(surface, contact.surface) : surface;
        }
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
        liquids.find(bodyOf(cast, state, index).bounds(), near);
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
        std::optional<LiquidSample> found;
        for (const std::size_t index : cast.liquids)
            if (const auto sample = sampleOf(cast, state, index, place);
                sample && (!found || depthOf(index) >= depthOf(found->liquid)))
                found = sample;
        return found;
    };
    constexpr double hair = 1e-6;
    std::optional<LiquidSample> sample = frontmostAt(point);
    for (std::size_t passed = 1; sample && passed < cast.liquids.size(); ++passed) {
        const auto above = frontmostAt({point.x, sample->surface + hair});
        if (!above)
            break;
        sample->surface = std::max(sample->surface, above->surface);
    }
    return sample;
}

void settleSubmersion(const Cast& cast, SimState& state, const Cast::Indices& entities) {
    findLiquids(cast, state, entities);
}

} // namespace dabble
