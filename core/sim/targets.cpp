#include "core/sim/targets.h"

#include "core/sim/shots.h"

namespace dabble {

std::optional<std::size_t> nearestTarget(const Cast& cast, const SimState& state,
                                         const Solids& solids, std::size_t seeker,
                                         const TargetSearch& search) {
    const Vec2 eye = state.entities[seeker].position;
    const std::size_t carrier = cast.carrierOf(seeker);
    std::optional<std::size_t> nearest;
    double least = search.range;
    for (const std::size_t other : cast.withTag(search.tag)) {
        const EntityState& body = state.entities[other];
        const double distance = length(body.position - eye);
        if (distance > least || body.removed || body.isDead() || cast.carrierOf(other) == carrier ||
            (search.needsLiquid && body.liquid == noIndex) ||
            areFriendly(cast, state, seeker, other))
            continue;
        const auto wall = search.needsSight
                              ? solids.firstHit(carrier, eye, body.position, Solids::Kinds::Scenery)
                              : std::nullopt;
        if (!wall || wall->other == other) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

} // namespace dabble
