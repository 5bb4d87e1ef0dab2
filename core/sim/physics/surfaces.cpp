#include "core/sim/physics/surfaces.h"

#include "core/sim/animation/frame_boxes.h"

namespace dabble {

Floor floorOf(const Cast& cast, const Solids& solids, std::uint32_t entity, Vec2 point) {
    if (entity == terrainEntity)
        return solids.terrain().floorAt(point).value_or(Floor());
    const Boxed<Surface>& surface = cast.componentsOf(entity).surface;
    return surface ? Floor::of(*surface, rotated({1, 0}, solids[entity].box.rotation)) : Floor();
}

Floor floorUnder(const Cast& cast, const Solids& solids, const Box& body, const Touch& ground) {
    if (!hasSurfaces(cast, solids))
        return {};
    if (ground.other != terrainEntity)
        return floorOf(cast, solids, ground.other, {});
    // On a slope a box rests on a corner, and over a ledge on one side.
    constexpr double depth = 0.06;
    const Bounds bounds = body.bounds();
    const double uphill =
        std::abs(ground.normal.x) < 0.01 ? 0 : std::copysign(0.5, -ground.normal.x);
    for (const double across : {uphill, 0.0, -0.5, 0.5})
        if (const auto floor = solids.terrain().floorAt(
                {body.centre.x + across * bounds.size().x, bounds.min.y - depth}))
            return *floor;
    return {};
}

Floor floorAt(const Cast& cast, const SimState& state, const Solids& solids, Vec2 point) {
    for (const std::size_t index : cast.surfaces)
        if (const Box box = cast.box(index, state); box.contains(point))
            return Floor::of(*cast.componentsOf(index).surface, rotated({1, 0}, box.rotation));
    return solids.terrain().hasSurfaces() ? floorOf(cast, solids, terrainEntity, point) : Floor();
}

void launchFromSprings(const Cast& cast, const Physics& physics, SimState& state) {
    if (cast.level().pull().y >= 0 || !hasSurfaces(cast, physics.solids()))
        return;
    for (const std::size_t index : cast.dynamics) {
        EntityState& body = state.entities[index];
        if (!body.awake || body.isHeld() || cast.componentsOf(index).player)
            continue;
        for (const Touch& touch : physics.touches(index)) {
            if (touch.normal.y < 0.5 || body.velocity.y > touch.otherVelocity.y + 1)
                continue;
            if (const double height =
                    floorUnder(cast, physics.solids(), bodyOf(cast, state, index), touch).spring;
                height > 0) {
                body.velocity.y = launchSpeedFor(height, -cast.level().pull().y);
                body.weightless = body.patrol.grounded = false;
            }
        }
    }
}

} // namespace dabble
