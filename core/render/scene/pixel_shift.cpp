#include "core/render/scene/pixel_shift.h"

#include "core/render/scene/projection.h"
#include "core/sim/movement/carrying.h"

namespace dabble {

Vec2 pixelShiftOf(const Cast& cast, const SimState& state, std::size_t index,
                  double pixelsPerUnit) {
    // How far snapping moves `now`, less how far it moves `rest`.
    const auto shiftOf = [&](Vec2 now, Vec2 rest) {
        const Projection snap({}, pixelsPerUnit, 0, 0);
        return snap.toWorld(snap.snappedToCanvas(now) - snap.snappedToCanvas(rest)) - (now - rest);
    };
    Vec2 shift;
    while (index != cast.carrierOf(index)) {
        const std::size_t parent = *cast.hierarchy().parentOf(index);
        const EntityState& pose = state.entities[parent];
        Vec2 rest = offsetFromParent(cast, index);
        rest =
            rotated(mirroredIf(pose.mirrored, rest), cast.componentsOf(parent).transform.rotation);
        shift += shiftOf(state.entities[index].position - pose.position, rest);
        index = parent;
    }
    const Vec2 position = state.entities[index].position;
    Vec2 rest = cast.startOf(index);
    if (position == rest)
        return shift;
    if (const Entity& entity = cast.componentsOf(index);
        entity.isDynamic() && !cast.level().topDown)
        rest.y = entity.transform.size.y / 2;
    return shift + shiftOf(position, rest);
}

} // namespace dabble
