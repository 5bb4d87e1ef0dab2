#include "core/sim/movement/top_down.h"

#include "core/model/queries/entity_traits.h"
#include "core/sim/physics/surfaces.h"
#include "core/sim/physics/wall_query.h"

namespace dabble {

void applyFloorDrag(const Cast& cast, const Solids& solids, SimState& state) {
    if (!cast.level().topDown)
        return;
    const double kept = portable::exp(-cast.level().drag * secondsPerTick);
    const bool hasFloors = hasSurfaces(cast, solids);
    for (const std::size_t index : cast.dynamics) {
        EntityState& body = state.entities[index];
        const Floor floor = hasFloors ? floorAt(cast, state, solids, body.position) : Floor();
        if ((body.velocity == Vec2() && body.spin == 0 && floor.belt == Vec2()) ||
            body.liquid != noIndex || body.host.driven ||
            hasTrait(cast.componentsOf(index), Trait::MovesItself))
            continue;
        // Under a drag d, a body at a default player's foot speed v slides v / d.
        const double slid = floor.slide > 0
                                ? portable::exp(-Agility().footSpeed / floor.slide * secondsPerTick)
                                : 0;
        body.velocity = floor.belt + (body.velocity - floor.belt) * std::max(kept, slid);
        body.spin *= kept;
        body.stopIfCreeping();
    }
}

double clearanceOf(const Entity& entity) {
    const Vec2 size = entity.transform.size;
    const bool catches = entity.isDynamic() && entity.follower && entity.collider &&
                         entity.collider->shape != ColliderShape::Circle;
    return (catches ? length(size) : std::min(size.x, size.y)) / 2;
}

std::vector<Confined> confinedBodies(const Cast& cast, const SimState& state) {
    std::vector<Confined> bodies;
    if (cast.fences.empty())
        return bodies;
    for (const std::size_t index : cast.level().topDown ? cast.dynamics : cast.followers)
        if (cast.level().topDown || cast[index].isDynamic())
            bodies.push_back({index, state.entities[index].position});
    return bodies;
}

void confine(const std::vector<Confined>& bodies, const Cast& cast, SimState& state) {
    // Bodies on the same water share their walls.
    std::map<Cast::Indices, WallQuery> byPonds;
    Cast::Indices ponds;
    for (const auto& [index, from] : bodies) {
        EntityState& body = state.entities[index];
        if (body.position == from || body.host.driven)
            continue;
        const Entity& entity = cast.componentsOf(index);

        const bool floats = entity.follower ? entity.follower->shores : entity.floater.has_value();
        ponds.clear();
        for (const std::size_t fence : cast.fences)
            if (floats && cast[fence].ripples && cast.box(fence, state).contains(from))
                ponds.push_back(fence);
        const auto [around, isNew] = byPonds.try_emplace(ponds, infiniteBounds);
        if (isNew)
            around->second.addFences(cast, state, floats ? std::optional(from) : std::nullopt);
        const Vec2 place = around->second.slideDisc(from, body.position, clearanceOf(entity));
        const Vec2 normal = normalized(place - std::exchange(body.position, place));
        const double bounce = entity.collider ? entity.collider->bounce : 0;
        body.velocity -= normal * (std::min(0.0, dot(body.velocity, normal)) * (1 + bounce));
    }
}

} // namespace dabble
